// Joins an event to its start line, and to later lines that add to it.

#ifndef TRACEGEN_LIB_EVENTS_JOINS_H
#define TRACEGEN_LIB_EVENTS_JOINS_H

#include "Events/Plan.h"
#include "Events/Queue.h"

namespace tracegen {

/// The start lines whose events have not ended.
class Starts {
public:
  /// `start` owns its record, and its id is the first that can be inside it.
  /// Returns an old start that there is no more room for, or null.
  std::unique_ptr<Entry> open(std::unique_ptr<Entry> start, const Plan &plan);

  /// Gives `end` what only its start line says. Returns the first id that can
  /// be inside it, if it has such a line.
  std::optional<uint64_t> close(Event &end, const Plan &plan);

  /// Returns the oldest, or null.
  std::unique_ptr<Entry> takeOldest();

private:
  struct Start {
    std::optional<std::string> key;
    std::unique_ptr<Entry> entry;
  };

  std::deque<Start> starts;
};

/// Whether the event lacks a figure that a later line may add.
bool awaitsAddition(const Event &event, const TypePlan &plan);

/// Gives the waiting event that `addition` belongs to the figures that it
/// lacks. Returns false if there is none.
bool addToWaiting(const Event &addition, const Plan &plan, EventQueue &queue);

/// Ends the wait of earlier events for a line that would now go to `event`.
void supersede(const Event &event, const TypePlan &plan, EventQueue &queue);

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_JOINS_H
