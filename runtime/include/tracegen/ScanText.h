// Finds the places where a string field can end.

#ifndef TRACEGEN_SCANTEXT_H
#define TRACEGEN_SCANTEXT_H

#include "tracegen/Steps.h"

namespace tracegen {

enum class Mode : bool { Canonical, Loose };

/// Returns the end to try first for a string that starts at `start`, in a line
/// that ends at `end`; or null if it can end nowhere.
template <Mode M>
const char *firstEnd(const TextRule &rule, const char *start, const char *end);

/// Returns the end to try after `previous`, or null.
template <Mode M>
const char *nextEnd(const TextRule &rule, const char *start,
                    const char *previous, const char *end);

/// Whether a string could be the start of another thread's record.
inline bool mayHideRecord(const TextRule &rule, std::string_view text) {
  constexpr size_t shortest = 16;
  return text.size() >= shortest && rule.rest.contains(' ');
}

/// Widens the state's span of such strings to take in `text`.
inline void noteText(MatchState &state, const TextRule &rule,
                     std::string_view text) {
  if (!mayHideRecord(rule, text))
    return;
  if (!state.longTextBegin || text.data() < state.longTextBegin)
    state.longTextBegin = text.data();
  if (!state.longTextEnd || text.data() + text.size() > state.longTextEnd)
    state.longTextEnd = text.data() + text.size();
}

} // namespace tracegen

#endif // TRACEGEN_SCANTEXT_H
