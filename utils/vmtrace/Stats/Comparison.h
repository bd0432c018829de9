// What changed between two runs.

#ifndef VMTRACE_STATS_COMPARISON_H
#define VMTRACE_STATS_COMPARISON_H

#include "Stats/Statistics.h"

namespace tracegen {

/// A kind of event, or one of its subjects, in both runs.
struct Change {
  std::string_view name;
  uint64_t oldCount = 0;
  uint64_t newCount = 0;
  /// In seconds.
  double oldTime = 0;
  double newTime = 0;

  double countChange() const { return double(newCount) - double(oldCount); }
  double timeChange() const;
};

struct KindChange {
  Change all;
  bool isTimed = false;
  /// See KindStatistics::hasTotal.
  bool hasTotal = true;
  /// Those that differ, greatest difference first.
  std::vector<Change> subjects = {};
};

/// Greatest difference first.
std::vector<KindChange> compare(const Statistics &baseline,
                                const Statistics &current);

} // namespace tracegen

#endif // VMTRACE_STATS_COMPARISON_H
