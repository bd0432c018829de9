// The logs that the user named, as a stream of events.

#ifndef VMTRACE_EVENTS_EVENTLOG_H
#define VMTRACE_EVENTS_EVENTLOG_H

#include "Events/Gaps.h"
#include "Events/Selection.h"

#include <deque>

namespace tracegen {

class Output;

class EventLog {
public:
  /// See Input::open for `output`.
  EventLog(const DialectSet &dialects, const Selection &selection,
           Output *output)
      : dialects(dialects), selection(selection), output(output) {}

  /// Calls `visit` with every event, chosen or not, until it returns false.
  /// Returns false after reporting an error.
  [[nodiscard]] bool read(const std::vector<std::string> &paths,
                          llvm::function_ref<bool(const LoggedEvent &)> visit);

  /// As messages name them, in the order in which they were read.
  std::vector<std::string> fileNames() const {
    return {names.begin(), names.end()};
  }

  /// Of the record that `onRecord` sees.
  const std::string &currentFile() const { return names.back(); }

  /// Reads the files of a rotated log as one, in the order of their times.
  bool joinsRotations = true;
  /// Hands out Text too, even if `--records` does not name it.
  bool wantsText = false;
  /// Sees each top-level record as it is read.
  std::function<void(const Record &)> onRecord;

  /// Of the chosen types.
  Gaps gaps;

private:
  bool readParts(const std::vector<std::string> &parts, size_t log,
                 llvm::function_ref<bool(const LoggedEvent &)> visit);

  const DialectSet &dialects;
  const Selection &selection;
  Output *output;
  std::deque<std::string> names;
  uint64_t runCount = 0;
  uint64_t lastId = 0;
  bool hasStopped = false;
};

} // namespace tracegen

#endif // VMTRACE_EVENTS_EVENTLOG_H
