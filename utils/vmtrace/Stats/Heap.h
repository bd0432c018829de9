// How fast the program allocates, and how much stays after each collection.

#ifndef VMTRACE_STATS_HEAP_H
#define VMTRACE_STATS_HEAP_H

#include "Events/LoggedEvent.h"

#include <map>

namespace tracegen {

/// Sizes are in bytes, and rates in bytes a second.
class Heap {
public:
  /// It needs every collection: with one left out, the next would seem to
  /// follow on the one before.
  void add(const LoggedEvent &logged);

  /// By how much the heap grew from each collection's end to the next's start.
  std::optional<double> allocated() const { return growth; }
  std::optional<double> allocationRate() const;

  /// The least-squares slope of the size after collection, within runs.
  std::optional<double> trend() const;

  /// After the first collection, after the last, and the most after any.
  std::optional<double> first;
  std::optional<double> last;
  std::optional<double> peak;

private:
  struct Run {
    uint64_t lastId = 0;
    double lastSize = 0;
    std::optional<double> lastStart = {};
    /// Of the sizes after collection, and their times.
    uint64_t count = 0;
    double meanTime = 0;
    double meanSize = 0;
  };

  void addToTrend(Run &run, double time, double size);

  std::map<std::pair<size_t, uint64_t>, Run> liveRuns;
  std::optional<double> growth;
  double timedGrowth = 0;
  double timeOfGrowth = 0;
  /// Sums of products of deviations from each run's means.
  double timeByTime = 0;
  double timeBySize = 0;
  uint64_t degreesOfFreedom = 0;
};

} // namespace tracegen

#endif // VMTRACE_STATS_HEAP_H
