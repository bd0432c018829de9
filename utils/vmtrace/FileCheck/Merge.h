// What several runs of a program share.

#ifndef VMTRACE_FILECHECK_MERGE_H
#define VMTRACE_FILECHECK_MERGE_H

#include "FileCheck/Pattern.h"

#include "llvm/ADT/ArrayRef.h"

namespace tracegen {

/// Returns the lines that all runs have in the same order, widened to fit each
/// of them. A number on which they disagree becomes a pattern.
Run mergeRuns(llvm::ArrayRef<Run> runs);

} // namespace tracegen

#endif // VMTRACE_FILECHECK_MERGE_H
