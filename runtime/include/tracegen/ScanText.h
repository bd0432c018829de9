// Finds the places where a string field can end.

#ifndef TRACEGEN_SCANTEXT_H
#define TRACEGEN_SCANTEXT_H

#include "tracegen/Steps.h"

namespace tracegen {

/// A string this long could be the start of another thread's record.
inline constexpr size_t longTextLength = 16;

enum class Mode : bool { Canonical, Loose };

/// Returns the end to try first for a string that starts at `start`, in a line
/// that ends at `end`; or null if it can end nowhere.
template <Mode M>
const char *firstEnd(const TextRule &rule, const char *start, const char *end);

/// Returns the end to try after `previous`, or null.
template <Mode M>
const char *nextEnd(const TextRule &rule, const char *start,
                    const char *previous, const char *end);

/// Widens the state's span of long strings to take in `text`.
inline void noteText(MatchState &state, std::string_view text) {
  if (text.size() < longTextLength)
    return;
  if (!state.longTextBegin || text.data() < state.longTextBegin)
    state.longTextBegin = text.data();
  if (!state.longTextEnd || text.data() + text.size() > state.longTextEnd)
    state.longTextEnd = text.data() + text.size();
}

} // namespace tracegen

#endif // TRACEGEN_SCANTEXT_H
