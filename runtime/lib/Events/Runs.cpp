#include "Events/Runs.h"

namespace tracegen {

static constexpr size_t maxLiveRuns = 256;
/// No program has been up this long.
static constexpr double earliestDate = 1e9;

Run &Runs::named(std::string_view name) {
  if (!live.empty() && live.front().name == name)
    return live.front();
  if (auto found = byName.find(name); found != byName.end()) {
    live.splice(live.begin(), live, found->second);
    return live.front();
  }
  if (live.size() == 1 && live.front().name.empty() &&
      live.front().clocks.empty()) {
    // The lines so far named no clock and showed no time.
    byName.clear();
    live.front().name = name;
  } else {
    if (live.size() == maxLiveRuns) {
      byName.erase(live.back().name);
      live.pop_back();
    }
    live.push_front({++count, std::string(name)});
  }
  byName.emplace(live.front().name, live.begin());
  return live.front();
}

/// Threads write their lines a little out of order, but a program's stops
/// follow one another.
static bool wentBack(const Run::Clock &clock, double time, bool isStop,
                     double tick) {
  constexpr double leastRestart = 0.05;
  constexpr double greatestDisorder = 60;
  double fall = clock.latest - time;
  return (fall > leastRestart + tick &&
          (time < fall || fall > greatestDisorder)) ||
         (isStop && clock.latestStop > time + 10 * tick);
}

Run &Runs::place(Event &event, const TypePlan &plan) {
  const Meaning &meaning = event.type->meaning;
  std::optional<std::string> name = plan.meaning->clock.read(event.record.data);
  if (!name && !event.start && !meaning.startsRun && !live.empty()) {
    if (live.size() == 1)
      event.run = live.front().number;
    return live.front();
  }

  Run &run = named(name ? *name : std::string_view());
  auto restart = [&] {
    run.number = ++count;
    run.clocks.clear();
    run.hasTimedEvents = false;
    run.nesting = {};
  };
  if (meaning.startsRun && run.hasTimedEvents)
    restart();
  if (event.start) {
    double time = *event.start + event.length();
    bool isStop = event.pauseTime.has_value();
    Run::Clock fresh{event.type->dialect, time >= earliestDate, time};
    auto clock = std::ranges::find_if(run.clocks, [&](const Run::Clock &known) {
      return known.dialect == fresh.dialect &&
             known.showsDates == fresh.showsDates;
    });
    if (clock != run.clocks.end() &&
        wentBack(*clock, time, isStop, plan.tick)) {
      restart();
      clock = run.clocks.end();
    }
    if (clock == run.clocks.end())
      clock = run.clocks.insert(clock, fresh);
    clock->latest = std::max(clock->latest, time);
    if (isStop)
      clock->latestStop = time;
  }
  run.hasTimedEvents |= event.duration.has_value();
  event.run = run.number;
  return run;
}

} // namespace tracegen
