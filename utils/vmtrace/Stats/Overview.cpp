#include "Stats/Overview.h"

#include <cmath>
#include <tuple>

namespace tracegen {

static constexpr size_t maxLiveRuns = 1024;
static constexpr size_t longestShown = 5;
/// Some may turn out to lie inside one longer pause.
static constexpr size_t longestKept = 32;

double Overview::lengthOf(const Extents &extents) {
  double length = 0;
  for (const auto &entry : extents)
    length = std::max(length, entry.second.last - entry.second.first);
  return length;
}

void Overview::noteTime(const LoggedEvent &logged) {
  constexpr double earliestDate = 1e9;
  const Event &event = logged.event;
  if (!event.start || !logged.run)
    return;
  Extent own{*event.start, *event.start + event.length()};
  Clock clock(event.type->dialect, own.first >= earliestDate);
  Extent &extent = liveRuns[*logged.run].try_emplace(clock, own).first->second;
  extent = {std::min(extent.first, own.first), std::max(extent.last, own.last)};
  if (liveRuns.size() > maxLiveRuns) {
    timeOfOldRuns += lengthOf(liveRuns.begin()->second);
    liveRuns.erase(liveRuns.begin());
  }
}

std::optional<double> Overview::timeCovered() const {
  if (liveRuns.empty())
    return std::nullopt;
  double time = timeOfOldRuns;
  for (const auto &entry : liveRuns)
    time += lengthOf(entry.second);
  // A date keeps no more than microseconds.
  return std::round(time * 1e6) / 1e6;
}

std::optional<double> Overview::pausedShare() const {
  std::optional<double> covered = timeCovered();
  if (!pauses.isTimed() || hasUntimedPauses || covered.value_or(0) <= 0)
    return std::nullopt;
  return std::min(100 * pauses.durations.total() / *covered, 100.0);
}

void Overview::addPause(const LoggedEvent &logged, const Event &pause) {
  uint64_t countBefore = pauses.count;
  pauses.add(pause);
  hasUntimedPauses |= !pause.start;
  if (pauses.count == countBefore && !pause.outer.empty())
    return;

  auto isInside = [&](const Pause &other) {
    return std::ranges::binary_search(pause.inner, other.id);
  };
  auto longestInside = std::ranges::find_if(longest, isInside);
  if (longestInside == longest.end() && longest.size() == longestKept &&
      *pause.duration <= longest.back().duration)
    return;
  Pause entry{std::string(logged.file),
              pause.record.line,
              pause.type,
              pause.subject.value_or(""),
              pause.reason.value_or(""),
              pause.start,
              *pause.duration,
              pause.id};
  // A line that only says "stopped" is explained by the one inside it.
  if (!pause.subject && longestInside != longest.end())
    std::tie(entry.subject, entry.reason) =
        std::tie(longestInside->subject, longestInside->reason);
  std::erase_if(longest, isInside);
  auto place = std::ranges::upper_bound(longest, entry.duration, std::greater(),
                                        &Pause::duration);
  longest.insert(place, std::move(entry));
  longest.resize(std::min(longest.size(), longestKept));
}

llvm::ArrayRef<Overview::Pause> Overview::longestPauses() const {
  return llvm::ArrayRef<Pause>(longest).take_front(longestShown);
}

void Overview::add(const LoggedEvent &logged) {
  const Event &event = logged.event;
  for (const Event::Stop &stop : event.stops)
    addPause(logged,
             {.type = event.type,
              .record = event.record,
              .subject = event.subject,
              .reason = event.reason,
              .start = event.start ? std::optional(*event.start + stop.offset)
                                   : std::nullopt,
              .duration = stop.duration});
  if (event.pauseTime && event.stops.empty())
    addPause(logged, event);

  switch (event.activity) {
  case Activity::Stall:
    return stalls.add(event);
  case Activity::Compilation:
    if (event.subject)
      ++functions[*event.subject].compilations;
    return compilations.add(event);
  case Activity::Deoptimization:
    ++deoptimizationCount;
    if (event.subject) {
      Function &function = functions[*event.subject];
      ++function.deoptimizations;
      if (event.reason)
        function.reason = *event.reason;
    }
    return;
  case Activity::Collection:
  case Activity::None:
    return;
  }
}

std::vector<Overview::Function> Overview::unstableFunctions() const {
  std::vector<Function> unstable;
  for (const auto &entry : functions) {
    if (entry.second.deoptimizations > 1) {
      unstable.push_back(entry.second);
      unstable.back().name = entry.first();
    }
  }
  std::ranges::sort(unstable, [](const Function &a, const Function &b) {
    return std::tie(b.deoptimizations, b.compilations, a.name) <
           std::tie(a.deoptimizations, a.compilations, b.name);
  });
  return unstable;
}

} // namespace tracegen
