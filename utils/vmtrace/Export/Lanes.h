// Spreads slices over tracks, so that those on one nest or are apart.

#ifndef VMTRACE_EXPORT_LANES_H
#define VMTRACE_EXPORT_LANES_H

#include "llvm/ADT/ArrayRef.h"

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

namespace tracegen {

class Lanes {
public:
  struct Slice {
    uint64_t id = 0;
    /// In nanoseconds, so that sums are exact.
    int64_t start = 0;
    int64_t end = 0;
  };

  /// Returns the first lane on which the slice overlaps only those that it is
  /// related to, and nests with them; or nothing if there would be too many
  /// lanes. `inner` and `outer` are sorted ids.
  std::optional<size_t> place(const Slice &slice,
                              llvm::ArrayRef<uint64_t> inner,
                              llvm::ArrayRef<uint64_t> outer);

private:
  struct Lane {
    std::deque<Slice> recent;
    /// The latest end among the slices that were forgotten, and among all.
    int64_t floor = INT64_MIN;
    int64_t ceiling = INT64_MIN;
  };

  std::vector<Lane> lanes;
};

} // namespace tracegen

#endif // VMTRACE_EXPORT_LANES_H
