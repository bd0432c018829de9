#include "tracegen/ScanText.h"

#include "Blanks.h"
#include "tracegen/Search.h"

namespace tracegen {

/// Whether a string that starts at `start` may end at `p`.
template <Mode M>
TRACEGEN_FOLD static bool canEndAt(const TextRule &rule, const char *start,
                                   const char *p, const char *end) {
  if (p != start && ((rule.precedesPadding && p[-1] == ' ') ||
                     (rule.followsPadding && *start == ' ')))
    return false;
  if (p == end)
    return M == Mode::Loose || rule.canEndLine;
  // An empty string shares the blank before it with whatever follows.
  if (p == start)
    return M == Mode::Loose || rule.follow.contains(*p);
  const ByteSet &follow = M == Mode::Loose ? rule.looseFollow : rule.follow;
  return follow.contains(*p) &&
         !(isDigit(*p) && isDigit(p[-1]) && rule.minLength != rule.maxLength);
}

/// Whether nothing but the end of the line can follow the string.
static bool endsLine(const TextRule &rule) {
  const uint64_t *words = rule.follow.words;
  return (words[0] | words[1] | words[2] | words[3]) == 0;
}

/// Returns the furthest that the string can reach.
TRACEGEN_FOLD static const char *reachOf(const TextRule &rule,
                                         const char *start, const char *end) {
  if (static_cast<size_t>(end - start) > rule.maxLength)
    end = start + rule.maxLength;
  if (rule.anyByte || start == end)
    return end;
  if (!rule.first.contains(*start))
    return start;
  const char *p = start + 1;
  while (p != end && rule.rest.contains(*p))
    ++p;
  return p;
}

/// Skips to the next byte that may follow the string, or to `end`.
template <Mode M>
TRACEGEN_FOLD static const char *skipToStop(const TextRule &rule, const char *p,
                                            const char *end) {
  if constexpr (M == Mode::Canonical) {
    std::string_view stops = rule.stops;
    if (rule.needle.size() > 1)
      return findText(p, end, rule.needle);
    if (stops.size() == 1)
      return findByte(p, end, stops[0]);
    if (!stops.empty())
      return findAny(p, end, stops[0], stops[1], stops.back());
    if (endsLine(rule))
      return end;
  }
  const ByteSet &follow = M == Mode::Loose ? rule.looseFollow : rule.follow;
  while (p != end && !follow.contains(*p))
    ++p;
  return p;
}

/// Only `%s` and an Enum's new words are shortest, and they take any byte.
template <Mode M>
static const char *firstEndFrom(const TextRule &rule, const char *start,
                                const char *p, const char *end) {
  if (M == Mode::Loose && p == start)
    return p;
  for (;; ++p) {
    p = skipToStop<M>(rule, p, end);
    if (static_cast<size_t>(p - start) > rule.maxLength)
      return nullptr;
    if (canEndAt<M>(rule, start, p, end))
      return p;
    if (p == end)
      return nullptr;
  }
}

template <Mode M>
static const char *lastEndUpTo(const TextRule &rule, const char *start,
                               const char *p, const char *end) {
  if (M == Mode::Canonical && endsLine(rule) && p != end)
    return nullptr;
  for (; static_cast<size_t>(p - start) >= rule.minLength; --p) {
    // Blanks that the format allows after the string are not part of it.
    bool takesPadding = M == Mode::Loose && p != start && isBlank(p[-1]) &&
                        rule.maxLength > 1 && rule.looseFollow.contains(' ');
    if (!takesPadding && canEndAt<M>(rule, start, p, end))
      return p;
    if (p == start)
      break;
  }
  return nullptr;
}

template <Mode M>
const char *firstEnd(const TextRule &rule, const char *start, const char *end) {
  if (rule.longest)
    return lastEndUpTo<M>(rule, start, reachOf(rule, start, end), end);
  if (static_cast<size_t>(end - start) < rule.minLength)
    return nullptr;
  return firstEndFrom<M>(rule, start, start + rule.minLength, end);
}

template <Mode M>
const char *nextEnd(const TextRule &rule, const char *start,
                    const char *previous, const char *end) {
  if (rule.longest)
    return previous == start ? nullptr
                             : lastEndUpTo<M>(rule, start, previous - 1, end);
  return previous == end ? nullptr
                         : firstEndFrom<M>(rule, start, previous + 1, end);
}

template const char *firstEnd<Mode::Canonical>(const TextRule &, const char *,
                                               const char *);
template const char *firstEnd<Mode::Loose>(const TextRule &, const char *,
                                           const char *);
template const char *nextEnd<Mode::Canonical>(const TextRule &, const char *,
                                              const char *, const char *);
template const char *nextEnd<Mode::Loose>(const TextRule &, const char *,
                                          const char *, const char *);

} // namespace tracegen
