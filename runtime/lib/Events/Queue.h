// Keeps events in order while one of them waits for later lines.

#ifndef TRACEGEN_LIB_EVENTS_QUEUE_H
#define TRACEGEN_LIB_EVENTS_QUEUE_H

#include "tracegen/Event.h"

#include <deque>

namespace tracegen {

/// A top-level record's event, and then those of its parts.
struct Entry {
  enum class Wait : uint8_t { None, ForAddition, ForDeeperLines };

  /// Holds the record, if it must outlast the reader's.
  Arena arena;
  std::vector<Event> events;
  Wait wait = Wait::None;
  size_t handedOut = 0;

  Event &event() { return events.front(); }
};

class EventQueue {
public:
  /// Returns an entry that is in no queue, with no events.
  std::unique_ptr<Entry> makeEntry();

  Entry &push(std::unique_ptr<Entry> entry);

  /// Returns the next event that need not wait, or null. Past a limit, or if
  /// `mayWait` is false, none does.
  const Event *pop(bool mayWait);

  /// Returns the event with that id, if it has not been handed out.
  Event *find(uint64_t id);

  bool empty() const { return entries.empty(); }
  /// Latest first.
  auto begin() { return entries.rbegin(); }
  auto end() { return entries.rend(); }

private:
  std::deque<std::unique_ptr<Entry>> entries;
  std::vector<std::unique_ptr<Entry>> spare;
  size_t bytes = 0;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_QUEUE_H
