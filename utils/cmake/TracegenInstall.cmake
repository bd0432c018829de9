# What `cmake --install` and CPack ship.

include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tracegen)
set(grammar_dir ${CMAKE_INSTALL_DATADIR}/tracegen/grammars)
# Where update_trace_checks.py looks for its modules.
cmake_path(SET module_dir NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/tracegen)

set_target_properties(tracegen_runtime PROPERTIES EXPORT_NAME runtime)
set_target_properties(tracegen_headers PROPERTIES EXPORT_NAME headers)
set_target_properties(tracegen_dialects PROPERTIES EXPORT_NAME dialects)
install(TARGETS trace-tblgen vmtrace EXPORT tracegen)
install(PROGRAMS utils/update_trace_checks.py TYPE BIN)
install(FILES utils/spark_events.py DESTINATION ${module_dir})
install(DIRECTORY utils/trace_checks
  DESTINATION ${module_dir}
  FILES_MATCHING PATTERN *.py PATTERN __pycache__ EXCLUDE)
install(TARGETS tracegen_runtime tracegen_headers tracegen_dialects
  EXPORT tracegen INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

install(DIRECTORY runtime/include/ TYPE INCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/grammars/tracegen_dialects.gen/
  TYPE INCLUDE FILES_MATCHING PATTERN *.h)
install(DIRECTORY grammars/ DESTINATION ${grammar_dir}
  FILES_MATCHING PATTERN *.td)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md TYPE DOC OPTIONAL)

install(EXPORT tracegen NAMESPACE tracegen:: FILE tracegenTargets.cmake
  DESTINATION ${package_dir})
configure_package_config_file(utils/cmake/tracegenConfig.cmake.in
  package/tracegenConfig.cmake
  INSTALL_DESTINATION ${package_dir} PATH_VARS grammar_dir)
# Emitters suit any target. The config file guards the libraries, which do not.
write_basic_package_version_file(package/tracegenConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES
  ${PROJECT_BINARY_DIR}/package/tracegenConfig.cmake
  ${PROJECT_BINARY_DIR}/package/tracegenConfigVersion.cmake
  utils/cmake/TracegenAddDialect.cmake
  utils/cmake/TracegenAddEmitter.cmake
  utils/cmake/TracegenGenerate.cmake
  DESTINATION ${package_dir})

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The tracegen project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "One grammar file gives the parser and the printer of a VM's log.")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
