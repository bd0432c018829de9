// The flat keys that every event has, whatever its dialect.

#ifndef VMTRACE_EVENTS_KEYS_H
#define VMTRACE_EVENTS_KEYS_H

#include "Events/LoggedEvent.h"

#include "llvm/ADT/ArrayRef.h"

namespace tracegen {

/// One of the readers is set.
struct EventKey {
  std::string_view name;
  std::optional<double> (*number)(const LoggedEvent &) = nullptr;
  std::optional<std::string_view> (*text)(const LoggedEvent &) = nullptr;
};

/// In the order of `parse --to=events`.
llvm::ArrayRef<EventKey> eventKeys();

} // namespace tracegen

#endif // VMTRACE_EVENTS_KEYS_H
