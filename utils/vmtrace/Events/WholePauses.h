// Leaves out a pause that turns out to lie inside another of its type.

#ifndef VMTRACE_EVENTS_WHOLEPAUSES_H
#define VMTRACE_EVENTS_WHOLEPAUSES_H

#include "Events/LoggedEvent.h"

#include <deque>
#include <functional>

namespace tracegen {

/// The outer pause is logged last, so a pause that may be nested waits for the
/// next one, and the events after it wait too.
class WholePauses {
public:
  explicit WholePauses(std::function<void(const LoggedEvent &)> pass)
      : pass(std::move(pass)) {}

  /// Takes every event, and passes on the chosen ones.
  void add(const LoggedEvent &logged, bool isChosen);

  void flush();

private:
  struct Waiting {
    Event event;
    std::string_view file;
    std::optional<uint64_t> run;
    size_t log;
  };

  std::function<void(const LoggedEvent &)> pass;
  Arena arena;
  /// The first is the pause.
  std::deque<Waiting> waiting;
};

} // namespace tracegen

#endif // VMTRACE_EVENTS_WHOLEPAUSES_H
