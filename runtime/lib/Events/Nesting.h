// Finds the earlier events that lie inside an event, as it ends.

#ifndef TRACEGEN_LIB_EVENTS_NESTING_H
#define TRACEGEN_LIB_EVENTS_NESTING_H

#include "Events/Plan.h"
#include "tracegen/Event.h"

#include <deque>

namespace tracegen {

/// An event lists at most this many others as inside it.
inline constexpr size_t maxInnerEvents = 1024;

/// Takes time out of `outer` that an event inside it has accounted for.
void discount(Event &outer, double duration, std::optional<double> paused);

// Note [Inner events come first]
// A line that gives a duration is written when its event ends, so the events
// inside it have already been handed out. Holding them back would stall a live
// log. Instead the outer event lists them, and whoever adds events up takes
// those out again.
/// One run's.
class Nesting {
public:
  /// `firstInside` is the id from which events came after this one's start
  /// line or opening bracket, if it had one.
  void add(Event &event, std::optional<uint64_t> firstInside, const Plan &plan);

private:
  /// An event that nothing has enclosed yet.
  struct Root {
    uint64_t id = 0;
    std::optional<double> start;
    double duration = 0;
    /// Its own pauses and those inside it.
    std::optional<double> paused;
    std::optional<double> order;
    std::optional<std::string> thread;
    std::optional<std::string> reason;
    std::vector<uint64_t> inner;
  };
  class Outer;

  std::unordered_map<const RecordInfo *, std::deque<Root>> roots;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_NESTING_H
