find_package(GTest REQUIRED)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tracegen-unit-tests ${sources})
tracegen_favour_build_time(tracegen-unit-tests <gtest/gtest.h> <random>)
target_include_directories(tracegen-unit-tests PRIVATE
  ${PROJECT_SOURCE_DIR}/runtime/lib)
target_compile_definitions(tracegen-unit-tests PRIVATE
  TRACEGEN_SAMPLES="${PROJECT_SOURCE_DIR}/test/Dialects/Inputs")
target_link_libraries(tracegen-unit-tests PRIVATE
  tracegen::runtime tracegen::dialects fmt::fmt GTest::gtest_main
  tracegen_generator)
