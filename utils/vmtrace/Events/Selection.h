// The events that `--records` and `--where` choose.

#ifndef VMTRACE_EVENTS_SELECTION_H
#define VMTRACE_EVENTS_SELECTION_H

#include "Events/Condition.h"
#include "Records/RecordFilter.h"

namespace tracegen {

/// Declares `--where`.
class Selection {
public:
  explicit Selection(const RecordFilter &filter) : filter(filter) {}

  /// Call it once `filter` is resolved. Returns false after reporting an error.
  [[nodiscard]] bool resolve(const DialectSet &dialects);

  /// Whether `--records` chooses the event, or a block that it is in. A piece
  /// is chosen only by its own name.
  bool isOfChosenType(const Event &event) const;

  bool meetsConditions(const LoggedEvent &logged) const;

  /// Whether its record is to be written: it is chosen in its own right, and no
  /// block around it is.
  bool choosesRecordOf(const LoggedEvent &logged) const;

  /// A row that `--records` takes out of its block is of a kind of its own.
  EventKind kindOf(const Event &event) const;

  /// Whether the chosen records can differ from those that `parse` gives with
  /// no filter.
  bool needsEvents() const;

  /// The types that `--records` names; with none, all but Text.
  const std::vector<const RecordInfo *> &types() const { return chosenTypes; }
  const std::vector<Condition> &conditions() const { return parsed; }

  const RecordFilter &filter;

private:
  bool isNamed(const Event &event) const;
  bool isInChosenBlock(const Event &event) const;

  llvm::cl::list<std::string> texts{
      "where", llvm::cl::value_desc("CONDITION"),
      llvm::cl::desc("Keep only the events of which this holds, as in "
                     "'duration_ms > 50'; it can be repeated"),
      llvm::cl::cat(commandOptions())};
  std::vector<const RecordInfo *> chosenTypes;
  std::vector<Condition> parsed;
};

} // namespace tracegen

#endif // VMTRACE_EVENTS_SELECTION_H
