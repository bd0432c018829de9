#include "Events/Joins.h"

namespace tracegen {

static constexpr size_t maxOpenStarts = 256;

/// `piece` is the type that declares the join.
static std::optional<std::string>
keyOf(const Event &event, const RecordInfo &piece, const Plan &plan) {
  return plan[event.record.info].meaning->readName(piece.meaning.joinBy,
                                                   event.record.data);
}

static bool areOfOneRun(const Event &a, const Event &b) {
  return !a.run || !b.run || a.run == b.run;
}

/// Sets the duration, and what follows from it while nothing is nested. An
/// event that is joined is not plain.
static void setDuration(Event &event, std::optional<double> duration) {
  event.duration = event.selfTime = duration;
  if (event.type->meaning.stopsProgram)
    event.pauseTime = duration;
}

static void fillGaps(Event &event, const Event &piece) {
  for (auto name : {&Event::subject, &Event::reason})
    if (!(event.*name))
      event.*name = piece.*name;
  for (auto size : {&Event::sizeBefore, &Event::sizeAfter, &Event::capacity})
    if (!(event.*size))
      event.*size = piece.*size;
  if (!event.duration)
    setDuration(event, piece.duration);
}

std::unique_ptr<Entry> Starts::open(std::unique_ptr<Entry> start,
                                    const Plan &plan) {
  const Event &event = start->event();
  starts.push_back({keyOf(event, *event.record.info, plan), std::move(start)});
  return starts.size() > maxOpenStarts ? takeOldest() : nullptr;
}

std::unique_ptr<Entry> Starts::takeOldest() {
  if (starts.empty())
    return nullptr;
  std::unique_ptr<Entry> oldest = std::move(starts.front().entry);
  starts.pop_front();
  return oldest;
}

std::optional<uint64_t> Starts::close(Event &end, const Plan &plan) {
  if (starts.empty())
    return std::nullopt;
  for (const RecordInfo *type : plan[end.type].starts) {
    std::optional<std::string> key = keyOf(end, *type, plan);
    auto found =
        std::find_if(starts.rbegin(), starts.rend(), [&](const Start &start) {
          const Event &event = start.entry->event();
          return event.record.info == type && start.key == key &&
                 areOfOneRun(event, end);
        });
    if (found == starts.rend())
      continue;
    const Event &start = found->entry->event();
    if (!end.duration && start.start && end.start >= start.start)
      setDuration(end, *end.start - *start.start);
    fillGaps(end, start);
    if (start.start)
      end.start = start.start;
    if (start.part == end.part)
      end.firstLine = start.firstLine;
    uint64_t firstInside = start.id;
    starts.erase(found.base() - 1);
    return firstInside;
  }
  return std::nullopt;
}

bool awaitsAddition(const Event &event, const TypePlan &plan) {
  return std::ranges::any_of(plan.additions, [&](const RecordInfo *type) {
    const Meaning &gives = type->meaning;
    bool givesSizes = !gives.sizeBefore.empty() || !gives.sizeAfter.empty() ||
                      !gives.capacity.empty();
    return (type->versions & event.record.meta().versions) != 0 &&
           ((givesSizes && !event.hasSizes()) ||
            (!gives.duration.empty() && !event.duration) ||
            (!gives.reason.empty() && !event.reason));
  });
}

bool addToWaiting(const Event &addition, const Plan &plan, EventQueue &queue) {
  const RecordInfo &type = *addition.type;
  std::optional<std::string> key = keyOf(addition, type, plan);
  for (const std::unique_ptr<Entry> &entry : queue) {
    Event &event = entry->event();
    if (entry->wait == Entry::Wait::ForAddition &&
        event.type->dialect == type.dialect &&
        std::ranges::count(type.meaning.addsTo, event.type->name) != 0 &&
        areOfOneRun(event, addition) && keyOf(event, type, plan) == key) {
      fillGaps(event, addition);
      if (addition.part == event.part)
        event.lastLine = addition.lastLine;
      entry->wait = Entry::Wait::None;
      return true;
    }
  }
  return false;
}

void supersede(const Event &event, const TypePlan &plan, EventQueue &queue) {
  auto hasNoKey = [](const RecordInfo *type) {
    return type->meaning.joinBy.empty();
  };
  if (plan.additions.empty() || !std::ranges::all_of(plan.additions, hasNoKey))
    return;
  for (const std::unique_ptr<Entry> &entry : queue)
    if (entry->wait == Entry::Wait::ForAddition &&
        entry->event().type == event.type)
      entry->wait = Entry::Wait::None;
}

} // namespace tracegen
