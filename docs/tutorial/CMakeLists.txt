cmake_minimum_required(VERSION 3.21)
project(tiny_vm CXX)
set(CMAKE_CXX_STANDARD 20)

find_package(tracegen 0.2 REQUIRED)

tracegen_add_emitter(tiny_emitter GRAMMAR tiny-vm.td)
add_executable(vm vm.cpp)
target_link_libraries(vm PRIVATE tiny_emitter)

tracegen_add_dialect(tiny_parser GRAMMAR tiny-vm.td)
add_executable(report report.cpp)
target_link_libraries(report PRIVATE tiny_parser)

# Debian keeps FileCheck and lit in LLVM's own folder, off the PATH.
execute_process(COMMAND llvm-config --prefix
  OUTPUT_VARIABLE llvm OUTPUT_STRIP_TRAILING_WHITESPACE)
find_program(FILECHECK FileCheck HINTS ${llvm}/bin REQUIRED)
find_program(LIT NAMES lit lit.py HINTS ${llvm}/build/utils/lit REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
cmake_path(GET FILECHECK PARENT_PATH llvm_tools)

enable_testing()
add_test(NAME lit
  COMMAND Python3::Interpreter ${LIT} -v --path=${llvm_tools}
    --param=build=${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/test)
