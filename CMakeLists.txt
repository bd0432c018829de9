cmake_minimum_required(VERSION 3.21)

# LLVM's package runs C checks.
project(tracegen
  VERSION 0.2.0
  DESCRIPTION "Generates parsers and printers for VM trace formats"
  LANGUAGES C CXX)

option(TRACEGEN_BUILD_TESTS "Build the test suite" ${PROJECT_IS_TOP_LEVEL})
option(TRACEGEN_BUILD_BENCHMARKS "Add the targets of utils/bench" OFF)
option(TRACEGEN_SANITIZE "Build with ASan and UBSan" OFF)
option(TRACEGEN_FUZZ "Build the fuzzers; needs clang" OFF)
option(TRACEGEN_WERROR "Make compiler warnings errors" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/utils/cmake)
include(GNUInstallDirs)
include(TracegenCompiler)
include(TracegenDependencies)
include(TracegenAddDialect)
include(TracegenAddEmitter)

# A project that embeds this one builds only the targets that it uses.
if(NOT PROJECT_IS_TOP_LEVEL)
  set(on_demand EXCLUDE_FROM_ALL)
  set(tracegen_GRAMMAR_DIR ${PROJECT_SOURCE_DIR}/grammars CACHE INTERNAL "")
endif()

add_subdirectory(runtime ${on_demand})
add_subdirectory(generator ${on_demand})
add_subdirectory(grammars ${on_demand})
add_subdirectory(utils/vmtrace ${on_demand})

if(PROJECT_IS_TOP_LEVEL)
  include(TracegenInstall)
endif()
if(TRACEGEN_BUILD_TESTS)
  add_subdirectory(test)
endif()
if(TRACEGEN_BUILD_BENCHMARKS)
  add_subdirectory(utils/bench EXCLUDE_FROM_ALL)
endif()
