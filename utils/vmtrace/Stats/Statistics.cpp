#include "Stats/Statistics.h"

#include "Support/Display.h"

#include <tuple>

namespace tracegen {

void KindStatistics::noteTable(const Group &group, const Event &event) {
  if (event.table && event.duration &&
      tables.try_emplace(&group, *event.table).first->second != *event.table)
    mixed.insert(&group);
}

void KindStatistics::add(const Event &event,
                         const std::optional<std::string> &chosenValue) {
  auto addToNamed = [&](Groups &groups,
                        const std::optional<std::string> &groupName) -> Entry {
    auto &entry = groups.entryOf(groupName ? *groupName : llvm::StringRef());
    entry.second.add(event);
    if (event.table && groupName != event.subject)
      noteTable(entry.second, event);
    return &entry;
  };

  all.add(event);
  noteTable(all, event);
  const Meaning &meaning = kind.record->meaning;
  bool namesSubject = event.subject || !meaning.subject.empty();
  bool namesReason = event.reason || !meaning.reason.empty();
  Entry subject = namesSubject ? addToNamed(subjects, event.subject) : nullptr;
  Entry reason = namesReason ? addToNamed(reasons, event.reason) : nullptr;
  if (subject && reason)
    pairs[{subject, reason}].add(event);
  if (chosenValue)
    addToNamed(chosen, chosenValue);
  hasChosen |= chosenValue && !chosenValue->empty();
  hasSubjects |= event.subject.has_value();
  hasReasons |= event.reason.has_value();

  if (event.start) {
    double time = roundToNanoseconds(*event.start);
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
  if (event.start)
    overTime.add(*event.start, event, label);
  else if (!kind.block)
    overLines.add(static_cast<double>(event.record.line), event, label);
}

std::vector<NamedGroup> KindStatistics::ranked(Grouping grouping,
                                               Ranking ranking) const {
  std::vector<NamedGroup> groups;
  if (grouping == Grouping::Subject && hasSubjects)
    for (const auto &entry : subjects)
      groups.push_back({entry.first(), {}, &entry.second});
  if (grouping == Grouping::Chosen && hasChosen)
    for (const auto &entry : chosen)
      groups.push_back({entry.first(), {}, &entry.second});
  if (grouping == Grouping::Reason && hasReasons)
    for (const auto &entry : reasons)
      groups.push_back({{}, entry.first(), &entry.second});
  if (grouping == Grouping::SubjectAndReason && hasSubjects && hasReasons)
    for (const auto &[names, group] : pairs)
      groups.push_back({names.first->first(), names.second->first(), &group});

  std::ranges::sort(groups, [&](const NamedGroup &a, const NamedGroup &b) {
    bool countsDiffer = a.group->count != b.group->count;
    if (ranking != Ranking::Count || !countsDiffer)
      if (double x = a.group->durations.total(), y = b.group->durations.total();
          x != y)
        return x > y;
    return countsDiffer
               ? a.group->count > b.group->count
               : std::tie(a.subject, a.reason) < std::tie(b.subject, b.reason);
  });
  return groups;
}

void Statistics::add(const LoggedEvent &logged, EventKind kind) {
  std::optional<std::string> value;
  if (by) {
    value.emplace();
    by->any(logged, [&](Value first) {
      value = textOf(first);
      return true;
    });
  }
  byKind.try_emplace(kind, kind).first->second.add(logged.event, value);
  overview.add(logged);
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
