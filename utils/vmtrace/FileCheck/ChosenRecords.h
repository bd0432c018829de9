// Which of a log's records `--records` and `--where` choose.

#ifndef VMTRACE_FILECHECK_CHOSENRECORDS_H
#define VMTRACE_FILECHECK_CHOSENRECORDS_H

#include "Events/Selection.h"

#include <map>

namespace tracegen {

/// Checks follow the log's lines, but it is events that are chosen, and an
/// event may be known only long after its first line.
class ChosenRecords {
public:
  explicit ChosenRecords(const Selection &selection) : selection(selection) {}

  /// Finds the events of a whole log. Call it first if `selection` needs them.
  void readEvents(std::string_view log, std::string_view file,
                  const DialectSet &dialects);

  bool contains(const Record &record) const;

private:
  const Selection &selection;
  /// The types of the chosen events, under each line that may hold a part of
  /// one.
  std::multimap<uint64_t, const RecordInfo *> events;
};

} // namespace tracegen

#endif // VMTRACE_FILECHECK_CHOSENRECORDS_H
