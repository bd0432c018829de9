include(TracegenCompression)
find_package(Threads REQUIRED)

# A library, so that a fuzzer can link it.
file(GLOB containers CONFIGURE_DEPENDS Containers/*.cpp)
add_library(vmtrace_containers STATIC ${containers})
target_include_directories(vmtrace_containers PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(vmtrace_containers PUBLIC tracegen::runtime
  PRIVATE tracegen_compression tracegen_llvm fmt::fmt)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${containers})
add_executable(vmtrace ${sources})
add_executable(tracegen::vmtrace ALIAS vmtrace)
tracegen_favour_build_time(vmtrace <llvm/Support/CommandLine.h>
  <llvm/Support/FileSystem.h>)
target_include_directories(vmtrace PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(vmtrace PRIVATE
  TRACEGEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(vmtrace PRIVATE tracegen_generator tracegen::dialects
  tracegen_shipped_grammars vmtrace_containers Threads::Threads)

# It looks for vmtrace beside itself, and for its modules in ../share.
configure_file(../update_trace_checks.py
  ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/update_trace_checks.py COPYONLY)
file(GLOB modules CONFIGURE_DEPENDS ../trace_checks/*.py)
foreach(module ${modules})
  cmake_path(GET module FILENAME name)
  configure_file(${module}
    ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/../share/tracegen/trace_checks/${name}
    COPYONLY)
endforeach()
