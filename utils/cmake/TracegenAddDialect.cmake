# tracegen_add_dialect(<target> GRAMMAR <x.td>... [INCLUDE_DIRS <folder>...]
#                      [HEADER_DIR <dir>])
#
# Makes a static library of each grammar's records, parser and printer. Code
# that links it includes "x.h", or "<dir>/x.h". It is generated again when the
# grammar, or a file that the grammar includes, changes.

cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

include(${CMAKE_CURRENT_LIST_DIR}/TracegenGenerate.cmake)

function(tracegen_add_dialect target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" HEADER_DIR "GRAMMAR;INCLUDE_DIRS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_GRAMMAR)
    message(FATAL_ERROR "usage: tracegen_add_dialect(<target> "
      "GRAMMAR <x.td>... [INCLUDE_DIRS <folder>...] [HEADER_DIR <dir>])")
  endif()

  # So that two targets may hold different dialects of one name.
  string(MAKE_C_IDENTIFIER in_${target} namespace)
  set(flags -inline-namespace=${namespace})
  foreach(folder IN LISTS arg_INCLUDE_DIRS)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    list(APPEND flags -I ${folder})
  endforeach()

  set(generated ${CMAKE_CURRENT_BINARY_DIR}/${target}.gen)
  add_library(${target} STATIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${generated}>)
  target_link_libraries(${target} PUBLIC tracegen::runtime)
  if(arg_HEADER_DIR)
    string(APPEND generated /${arg_HEADER_DIR})
  endif()

  foreach(grammar IN LISTS arg_GRAMMAR)
    cmake_path(ABSOLUTE_PATH grammar NORMALIZE)
    cmake_path(GET grammar STEM LAST_ONLY stem)
    _tracegen_generate(${target} ${grammar} FOLDER ${generated}
      OUTPUTS ${stem}.h ${stem}.cpp ACTIONS -gen-cpp-decls -gen-cpp-defs
      FLAGS ${flags})
  endforeach()
endfunction()

cmake_policy(POP)
