#include "Stats/Heap.h"

namespace tracegen {

static constexpr size_t maxLiveRuns = 1024;

/// Welford's update, which stays exact for dates.
void Heap::addToTrend(Run &run, double time, double size) {
  degreesOfFreedom += run.count++ != 0;
  double offset = time - run.meanTime;
  run.meanTime += offset / static_cast<double>(run.count);
  run.meanSize += (size - run.meanSize) / static_cast<double>(run.count);
  timeByTime += offset * (time - run.meanTime);
  timeBySize += offset * (size - run.meanSize);
}

void Heap::add(const LoggedEvent &logged) {
  const Event &event = logged.event;
  if (event.activity != Activity::Collection || !event.sizeBefore ||
      !event.sizeAfter)
    return;
  if (liveRuns.size() > maxLiveRuns)
    liveRuns.erase(liveRuns.begin());
  auto [entry, isFirst] =
      liveRuns.try_emplace({logged.log, logged.run.value_or(0)});
  Run &run = entry->second;

  // One that began before the last one did says again how the heap grew.
  bool isTimed = event.start && run.lastStart;
  bool follows = !isFirst &&
                 !std::ranges::binary_search(event.inner, run.lastId) &&
                 !(isTimed && *event.start < *run.lastStart);
  if (follows) {
    double grown = std::max(*event.sizeBefore - run.lastSize, 0.0);
    growth = growth.value_or(0) + grown;
    if (isTimed) {
      timedGrowth += grown;
      timeOfGrowth += *event.start - *run.lastStart;
    }
  }
  run.lastId = event.id;
  run.lastSize = *event.sizeAfter;
  run.lastStart = std::max(run.lastStart, event.start);

  first = first.value_or(*event.sizeAfter);
  last = event.sizeAfter;
  peak = std::max(peak, event.sizeAfter);
  if (event.start)
    addToTrend(run, *event.start + event.length(), *event.sizeAfter);
}

std::optional<double> Heap::allocationRate() const {
  return timeOfGrowth > 0 ? std::optional(timedGrowth / timeOfGrowth)
                          : std::nullopt;
}

std::optional<double> Heap::trend() const {
  return degreesOfFreedom > 1 && timeByTime > 0
             ? std::optional(timeBySize / timeByTime)
             : std::nullopt;
}

} // namespace tracegen
