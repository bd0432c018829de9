#include "Match/TornLine.h"

#include "Dispatch/Keywords.h"

namespace tracegen {

bool TearFinder::hidesRecord(const RawLine &line, uint32_t trailingBlanks,
                             std::string_view text) {
  constexpr int maxStarts = 8;
  const char *end = line.text.data() + line.text.size();
  const char *p = std::max(text.data(), line.text.data() + 1);
  for (int tried = 0; tried < maxStarts; ++tried, ++p) {
    p = starts.find(line, p, text.data() + text.size(), starting);
    if (!p)
      break;
    for (const RecordInfo *record : starting) {
      if ((!isSureStart(*p) && !record->midWord) ||
          !hasKeywords(*record, between(p, end)))
        continue;
      MatchState state{.trailingBlanks = trailingBlanks};
      if (engine.match(*record, between(p, end), canonically, state,
                       line.hasSlack) == Engine::Result::Match)
        return true;
    }
  }
  return false;
}

} // namespace tracegen
