#include "Analysis/Wrapping.h"

#include "Match/Engine.h"
#include "tracegen/Reader.h"

#include <optional>

namespace tracegen {

static std::optional<Wrapping> findAt(Span<const DialectInfo *> wrappers,
                                      std::string_view line, size_t start) {
  Engine engine;
  for (const DialectInfo *dialect : wrappers) {
    for (const RecordInfo &wrapper : dialect->records) {
      MatchState state;
      if (wrapper.isBlock() ||
          engine.match(wrapper, line.substr(start), Mode::Canonical, state) !=
              Engine::Result::Match ||
          engine.captured().empty())
        continue;
      // Its last field is the rest of the line.
      size_t end = engine.captured().back().begin - line.data();
      if (end != start)
        return Wrapping{&wrapper, end};
    }
  }
  return std::nullopt;
}

std::vector<Wrapping> findWrappings(Span<const DialectInfo *> wrappers,
                                    std::string_view line) {
  std::vector<Wrapping> found;
  while (found.size() < maxStackedWrappers) {
    std::optional<Wrapping> next =
        findAt(wrappers, line, found.empty() ? 0 : found.back().end);
    if (!next)
      break;
    found.push_back(*next);
  }
  return found;
}

} // namespace tracegen
