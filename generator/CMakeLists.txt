# Trace.td is built in, as a string literal.
set(prelude_file ${PROJECT_SOURCE_DIR}/grammars/Trace.td)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${prelude_file})
file(READ ${prelude_file} prelude)
file(CONFIGURE OUTPUT Trace.td.inc CONTENT "R\"td(@prelude@)td\"\n" @ONLY)

file(GLOB sources CONFIGURE_DEPENDS
  Grammar.cpp Syntax/*.cpp Model/*.cpp Lower/*.cpp Analysis/*.cpp Backend/*.cpp)
add_library(tracegen_generator STATIC ${sources})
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
