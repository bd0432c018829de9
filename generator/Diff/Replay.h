// Runs logs of one grammar through another. That proves nothing, but a break
// that it finds has a lifelike line, and the lines before it in its block.

#ifndef TRACEGEN_DIFF_REPLAY_H
#define TRACEGEN_DIFF_REPLAY_H

#include "Grammar.h"

#include <map>
#include <optional>

namespace tracegen::diff {

/// Lines that the other grammar does not read as they were meant.
struct Break {
  std::string problem;
  /// The last is the one that goes wrong.
  std::vector<std::string> lines;
  /// False if it may only follow from another record's break, earlier in the
  /// same block or within this one.
  bool isCause = true;
};

/// How the lines of one record fared.
struct Outcome {
  size_t samples = 0;
  std::optional<Break> firstBreak;
  /// False if, with no break, there may yet be one.
  bool isProved = true;
  /// Some were read only by loose matching.
  bool gainsLayout = false;
  /// Some of their declared pairs were kept as undeclared ones.
  bool gainsExtras = false;
};

/// What replay needs to know of one of the writing grammar's records.
struct Subject {
  const RecordInfo *counterpart = nullptr;
  /// It gets more lines than the others.
  bool changed = false;
  /// It is also tried with other blanks, and in mid-line.
  bool matchesOtherwise = false;
};

using Subjects = std::map<const RecordInfo *, Subject>;
using Outcomes = std::map<const RecordInfo *, Outcome>;

/// Has `reader` read the examples of `writer`, and made-up records that take
/// each of its branches in each of its versions. The seeds are fixed.
Outcomes replay(const Grammar &writer, const Grammar &reader,
                const Subjects &subjects);

} // namespace tracegen::diff

#endif // TRACEGEN_DIFF_REPLAY_H
