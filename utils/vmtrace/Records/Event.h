// Records as things that happened, in terms that all dialects share.

#ifndef VMTRACE_RECORDS_EVENT_H
#define VMTRACE_RECORDS_EVENT_H

#include "tracegen/Record.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <optional>
#include <string>

namespace tracegen {

/// A record's type and, if it is nested, its block's. Two tables with the same
/// type of row, such as flat and cumulative times, are so kept apart.
struct EventKind {
  const RecordInfo *block = nullptr;
  const RecordInfo *record = nullptr;

  auto operator<=>(const EventKind &) const = default;

  /// "v8-jit.Deopt", or "subzero.FlatTable/FlatRow".
  std::string name() const;
};

struct Event {
  EventKind kind;
  Record record;
  std::optional<std::string> subject;
  std::optional<std::string> reason;
  /// In seconds.
  std::optional<double> timestamp;
  std::optional<double> duration;
  /// In bytes.
  std::optional<double> sizeBefore;
  std::optional<double> sizeAfter;
  std::optional<double> capacity;

  bool hasSizes() const { return sizeBefore || sizeAfter || capacity; }
};

/// Visits the record's event, and then those of the records inside it that
/// have something of their own to say. No duration is given twice.
void forEachEvent(const Record &record,
                  llvm::function_ref<void(const Event &)> visit);

} // namespace tracegen

#endif // VMTRACE_RECORDS_EVENT_H
