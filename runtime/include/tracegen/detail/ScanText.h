// The scanners of a generated parser's strings, each specialised to its rule.
// They offer the ends that TextEnds does, in its order, less some that cannot
// match. The line has slack; see Note [Slack].

#ifndef TRACEGEN_DETAIL_SCANTEXT_H
#define TRACEGEN_DETAIL_SCANTEXT_H

#include "tracegen/detail/ScanBytes.h"
#include "tracegen/detail/ScanLiteral.h"
#include "tracegen/detail/ScanSteps.h"

namespace tracegen {
inline namespace TRACEGEN_SEARCH_NAMESPACE {
namespace text_scan {

/// Whether blanks allow the string to be [start, p).
template <const TextRule &Rule>
TRACEGEN_FOLD bool fitsBlanks(const char *start, const char *p, const char *end,
                              const MatchState &state) {
  if constexpr (!Rule.first.contains(' ') && !Rule.rest.contains(' ') &&
                !Rule.first.contains('\t') && !Rule.rest.contains('\t'))
    return true;
  return p == start ||
         !((Rule.precedesPadding && p[-1] == ' ') ||
           (Rule.followsPadding && *start == ' ') ||
           (!Rule.takesTrailingBlanks && end - p < state.trailingBlanks));
}

/// Returns the furthest that the string can reach.
template <const TextRule &Rule>
TRACEGEN_FOLD const char *reachOf(const char *start, const char *end) {
  if constexpr (Rule.maxLength != UINT32_MAX)
    end = start + std::min<ptrdiff_t>(end - start, Rule.maxLength);
  if constexpr (Rule.anyByte)
    return end;
  else
    return start == end || !isIn<BytesIn<Rule, &TextRule::first>>(*start)
               ? start
               : findByteIn<BytesIn<Rule, &TextRule::rest>, /*Wanted=*/false>(
                     start + 1, end);
}

template <const TextRule &Rule>
TRACEGEN_FOLD const char *take(const char *start, const char *after,
                               std::string_view &value, MatchState &state) {
  value = {start, static_cast<size_t>(after - start)};
  detail::noteText(state, Rule, value);
  return after;
}

template <const TextRule &Rule>
TRACEGEN_FOLD void passEnd(const char *p, const char *end, MatchState &state) {
  for (const Rival &rival : Rule.rivals)
    if (TRACEGEN_UNLIKELY(*p == rival.text.front()) &&
        rival.opens({p, static_cast<size_t>(end - p)}))
      state.passedRival = true;
}

} // namespace text_scan

/// For a string that can end only where it reaches.
template <const TextRule &Rule>
[[gnu::noinline]] const char *scanToken(const char *start, const char *end,
                                        std::string_view &value,
                                        MatchState &state) {
  using namespace text_scan;
  const char *after = reachOf<Rule>(start, end);
  if (after - start < Rule.minLength ||
      !fitsBlanks<Rule>(start, after, end, state))
    return nullptr;
  return take<Rule>(start, after, value, state);
}

// The next two take the next end that `choice` has not tried. Its `attempt` is
// one more than the length that was tried last.

/// For a string of any bytes and any length.
template <const TextRule &Rule>
[[gnu::noinline]] const char *
scanShortest(const char *start, const char *end, std::string_view &value,
             MatchState &state, detail::Choice &choice) {
  using namespace text_scan;
  const char *p = start + std::max(choice.attempt, Rule.minLength);
  if (choice.attempt != 0)
    passEnd<Rule>(p - 1, end, state);
  for (; p <= end; ++p) {
    if constexpr (Rule.needle.size() > 1)
      p = findBytePair<Rule.needle.front(), Rule.needle.back(),
                       Rule.needle.size() - 1>(p, end);
    else
      p = findByteIn<BytesIn<Rule, &TextRule::follow>>(p, end);
    if ((p != end || Rule.canEndLine) &&
        fitsBlanks<Rule>(start, p, end, state)) {
      choice.attempt = static_cast<uint32_t>(p - start + 1);
      return take<Rule>(start, p, value, state);
    }
    passEnd<Rule>(p, end, state);
  }
  return nullptr;
}

template <const TextRule &Rule>
[[gnu::noinline]] const char *
scanLongest(const char *start, const char *end, std::string_view &value,
            MatchState &state, detail::Choice &choice) {
  using namespace text_scan;
  const char *least = start + Rule.minLength;
  // The ends before this are still to be tried.
  const char *limit = choice.attempt == 0 ? reachOf<Rule>(start, end) + 1
                                          : start + choice.attempt - 1;
  const char *p = end;
  if (!Rule.canEndLine || limit <= end || end < least ||
      !fitsBlanks<Rule>(start, end, end, state)) {
    p = std::min(limit, end);
    do
      p = findLastByteIn<BytesIn<Rule, &TextRule::follow>>(least, p);
    while (p && !fitsBlanks<Rule>(start, p, end, state));
    if (!p)
      return nullptr;
  }
  choice.attempt = static_cast<uint32_t>(p - start + 1);
  return take<Rule>(start, p, value, state);
}

/// `attempt` is how many of the spellings, which hold no line stop, have been
/// tried.
template <const TextRule &Rule>
[[gnu::noinline]] const char *
scanSpelling(const char *p, std::string_view &value, uint32_t &attempt) {
  const char *after = nullptr;
  [&]<size_t... Index>(std::index_sequence<Index...>) {
    (void)((detail::sameBytes<Rule.spellings[Index].size()>(
                p, Rule.spellings[Index].data()) &&
            attempt <= Index &&
            (attempt = Index + 1, after = p + Rule.spellings[Index].size())) ||
           ...);
  }
  (std::make_index_sequence<Rule.spellings.size()>());
  if (after)
    value = {p, static_cast<size_t>(after - p)};
  return after;
}

} // namespace TRACEGEN_SEARCH_NAMESPACE
} // namespace tracegen

#endif // TRACEGEN_DETAIL_SCANTEXT_H
