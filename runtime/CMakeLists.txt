file(GLOB sources CONFIGURE_DEPENDS lib/*.cpp)
add_library(tracegen_runtime STATIC ${sources})
add_library(tracegen::runtime ALIAS tracegen_runtime)

tracegen_make_position_independent(tracegen_runtime)
target_compile_features(tracegen_runtime PUBLIC cxx_std_20)
target_compile_options(tracegen_runtime PRIVATE -fno-exceptions)
target_include_directories(tracegen_runtime PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
# Compiled in, so that a user of generated code needs nothing else.
target_link_libraries(tracegen_runtime PRIVATE
  $<BUILD_INTERFACE:fmt::fmt-header-only>)

# All that a C++ emitter needs.
add_library(tracegen_headers INTERFACE)
add_library(tracegen::headers ALIAS tracegen_headers)
target_compile_features(tracegen_headers INTERFACE cxx_std_17)
target_include_directories(tracegen_headers INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
