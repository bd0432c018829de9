// Finds the records that an unrecognised line comes nearest to.

#ifndef TRACEGEN_ANALYSIS_NEAREST_H
#define TRACEGEN_ANALYSIS_NEAREST_H

#include "Analysis/Mismatch.h"
#include "tracegen/Reader.h"

namespace tracegen {

struct NearRecord {
  const RecordInfo *line = nullptr;
  /// The text that it was tried on. Its mismatch counts from `start`.
  size_t start = 0;
  size_t end = 0;
  /// The outermost wrapper whose prefix ends at `start`, if any does.
  const RecordInfo *wrapper = nullptr;
  bool midLine = false;
  Likeness likeness = {};
};

/// Returns the lines that are like the one that starts at `focus`, nearest
/// first. `text` is a run of lines with no end after the last; those around the
/// focus serve records that span lines.
std::vector<NearRecord> findNearest(const ReaderOptions &options,
                                    std::string_view text, size_t focus);

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_NEAREST_H
