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

add_executable(bench-emit emit/bench-emit.cpp)
target_link_libraries(bench-emit PRIVATE tracegen::runtime benchmark::benchmark)
function(add_v8_emitter dialect version)
  set(header ${CMAKE_CURRENT_BINARY_DIR}/${dialect}-emitter.h)
  add_custom_command(OUTPUT ${header}
    COMMAND trace-tblgen -gen-cpp-emitter -for-version=${version}
      -d ${header}.d -o ${header} ${PROJECT_SOURCE_DIR}/grammars/v8/${dialect}.td
    DEPENDS trace-tblgen
    DEPFILE ${header}.d
    VERBATIM)
  target_sources(bench-emit PRIVATE ${header})
endfunction()
add_v8_emitter(v8-gc-nvp 4.8-mark-timers)
add_v8_emitter(v8-jit 3.28)
