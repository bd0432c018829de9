file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT sources OR NOT TARGET tracegen_generator)
  return()
endif()
add_executable(vmtrace ${sources})
add_executable(tracegen::vmtrace ALIAS vmtrace)
target_compile_definitions(vmtrace PRIVATE
  TRACEGEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(vmtrace PRIVATE tracegen_generator tracegen::dialects)
