# Joins source files into NAME.inc, a string literal.
function(embed name)
  set(text "")
  foreach(path IN LISTS ARGN)
    set(file ${PROJECT_SOURCE_DIR}/${path})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} part)
    string(APPEND text "\n${part}")
  endforeach()
  # The files come in the order in which they need each other.
  string(REGEX REPLACE "(#include \"[^\n]*\n)+\n" "" text "${text}")
  string(SUBSTRING "${text}" 1 -1 text)
  file(CONFIGURE OUTPUT ${name}.inc CONTENT "R\"td(@text@)td\"\n" @ONLY)
endfunction()
embed(Trace.td grammars/Trace.td)
set(c runtime/emit/c)
embed(CSupport ${c}/Host.h ${c}/Text.h ${c}/Digits.h ${c}/Decimal.h
  ${c}/Number.h ${c}/Sink.h ${c}/Pieces.h)
embed(CppSupport runtime/include/tracegen/Values.h runtime/emit/cpp/Members.h
  runtime/emit/cpp/Sink.h)
embed(JavaSupport runtime/emit/java/LineWriter.java)
embed(RustSupport runtime/emit/rust/support.rs)

file(GLOB sources CONFIGURE_DEPENDS
  Grammar.cpp Syntax/*.cpp Model/*.cpp Lower/*.cpp Automata/*.cpp Synth/*.cpp Analysis/*.cpp
  Backend/*.cpp Backend/Emitters/*.cpp Diff/*.cpp Support/*.cpp)
add_library(tracegen_generator STATIC ${sources})
tracegen_favour_build_time(tracegen_generator)
target_include_directories(tracegen_generator
  PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}
  PRIVATE ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/runtime/lib)
target_link_libraries(tracegen_generator
  PUBLIC tracegen::runtime tracegen_llvm fmt::fmt
  PRIVATE taocpp::pegtl)

add_executable(trace-tblgen trace-tblgen.cpp)
add_executable(tracegen::trace-tblgen ALIAS trace-tblgen)
target_compile_definitions(trace-tblgen PRIVATE
  TRACEGEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(trace-tblgen PRIVATE tracegen_generator)
