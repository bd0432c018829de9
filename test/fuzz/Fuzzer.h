// What the fuzz targets share. docs/building.md says how to run them.

#ifndef TRACEGEN_TEST_FUZZER_H
#define TRACEGEN_TEST_FUZZER_H

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

/// Each target defines this.
void fuzz(std::string_view input);

// NOLINTNEXTLINE(misc-definitions-in-headers): a target is one file.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  fuzz({reinterpret_cast<const char *>(data), size});
  return 0;
}

inline void expectNothing(const std::string &problem) {
  if (problem.empty())
    return;
  std::fprintf(stderr, "%s\n", problem.c_str());
  std::abort();
}

#endif // TRACEGEN_TEST_FUZZER_H
