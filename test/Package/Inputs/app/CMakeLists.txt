cmake_minimum_required(VERSION 3.21)
project(app C CXX)

if(TRACEGEN_URL)
  include(FetchContent)
  FetchContent_Declare(tracegen GIT_REPOSITORY ${TRACEGEN_URL} GIT_TAG main)
  FetchContent_MakeAvailable(tracegen)
else()
  find_package(tracegen 0.1 REQUIRED)
  add_executable(builtins builtins.cpp)
  target_link_libraries(builtins PRIVATE tracegen::dialects)
endif()

if(NOT EXISTS ${tracegen_GRAMMAR_DIR}/Trace.td)
  message(FATAL_ERROR "There are no grammars in '${tracegen_GRAMMAR_DIR}'")
endif()

tracegen_add_dialect(toy_vm GRAMMAR toy-vm.td INCLUDE_DIRS lib)
add_executable(app app.cpp)
target_link_libraries(app PRIVATE toy_vm)

tracegen_add_emitter(toy_emitter GRAMMAR toy-vm.td LANGUAGE C INCLUDE_DIRS lib)
add_executable(emit emit.c)
target_link_libraries(emit PRIVATE toy_emitter)
