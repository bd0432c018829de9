#include "Match/LayoutFinder.h"

namespace tracegen {

bool LayoutFinder::print(const Record &record, const MatchState &state,
                         Span<std::string_view> order) {
  canonical.clear();
  return printer.print({record.info, record.data, oldestVersion(state.versions),
                        state.flags, order, /*trackWords=*/true},
                       canonical);
}

bool LayoutFinder::find(const Record &record, const MatchState &state,
                        std::string_view actual, Layout &layout) {
  if (!print(record, state, {}))
    return false;
  const Engine::Spellings &spelt = engine.spellings();
  if (!std::ranges::equal(spelt.keys, printer.pairKeys())) {
    layout.order = arena.copy(spelt.keys);
    if (!print(record, state, layout.order))
      return false;
  }
  if (!respellings.find({canonical.view(), printer.words()}, actual,
                        spelt.values))
    return false;
  layout.blanks = arena.copy(respellings.blanks);
  layout.spellings = arena.copy(respellings.spellings);
  return true;
}

} // namespace tracegen
