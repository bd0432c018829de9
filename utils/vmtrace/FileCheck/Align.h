// Finds what two sequences have in common.

#ifndef VMTRACE_FILECHECK_ALIGN_H
#define VMTRACE_FILECHECK_ALIGN_H

#include "llvm/ADT/ArrayRef.h"

#include <vector>

namespace tracegen {

/// The places of two equal items.
struct Pairing {
  size_t left;
  size_t right;
};

/// Returns a common subsequence, in order. It is a longest one unless the two
/// differ in hundreds of places. Time is linear in their length.
std::vector<Pairing> align(llvm::ArrayRef<unsigned> left,
                           llvm::ArrayRef<unsigned> right);

} // namespace tracegen

#endif // VMTRACE_FILECHECK_ALIGN_H
