// The lines of all runs, on which the patterns that close the checks are tried.

#ifndef VMTRACE_FILECHECK_TRANSCRIPT_H
#define VMTRACE_FILECHECK_TRANSCRIPT_H

#include "tracegen/Printer.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Allocator.h"

#include <deque>

namespace tracegen {

class Transcript {
public:
  struct Line {
    /// With its blanks collapsed.
    std::string_view text;
    const RecordInfo *record;
    /// The type of the checked record that it is part of, if there is one.
    const RecordInfo *chosen;
    bool opensRecord;
  };

  /// `ordinal` numbers the chosen records of one run.
  void add(const PrintedLine &printed, const RecordInfo *chosen, size_t ordinal,
           bool followsText);
  void endRun() { lastOrdinal = 0; }

  const std::deque<Line> &lines() const { return all; }
  /// Whether a wrapper or other output stands before some record.
  bool hasPrefixes() const { return someFollowsText; }

  bool has(const DialectInfo &dialect) const { return seen.count(&dialect); }
  /// Those that fit all its lines; failing that, those that fit any.
  VersionSet versionsOf(const DialectInfo &dialect) const;

private:
  struct Versions {
    VersionSet ofAll = everyVersion;
    VersionSet ofAny = 0;
  };

  llvm::BumpPtrAllocator texts;
  std::deque<Line> all;
  llvm::DenseMap<const DialectInfo *, Versions> seen;
  size_t lastOrdinal = 0;
  bool someFollowsText = false;
};

} // namespace tracegen

#endif // VMTRACE_FILECHECK_TRANSCRIPT_H
