// The steps of a generated parser that are not inlined. Each is for a line with
// slack, and returns where the step ends, or null.

#ifndef TRACEGEN_DETAIL_SCANSTEPS_H
#define TRACEGEN_DETAIL_SCANSTEPS_H

#include "tracegen/Steps.h"
#include "tracegen/detail/Word.h"

namespace tracegen::detail {

/// A way to go on if the present one fails.
struct Choice {
  const void *position;
  VersionSet versions;
  uint32_t label;
  /// What the step tried last, if it can match in several ways; at first 0.
  uint32_t attempt;
};

/// Whether a string could be the start of another thread's record.
TRACEGEN_FOLD bool mayHideRecord(const TextRule &rule, std::string_view text) {
  constexpr size_t shortest = 16;
  return rule.rest.contains(' ') && text.size() >= shortest;
}

/// Widens the state's span of such strings to take in `text`.
TRACEGEN_FOLD void noteText(MatchState &state, const TextRule &rule,
                            std::string_view text) {
  if (!mayHideRecord(rule, text))
    return;
  if (!state.longTextBegin || text.data() < state.longTextBegin)
    state.longTextBegin = text.data();
  if (!state.longTextEnd || text.data() + text.size() > state.longTextEnd)
    state.longTextEnd = text.data() + text.size();
}

/// Takes the next end that `choice` has not tried, for a string of any kind.
/// Its `attempt` is one more than the length that was tried last.
const char *scanText(const char *p, const char *end, const TextRule &rule,
                     std::string_view &value, MatchState &state,
                     Choice &choice);

/// Narrows `fitting`, which starts as the choice's versions.
const char *scanPairsOnce(const char *p, const char *end,
                          const PairsInfo &pairs, void *record,
                          VersionSet &fitting, Choice &choice);

/// Passes the blanks that make [text, p) as wide as `width`.
const char *scanPadding(const char *text, const char *p, size_t width,
                        PrintfStyle style);
size_t paddingFor(const char *text, const char *p, size_t width,
                  PrintfStyle style);

bool nextLineMayStartWith(const ByteSet &bytes, const char *end,
                          const MatchState &state);

/// Calls the library, which is quicker than what compilers inline.
void *clearRecord(void *data, size_t size);

} // namespace tracegen::detail

#endif // TRACEGEN_DETAIL_SCANSTEPS_H
