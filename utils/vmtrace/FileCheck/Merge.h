// What several runs of a program share.

#ifndef VMTRACE_FILECHECK_MERGE_H
#define VMTRACE_FILECHECK_MERGE_H

#include "FileCheck/Pattern.h"

#include "llvm/ADT/SetVector.h"

namespace tracegen {

using RecordTypes = llvm::SetVector<const RecordInfo *>;

/// Returns the lines that all runs have, widened to fit each of them. A number
/// on which they disagree becomes a pattern. The chosen types of the lines that
/// are left out are added to `disputed`.
Run mergeRuns(std::deque<Run> runs, Order order, RecordTypes &disputed);

} // namespace tracegen

#endif // VMTRACE_FILECHECK_MERGE_H
