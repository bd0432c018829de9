find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_path(TRACEGEN_LIT_DIR lit/main.py
  HINTS ${LLVM_TOOLS_BINARY_DIR}/../build/utils/lit ${Python3_SITELIB}
  DOC "The folder that holds lit's Python package"
  REQUIRED)

add_subdirectory(unit)
add_subdirectory(fuzz)

list(JOIN TRACEGEN_SANITIZER_FLAGS " " sanitizer_flags)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
configure_file(tracegen-lit.in ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tracegen-lit
  @ONLY)

add_custom_target(check
  COMMAND ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tracegen-lit -sv
    ${CMAKE_CURRENT_SOURCE_DIR}
  USES_TERMINAL
  VERBATIM)
add_dependencies(check trace-tblgen vmtrace tracegen-unit-tests)
