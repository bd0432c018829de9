# How tracegen's own code is compiled.

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

# The libraries may end up in a VM's shared library.
function(tracegen_make_position_independent target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
endfunction()

# A log's bytes pass through the runtime and generated code. The rest is most of
# the build, and gains little from more optimisation. Further arguments are the
# headers, besides these, that most of the target's files include.
function(tracegen_favour_build_time target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  target_precompile_headers(${target} PRIVATE
    <bitset> <deque> <functional> <map> <set> <unordered_map> <fmt/core.h>
    <llvm/ADT/STLExtras.h> <llvm/ADT/StringExtras.h> <llvm/Support/SourceMgr.h>
    <llvm/Support/raw_ostream.h> ${ARGN})
endfunction()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# The tables leave their trailing members to take the defaults.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(TRACEGEN_WERROR)
  add_compile_options(-Werror)
endif()

# LLVM Support names libraries, such as z3, that these programs never call.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_link_options(LINKER:--as-needed)
endif()

if(TRACEGEN_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(TRACEGEN_SANITIZE OR TRACEGEN_FUZZ)
  set(TRACEGEN_SANITIZER_FLAGS
    -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(${TRACEGEN_SANITIZER_FLAGS} -O1 -g1 -UNDEBUG)
  add_link_options(${TRACEGEN_SANITIZER_FLAGS})
endif()
