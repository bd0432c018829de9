// The answers that people first want of a log, whatever its VM.

#ifndef VMTRACE_STATS_OVERVIEW_H
#define VMTRACE_STATS_OVERVIEW_H

#include "Events/LoggedEvent.h"
#include "Stats/Group.h"
#include "Stats/Heap.h"
#include "Support/NameMap.h"

#include "llvm/ADT/ArrayRef.h"

#include <map>

namespace tracegen {

/// Times are in seconds.
class Overview {
public:
  struct Pause {
    std::string file;
    uint64_t line = 0;
    const RecordInfo *type = nullptr;
    std::string subject;
    std::string reason;
    std::optional<double> start;
    double duration = 0;
    uint64_t id = 0;
  };

  struct Function {
    std::string_view name;
    uint64_t compilations = 0;
    uint64_t deoptimizations = 0;
    /// Of the latest deoptimization that gave one.
    std::string reason;
  };

  /// Takes every event, for the time that the logs cover.
  void noteTime(const LoggedEvent &logged);

  /// Takes the chosen ones.
  void add(const LoggedEvent &logged);

  /// From each run's first event to its last, added up.
  std::optional<double> timeCovered() const;

  /// As a percentage of the time covered.
  std::optional<double> pausedShare() const;

  /// Longest first.
  llvm::ArrayRef<Pause> longestPauses() const;

  /// The functions that are deoptimized again and again, oftenest first.
  std::vector<Function> unstableFunctions() const;

  Group pauses;
  Group stalls;
  Group compilations;
  uint64_t deoptimizationCount = 0;
  Heap heap;

private:
  struct Extent {
    double first;
    double last;
  };
  /// Dialects may count from different moments, and so may dates and uptimes.
  using Clock = std::pair<const DialectInfo *, bool>;
  using Extents = std::map<Clock, Extent>;

  static double lengthOf(const Extents &extents);
  void addPause(const LoggedEvent &logged, const Event &pause);

  std::map<uint64_t, Extents> liveRuns;
  double timeOfOldRuns = 0;
  bool hasUntimedPauses = false;
  std::vector<Pause> longest;
  NameMap<Function> functions;
};

} // namespace tracegen

#endif // VMTRACE_STATS_OVERVIEW_H
