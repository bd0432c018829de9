file(GLOB sources CONFIGURE_DEPENDS lib/*/*.cpp)
add_library(tracegen_runtime STATIC ${sources})
add_library(tracegen::runtime ALIAS tracegen_runtime)

tracegen_make_position_independent(tracegen_runtime)
target_compile_features(tracegen_runtime PUBLIC cxx_std_20)
target_compile_options(tracegen_runtime PRIVATE -fno-exceptions)
target_include_directories(tracegen_runtime
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/lib)

add_library(tracegen_headers INTERFACE)
add_library(tracegen::headers ALIAS tracegen_headers)
target_compile_features(tracegen_headers INTERFACE cxx_std_17)
target_include_directories(tracegen_headers INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
