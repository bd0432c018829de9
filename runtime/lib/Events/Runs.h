// Tells a log's runs apart: its processes and isolates, and restarts of them.

#ifndef TRACEGEN_LIB_EVENTS_RUNS_H
#define TRACEGEN_LIB_EVENTS_RUNS_H

#include "Events/Nesting.h"

#include <list>

namespace tracegen {

struct Run {
  /// The latest times of one dialect's lines, in dates or else in uptimes.
  struct Clock {
    const DialectInfo *dialect = nullptr;
    bool showsDates = false;
    double latest = 0;
    std::optional<double> latestStop = {};
  };

  uint32_t number = 0;
  /// Its `clockOf`.
  std::string name = {};
  std::vector<Clock> clocks = {};
  bool hasTimedEvents = false;
  Nesting nesting = {};
};

class Runs {
public:
  /// Sets the event's run. Returns the run whose events it may be nested with,
  /// which lasts until the next call.
  Run &place(Event &event, const TypePlan &plan);

private:
  Run &named(std::string_view name);

  /// The one used last comes first.
  std::list<Run> live;
  std::unordered_map<std::string_view, std::list<Run>::iterator> byName;
  uint32_t count = 0;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_RUNS_H
