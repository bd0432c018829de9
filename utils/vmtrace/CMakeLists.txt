file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(vmtrace ${sources})
add_executable(tracegen::vmtrace ALIAS vmtrace)
target_include_directories(vmtrace PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(vmtrace PRIVATE
  TRACEGEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(vmtrace PRIVATE tracegen_generator tracegen::dialects)

# It looks for vmtrace beside itself.
configure_file(../update_trace_checks.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
  COPYONLY)
