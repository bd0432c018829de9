# Each <vm>/<dialect>.td with a lower-case name is a built-in dialect. The other
# files are there to be included.
file(GLOB grammars CONFIGURE_DEPENDS */*.td)
list(FILTER grammars INCLUDE REGEX "/[^A-Z/]+$")

set(names "")
foreach(grammar IN LISTS grammars)
  cmake_path(GET grammar STEM LAST_ONLY name)
  list(APPEND names ${name})
endforeach()
list(SORT names)

foreach(name IN LISTS names)
  string(REPLACE - _ namespace ${name})
  string(APPEND includes "#include \"tracegen/dialects/${name}.h\"\n")
  string(APPEND dialects "      &::${namespace}::dialect,\n")
endforeach()
configure_file(Builtins.cpp.in Builtins.cpp @ONLY)

set(_tracegen_tblgen trace-tblgen-bootstrap)
tracegen_add_dialect(tracegen_dialects GRAMMAR ${grammars} Wrappers.td
  INCLUDE_DIRS . HEADER_DIR tracegen/dialects)
add_library(tracegen::dialects ALIAS tracegen_dialects)
tracegen_make_position_independent(tracegen_dialects)
if(TRACEGEN_SANITIZER_FLAGS)
  # Inlining every instrumented step would take minutes.
  target_compile_options(tracegen_dialects PRIVATE -O0)
else()
  # The steps are inlined by force, so more would only double the build's time.
  target_compile_options(tracegen_dialects PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
endif()
target_sources(tracegen_dialects PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR}/Builtins.cpp)

set(pages "")
foreach(grammar IN LISTS grammars)
  cmake_path(GET grammar STEM LAST_ONLY name)
  list(APPEND pages COMMAND trace-tblgen -gen-docs -I ${CMAKE_CURRENT_SOURCE_DIR}
    -o ${PROJECT_SOURCE_DIR}/docs/dialects/${name}.md ${grammar})
endforeach()
if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(dialect-docs
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_SOURCE_DIR}/docs/dialects
    ${pages}
    COMMENT "Writing docs/dialects"
    VERBATIM)
endif()
