// The `--count` of a command line.

#ifndef VMTRACE_EXPECT_COUNTRANGE_H
#define VMTRACE_EXPECT_COUNTRANGE_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>
#include <string>

namespace tracegen {

struct CountRange {
  uint64_t least = 0;
  uint64_t most = UINT64_MAX;

  /// Reads `N`, `MIN..MAX`, `MIN..` or `..MAX`. Returns nothing after reporting
  /// an error.
  static std::optional<CountRange> parse(llvm::StringRef text);

  /// "none", "at most 2", "1 to 3"
  std::string describe() const;
};

} // namespace tracegen

#endif // VMTRACE_EXPECT_COUNTRANGE_H
