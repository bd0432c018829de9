// Reads a log as far as one line, and keeps what explains that line.

#ifndef VMTRACE_EXPLAIN_FINDING_H
#define VMTRACE_EXPLAIN_FINDING_H

#include "Synth/PlacedLine.h"
#include "tracegen/Reader.h"

#include <optional>

namespace tracegen {

struct Finding {
  /// The lines that the log has; all of them only if the line is not there.
  uint64_t linesRead = 0;
  bool isFound = false;
  std::optional<Refusal> refusal;

  /// What the line was read as, unless that is Text.
  const RecordInfo *record = nullptr;
  Route route;
  bool incomplete = false;
  VersionSet versions = 0;
  uint64_t topLevelLine = 0;
  /// What precedes the record on its line: a wrapper's, or other output.
  std::string prefix;
  bool isWrapped = false;

  /// The record's lines, without the prefix; or the run of Text lines that
  /// this one is in.
  std::string text;
  uint64_t firstLine = 0;
  /// Where the line starts in `text`, if it is Text.
  size_t focus = 0;

  /// The block that ended straight before the line, if one did.
  const RecordInfo *blockBefore = nullptr;
  uint64_t blockBeforeLine = 0;
};

Finding findLine(Source &source, ReaderOptions options, uint64_t line);

} // namespace tracegen

#endif // VMTRACE_EXPLAIN_FINDING_H
