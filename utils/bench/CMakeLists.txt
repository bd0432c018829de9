# The programs that utils/bench/run times.

find_package(benchmark REQUIRED CONFIG)
find_library(TRACEGEN_PCRE2 pcre2-8 REQUIRED)
find_program(TRACEGEN_RE2C re2c REQUIRED)

include_directories(${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
# clang-tidy would need generated files that the ordinary build does not make.
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)

file(GLOB sources CONFIGURE_DEPENDS workloads/*.cpp)
add_executable(bench-workload ${sources})

add_custom_command(OUTPUT Re2c.cpp
  COMMAND ${TRACEGEN_RE2C} --bit-vectors -o Re2c.cpp
    ${CMAKE_CURRENT_SOURCE_DIR}/parse/Re2c.re
  DEPENDS parse/Re2c.re
  VERBATIM)
file(GLOB sources CONFIGURE_DEPENDS parse/*.cpp)
add_executable(bench-parse ${sources} Re2c.cpp)
target_link_libraries(bench-parse PRIVATE
  tracegen::dialects benchmark::benchmark taocpp::pegtl ${TRACEGEN_PCRE2})

# The harness keeps one function of these at a time, to measure its code.
add_library(bench-lines STATIC emit/Lines.c emit/Lines.cpp)
target_compile_options(bench-lines PRIVATE
  -O2 -ffunction-sections -fdata-sections)
foreach(language C CXX)
  tracegen_add_emitter(bench-gc-${language} LANGUAGE ${language}
    GRAMMAR ${PROJECT_SOURCE_DIR}/grammars/v8/v8-gc-nvp.td
    VERSION 4.8-mark-timers)
  tracegen_add_emitter(bench-jit-${language} LANGUAGE ${language}
    GRAMMAR ${PROJECT_SOURCE_DIR}/grammars/v8/v8-jit.td VERSION 3.28)
  target_link_libraries(bench-lines PRIVATE
    bench-gc-${language} bench-jit-${language})
endforeach()
add_executable(bench-emit emit/bench-emit.cpp emit/Printed.cpp)
target_link_libraries(bench-emit PRIVATE
  bench-lines tracegen::dialects benchmark::benchmark)
