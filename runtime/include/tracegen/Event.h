// What the VM did, in terms that all dialects share. See docs/events.md.

#ifndef TRACEGEN_EVENT_H
#define TRACEGEN_EVENT_H

#include "tracegen/Record.h"

#include <optional>
#include <string>

namespace tracegen {

/// Times are in seconds and sizes in bytes. What the log does not say is empty.
struct Event {
  enum class Status : uint8_t {
    Whole,
    /// The log has only its start, or only its end. `record` is what it has.
    Unfinished,
    /// No event: Text, or a part of another event.
    Piece,
  };

  /// A stretch for which the program stood still.
  struct Stop {
    /// From the event's start.
    double offset = 0;
    double duration = 0;
  };

  Status status = Status::Whole;
  /// The record's type, or the one that an unfinished event would have had.
  const RecordInfo *type = nullptr;
  /// Put together, if the log has it in pieces.
  Record record;
  /// The nearest event whose block has the record among its lines.
  const Event *block = nullptr;
  /// The type of the block that the record is a member of.
  const RecordInfo *blockType = nullptr;
  /// The lines of its first piece and of its last.
  uint64_t firstLine = 0;
  uint64_t lastLine = 0;
  /// Which of the log's parts it is in, from 0.
  uint32_t part = 0;

  /// Numbers the runs from 1. Events of one run are on one clock.
  std::optional<uint32_t> run;
  std::optional<std::string> subject;
  std::optional<std::string> reason;
  Activity activity = Activity::None;

  /// On the run's clock. A date counts from 1970.
  std::optional<double> start;
  std::optional<double> duration;
  /// The duration, less that of the events inside it.
  std::optional<double> selfTime;
  /// How long the program stood still, less what the events inside it have
  /// said. Empty if it does not stop the program.
  std::optional<double> pauseTime;
  /// If it stops the program and lets it run by turns.
  std::vector<Stop> stops;

  std::optional<double> sizeBefore;
  std::optional<double> sizeAfter;
  std::optional<double> capacity;

  /// Grows from each event to the next.
  uint64_t id = 0;
  /// The ids of the earlier events that are inside it, and of those that it is
  /// inside, at any depth and in increasing order.
  std::vector<uint64_t> inner;
  std::vector<uint64_t> outer;
  /// Whether a later event may list this one.
  bool mayBeListed = false;
  /// In a table that `mayOverlap` others: that table's subject.
  std::optional<std::string> table;

  bool hasSizes() const { return sizeBefore || sizeAfter || capacity; }

  /// From its start to its end. That is its duration, unless it has `stops`.
  double length() const {
    return stops.empty() ? duration.value_or(0)
                         : stops.back().offset + stops.back().duration;
  }
};

/// A scalar as text; or the name of the alternative that a OneOf holds.
std::string textOf(Value value);

/// The first of `choices` that the record has and that is not empty.
std::optional<std::string> readName(Value record, NameChoices choices);

/// The value, if it is present and a finite number.
std::optional<double> numberOf(Value value);

} // namespace tracegen

#endif // TRACEGEN_EVENT_H
