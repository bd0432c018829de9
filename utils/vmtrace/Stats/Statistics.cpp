#include "Stats/Statistics.h"

#include "Support/Display.h"

#include <tuple>

namespace tracegen {

void KindStatistics::add(const Event &event) {
  auto addTo = [&](Group &group) {
    ++group.count;
    if (event.duration)
      group.durations.add(roundToNanoseconds(*event.duration));
  };
  auto addToNamed = [&](Groups &groups,
                        const std::optional<std::string> &groupName) -> Entry {
    auto &entry =
        *groups.try_emplace(groupName ? *groupName : llvm::StringRef()).first;
    addTo(entry.second);
    return &entry;
  };

  addTo(all);
  const Meaning &meaning = kind.record->meaning;
  Entry subject =
      meaning.subject.empty() ? nullptr : addToNamed(subjects, event.subject);
  Entry reason =
      meaning.reason.empty() ? nullptr : addToNamed(reasons, event.reason);
  if (subject && reason)
    addTo(pairs[{subject, reason}]);
  hasSubjects |= event.subject.has_value();
  hasReasons |= event.reason.has_value();

  if (event.timestamp) {
    double time = roundToNanoseconds(*event.timestamp);
    firstTime = std::min(firstTime.value_or(time), time);
    lastTime = std::max(lastTime.value_or(time), time);
  }
  peakBefore = std::max(peakBefore, event.sizeBefore);
  peakAfter = std::max(peakAfter, event.sizeAfter);
  peakCapacity = std::max(peakCapacity, event.capacity);

  if (!event.duration && !event.hasSizes())
    return;
  std::string_view label = subject ? subject->first() : llvm::StringRef();
  // The rows of a table are no series.
  if (event.timestamp)
    overTime.add(*event.timestamp, event, label);
  else if (!kind.block)
    overLines.add(static_cast<double>(event.record.line), event, label);
}

std::vector<NamedGroup> KindStatistics::ranked(Grouping grouping,
                                               Ranking ranking) const {
  std::vector<NamedGroup> groups;
  if (grouping == Grouping::Subject && hasSubjects)
    for (const auto &entry : subjects)
      groups.push_back({entry.first(), {}, &entry.second});
  if (grouping == Grouping::Reason && hasReasons)
    for (const auto &entry : reasons)
      groups.push_back({{}, entry.first(), &entry.second});
  if (grouping == Grouping::SubjectAndReason && hasSubjects && hasReasons)
    for (const auto &[names, group] : pairs)
      groups.push_back({names.first->first(), names.second->first(), &group});

  std::ranges::sort(groups, {}, [&](const NamedGroup &named) {
    auto count = static_cast<double>(named.group->count);
    double time = named.group->durations.total();
    return std::tuple(ranking == Ranking::Count ? -count : -time, -count, -time,
                      named.subject, named.reason);
  });
  return groups;
}

std::vector<const KindStatistics *> Statistics::kinds() const {
  std::vector<const KindStatistics *> sorted;
  sorted.reserve(byKind.size());
  for (const auto &entry : byKind)
    sorted.push_back(&entry.second);
  std::ranges::sort(sorted, [](const auto *a, const auto *b) {
    return std::tie(b->all.count, a->name) < std::tie(a->all.count, b->name);
  });
  return sorted;
}

const KindStatistics *Statistics::find(EventKind kind) const {
  auto found = byKind.find(kind);
  return found == byKind.end() ? nullptr : &found->second;
}

} // namespace tracegen
