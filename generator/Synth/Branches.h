// The ways through a line's steps.

#ifndef TRACEGEN_SYNTH_BRANCHES_H
#define TRACEGEN_SYNTH_BRANCHES_H

#include "tracegen/Record.h"
#include "tracegen/Steps.h"

#include <vector>

namespace tracegen {

/// A step, and one way to leave it.
struct Branch {
  /// At a Spellings step the way is the index of a spelling instead, or their
  /// number for a new word.
  enum Way : uint32_t { Next, Jump };

  uint32_t step = 0;
  uint32_t way = Next;

  auto operator<=>(const Branch &) const = default;
};

struct PossibleBranch : Branch {
  VersionSet versions = 0;
};

/// Returns each way to leave each fork, with the versions that can take it.
std::vector<PossibleBranch> branchesOf(const RecordInfo &line);

/// Returns, for each step, whether `goal` can come after it or is that step.
std::vector<bool> stepsLeadingTo(const RecordInfo &line, uint32_t goal);

/// A step that a record passes through.
struct Visit : Branch {
  /// The record, or the list element, that the step's offset counts from.
  const void *base = nullptr;
};

/// Returns the steps that print the record, which must be printable.
std::vector<Visit> trace(const RecordInfo &line, const void *data,
                         unsigned version, FlagSet flags);

/// Returns the versions that have the group which an Optional step opens.
VersionSet versionsOfGroup(const Step &optional);

/// Whether the step holds a number or a string of the line.
bool isScalar(const Step &step);

} // namespace tracegen

#endif // TRACEGEN_SYNTH_BRANCHES_H
