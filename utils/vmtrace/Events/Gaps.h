// What an answer could not count.

#ifndef VMTRACE_EVENTS_GAPS_H
#define VMTRACE_EVENTS_GAPS_H

#include "Events/LoggedEvent.h"

#include "llvm/ADT/MapVector.h"

namespace tracegen {

struct Gaps {
  /// The events of one type that lack something.
  struct Lack {
    uint64_t count = 0;
    /// Of the first.
    std::string file;
    uint64_t line = 0;
  };
  using Lacks = llvm::MapVector<const RecordInfo *, Lack>;

  /// Takes each event of a chosen type.
  void note(const LoggedEvent &logged);

  /// "2 hotspot-gc.Pause (first at line 7), 1 …", or nothing.
  std::string describe(const Lacks &lacks) const;
  /// "12 of 600 lines (2.0%)", or nothing.
  std::string describeUnrecognised() const;

  Lacks unfinished;
  /// Of the types that can have one, or that a total of times is made from.
  Lacks withoutDuration;
  uint64_t lines = 0;
  uint64_t unrecognisedLines = 0;
  bool hasSeveralFiles = false;
};

uint64_t countOf(const Gaps::Lacks &lacks);

} // namespace tracegen

#endif // VMTRACE_EVENTS_GAPS_H
