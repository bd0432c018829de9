// Finds the places where a string field can end.

#ifndef TRACEGEN_LIB_VALUES_TEXTENDS_H
#define TRACEGEN_LIB_VALUES_TEXTENDS_H

#include "Support/Blanks.h"
#include "Values/NestedText.h"
#include "tracegen/Steps.h"
#include "tracegen/WriteNumber.h"
#include "tracegen/detail/NumberSyntax.h"
#include "tracegen/detail/ScanSteps.h"
#include "tracegen/detail/Search.h"

namespace tracegen {

/// Whether what follows the string could take the rest of a number in it.
inline bool mayLeaveDigits(const TextRule &rule) {
  constexpr uint64_t digits = uint64_t{0x3ff} << '0';
  return (rule.follow.words[0] & digits) != 0 &&
         rule.minLength != rule.maxLength;
}

/// Whether an empty string at `p` would need a blank that a loose line has
/// lost.
inline bool emptyNeedsLostBlank(const TextRule &rule, const char *begin,
                                const char *p, const char *end) {
  if (rule.longest || rule.minLength != 0 || !rule.follow.contains(' ') ||
      p == end)
    return false;
  return p == begin || (isBlank(p[-1]) && (p - 1 == begin || !isBlank(p[-2])));
}

/// The ends of a string that starts at `start`, in a line that ends at `end`,
/// in the order in which they are tried. `Search` is Narrow or Wide.
template <Mode M, typename Search>
struct TextEnds {
  const TextRule &rule;
  const char *start;
  const char *end;
  /// Where the blanks at the line's end begin.
  const char *trailing;

  /// Each returns null if there is none.
  const char *first() const {
    if (isNested())
      return nestedAfter(nullptr);
    if (rule.longest)
      return lastUpTo(reach());
    return static_cast<size_t>(end - start) < rule.minLength
               ? nullptr
               : firstFrom(start + rule.minLength);
  }

  const char *after(const char *previous) const {
    if (isNested())
      return nestedAfter(previous);
    if (rule.longest)
      return previous == start ? nullptr : lastUpTo(previous - 1);
    return previous == end ? nullptr : firstFrom(previous + 1);
  }

  /// Returns the furthest that the string can reach.
  const char *reach() const {
    const char *limit = end;
    if (static_cast<size_t>(end - start) > rule.maxLength)
      limit = start + rule.maxLength;
    if (rule.anyByte || start == limit)
      return limit;
    return rule.first.contains(*start)
               ? Search::skip(rule.rest, start + 1, limit)
               : start;
  }

private:
  static constexpr bool loose = M == Mode::Loose;

  bool isNested() const { return !rule.nesting.empty(); }

  const ByteSet &follow() const {
    return loose ? rule.looseFollow : rule.follow;
  }

  /// `p` is at an edge, or at a byte that can follow the string.
  bool canEndAt(const char *p) const {
    if (p != start && ((rule.precedesPadding && p[-1] == ' ') ||
                       (rule.followsPadding && *start == ' ')))
      return false;
    if (p > trailing && p != start && !rule.takesTrailingBlanks)
      return false;
    if (rule.maxUnits != UINT32_MAX &&
        displayWidth(between(start, p), PrintfStyle::Java) > rule.maxUnits)
      return false;
    if (p == end)
      return loose || rule.canEndLine;
    if (!loose && rule.needle.size() > 1 &&
        (p + 1 == end || p[1] != rule.needle[1]))
      return false;
    return !mayLeaveDigits(rule) || !isInsideNumber(start, p);
  }

  /// Only `%s` and an Enum's new words are shortest, and they take any byte.
  const char *firstFrom(const char *p) const {
    // An empty string shares the blank before it with whatever follows.
    if (loose && p == start)
      return p;
    for (;; ++p) {
      if (!loose && rule.needle.size() > 1)
        p = Search::findLikely(rule.needle, p, end);
      else
        p = follow().empty() ? end : Search::find(follow(), p, end);
      if (static_cast<size_t>(p - start) > rule.maxLength)
        return nullptr;
      if (canEndAt(p))
        return p;
      if (p == end)
        return nullptr;
    }
  }

  /// Blanks that the format allows after the string are not part of it.
  bool takesPadding(const char *p) const {
    return loose && p != start && isBlank(p[-1]) && rule.maxLength > 1 &&
           rule.looseFollow.contains(' ');
  }

  const char *lastUpTo(const char *p) const {
    if (static_cast<size_t>(p - start) < rule.minLength)
      return nullptr;
    const char *least = start + rule.minLength;
    if (p != end)
      ++p;
    else if (!takesPadding(p) && canEndAt(p))
      return p;
    for (const char *found; (found = Search::findLast(follow(), least, p)) != p;
         p = found)
      if (!takesPadding(found) && canEndAt(found))
        return found;
    return loose && least == start ? start : nullptr;
  }

  /// With no `previous`, returns the first end.
  const char *nestedAfter(const char *previous) const {
    const TextNesting &nesting = rule.nesting;
    if (nesting.closer != 0) {
      const char *p =
          previous ? nullptr
                   : findCloser(start, end, nesting.closer, nesting.escape);
      return p && canEndAt(p) ? p : nullptr;
    }
    const char *limit = reach();
    auto next = [&](const char *p) { return passBalanced(nesting, p, limit); };
    auto fits = [&](const char *p) {
      return (loose && p == start) ||
             ((p == end || follow().contains(*p)) && canEndAt(p));
    };
    if (!rule.longest) {
      const char *p = previous ? next(previous) : start;
      while (p && !fits(p))
        p = next(p);
      return p;
    }
    const char *last = nullptr;
    for (const char *p = start; p && p != previous; p = next(p))
      if (fits(p) && !takesPadding(p))
        last = p;
    return last;
  }
};

/// Whether a string with this text has swallowed one of its rivals.
inline bool holdsRival(const TextRule &rule, std::string_view text) {
  const char *end = text.data() + text.size();
  for (const Rival &rival : rule.rivals)
    for (const char *p = text.data(); (p = findText(p, end, rival.text)) != end;
         ++p)
      if (rival.opens(between(p, end)))
        return true;
  return false;
}

} // namespace tracegen

#endif // TRACEGEN_LIB_VALUES_TEXTENDS_H
