# Makes a source file into NAME.inc, a string literal.
function(embed path)
  set(file ${PROJECT_SOURCE_DIR}/${path})
  cmake_path(GET file FILENAME name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  file(CONFIGURE OUTPUT ${name}.inc CONTENT "R\"td(@text@)td\"\n" @ONLY)
endfunction()
embed(grammars/Trace.td)
embed(runtime/c/Emitter.h)
embed(runtime/java/LineWriter.java)

file(GLOB sources CONFIGURE_DEPENDS
  Grammar.cpp Syntax/*.cpp Model/*.cpp Lower/*.cpp Synth/*.cpp Analysis/*.cpp
  Backend/*.cpp Diff/*.cpp Support/*.cpp)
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
