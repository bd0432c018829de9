// Finds another thread's record within a string.

#ifndef TRACEGEN_LIB_MATCH_TORNLINE_H
#define TRACEGEN_LIB_MATCH_TORNLINE_H

#include "Dispatch/StartFinder.h"
#include "Match/Engine.h"

namespace tracegen {

class TearFinder {
public:
  explicit TearFinder(Span<const RecordInfo *> topLevel)
      : starts(topLevel, StartFinder::Starts::Sure) {}

  /// A quick test of a match's long strings, which may give a false alarm.
  bool mayBeTorn(const RawLine &line, const MatchState &state) const {
    return state.longTextBegin &&
           starts.mayFind(line, state.longTextBegin, state.longTextEnd);
  }

  /// Whether a record starts within `text` and runs to the line's end.
  bool hidesRecord(const RawLine &line, uint32_t trailingBlanks,
                   std::string_view text);

private:
  StartFinder starts;
  Engine engine;
  std::vector<const RecordInfo *> starting;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_TORNLINE_H
