# tracegen_add_emitter(<target> GRAMMAR <x.td>... [LANGUAGE CXX|C]
#                      [VERSION <version>] [OMIT_PREFIX]
#                      [INCLUDE_DIRS <folder>...])
#
# Makes a header-only library of each grammar's emitter. Code that links it
# includes "x-emitter.hpp", or in C "x-emitter.h". It is generated again when
# the grammar, or a file that the grammar includes, changes.

cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

include(${CMAKE_CURRENT_LIST_DIR}/TracegenGenerate.cmake)

function(tracegen_add_emitter target)
  cmake_parse_arguments(PARSE_ARGV 1 arg
    OMIT_PREFIX "LANGUAGE;VERSION" "GRAMMAR;INCLUDE_DIRS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_GRAMMAR
      OR NOT "${arg_LANGUAGE}" MATCHES "^(CXX|C)?$")
    message(FATAL_ERROR "usage: tracegen_add_emitter(<target> "
      "GRAMMAR <x.td>... [LANGUAGE CXX|C] [VERSION <version>] "
      "[OMIT_PREFIX] [INCLUDE_DIRS <folder>...])")
  endif()

  set(generated ${CMAKE_CURRENT_BINARY_DIR}/${target}.gen)
  add_library(${target} INTERFACE)
  target_include_directories(${target} INTERFACE
    $<BUILD_INTERFACE:${generated}>)

  if(arg_LANGUAGE STREQUAL "C")
    set(action -gen-c-emitter)
    set(extension h)
  else()
    set(action -gen-cpp-emitter)
    set(extension hpp)
    target_compile_features(${target} INTERFACE cxx_std_14)
  endif()
  set(flags "")
  if(DEFINED arg_VERSION)
    list(APPEND flags -for-version=${arg_VERSION})
  endif()
  if(arg_OMIT_PREFIX)
    list(APPEND flags -omit-prefix)
  endif()
  foreach(folder IN LISTS arg_INCLUDE_DIRS)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    list(APPEND flags -I ${folder})
  endforeach()

  foreach(grammar IN LISTS arg_GRAMMAR)
    cmake_path(ABSOLUTE_PATH grammar NORMALIZE)
    cmake_path(GET grammar STEM LAST_ONLY stem)
    _tracegen_generate(${target} ${grammar} FOLDER ${generated}
      OUTPUTS ${stem}-emitter.${extension} ACTIONS ${action} FLAGS ${flags})
  endforeach()
endfunction()

cmake_policy(POP)
