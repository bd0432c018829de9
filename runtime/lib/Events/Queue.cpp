#include "Events/Queue.h"

namespace tracegen {

static constexpr size_t maxWaitingEntries = 512;
static constexpr size_t maxWaitingBytes = size_t(4) << 20;
/// A larger entry is not used again, so that spare ones stay small.
static constexpr size_t usualEntryBytes = size_t(8) << 10;

static size_t sizeOf(const Entry &entry) {
  return entry.arena.size() + entry.events.size() * sizeof(Event);
}

std::unique_ptr<Entry> EventQueue::makeEntry() {
  if (spare.empty())
    return std::make_unique<Entry>();
  std::unique_ptr<Entry> entry = std::move(spare.back());
  spare.pop_back();
  entry->arena.reset();
  entry->events.clear();
  entry->wait = Entry::Wait::None;
  entry->handedOut = 0;
  return entry;
}

Entry &EventQueue::push(std::unique_ptr<Entry> entry) {
  bytes += sizeOf(*entry);
  return *entries.emplace_back(std::move(entry));
}

const Event *EventQueue::pop(bool mayWait) {
  while (!entries.empty()) {
    Entry &first = *entries.front();
    if (first.wait != Entry::Wait::None && mayWait &&
        entries.size() <= maxWaitingEntries && bytes <= maxWaitingBytes)
      return nullptr;
    first.wait = Entry::Wait::None;
    if (first.handedOut < first.events.size())
      return &first.events[first.handedOut++];
    bytes -= sizeOf(first);
    if (sizeOf(first) <= usualEntryBytes && spare.size() < maxWaitingEntries)
      spare.push_back(std::move(entries.front()));
    entries.pop_front();
  }
  return nullptr;
}

Event *EventQueue::find(uint64_t id) {
  auto after = std::ranges::upper_bound(
      entries, id, {}, [](const auto &entry) { return entry->event().id; });
  if (after == entries.begin())
    return nullptr;
  Entry &entry = **(after - 1);
  size_t index = id - entry.event().id;
  return index >= entry.handedOut && index < entry.events.size()
             ? &entry.events[index]
             : nullptr;
}

} // namespace tracegen
