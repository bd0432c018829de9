// An event, with its place among the logs that a command reads.

#ifndef VMTRACE_EVENTS_LOGGEDEVENT_H
#define VMTRACE_EVENTS_LOGGEDEVENT_H

#include "tracegen/Event.h"

namespace tracegen {

/// An event's type and, if it is a row, its block's. Two tables with the same
/// type of row, such as flat and cumulative times, are so kept apart.
struct EventKind {
  const RecordInfo *block = nullptr;
  const RecordInfo *record = nullptr;

  auto operator<=>(const EventKind &) const = default;

  /// "v8-jit.Deopt", or "subzero.FlatTable/FlatRow".
  std::string name() const;
};

struct LoggedEvent {
  const Event &event;
  /// Valid until all the logs have been read.
  std::string_view file;
  /// Counts the runs of all the logs, from 1.
  std::optional<uint64_t> run;
  /// Counts the logs from 0. The files of a rotated log are one.
  size_t log = 0;

  /// The same for the event of a block that this one is in.
  LoggedEvent with(const Event &other) const { return {other, file, run, log}; }
};

} // namespace tracegen

#endif // VMTRACE_EVENTS_LOGGEDEVENT_H
