#include "Values/PairSyntax.h"

#include "tracegen/WriteNumber.h"

#include <cmath>

namespace tracegen {

const char *scanKey(const PairsInfo &pairs, const char *p, const char *end,
                    std::string_view &name) {
  if (!hasPrefix(p, end, pairs.quote))
    return nullptr;
  p += pairs.quote.size();
  const char *start = p;
  if (p == end || !(isLetter(*p) || *p == '_'))
    return nullptr;
  while (p != end &&
         (isLetter(*p) || isDigit(*p) || *p == '_' || *p == '.' || *p == '-'))
    ++p;
  name = between(start, p);
  if (!hasPrefix(p, end, pairs.quote))
    return nullptr;
  p += pairs.quote.size();
  return matchLoosely(pairs.assign, start, p, end) ? p : nullptr;
}

const PairKey *findKey(const PairsInfo &pairs, std::string_view name) {
  const PairKey *key = std::partition_point(
      pairs.keys.begin(), pairs.keys.end(),
      [&](const PairKey &other) { return other.name < name; });
  return key != pairs.keys.end() && key->name == name ? key : nullptr;
}

const char *endOfBareText(const PairsInfo &pairs, const char *p,
                          const char *end) {
  for (const char *next = p; next != end && !pairs.stops.contains(*next);) {
    p = ++next;
    if (pairs.textHasBlanks)
      next = skipBlanks(next, end);
  }
  return p;
}

const char *endOfPairText(const PairsInfo &pairs, const PairForm &form,
                          const char *p, const char *end) {
  const char *start = p;
  if (form.conversion.letter == 'c')
    return p == end || *p == '\n' ? nullptr : p + 1;
  if (!form.after.empty())
    p = findAny(p, end, form.after.front(), '\n');
  else
    p = endOfBareText(pairs, p, end);
  std::string_view text = between(start, p);
  return truncateToPrecision(text, form.conversion).size() == text.size()
             ? p
             : nullptr;
}

ExtraPair readExtraValue(std::string_view spelling) {
  if (spelling.size() >= 2 && spelling.starts_with('"') &&
      spelling.ends_with('"'))
    return {.text = spelling.substr(1, spelling.size() - 2)};

  std::string_view digits = spelling;
  if (digits.ends_with('%'))
    digits.remove_suffix(1);
  const char *end = digits.data() + digits.size();
  double number = 0;
  // With no format to go by, `1,234` could be either of two numbers, `0130`
  // could be hexadecimal, and a double could drop the last digits of a large
  // one.
  bool isPadded = digits.size() > 1 && digits[0] == '0' && isDigit(digits[1]);
  constexpr double firstInexact = 9007199254740992.0;
  if (!digits.empty() && !isPadded &&
      digits.find(',') == std::string_view::npos &&
      scanLoose(digits.data(), end, {.letter = 'g'}, number) == end &&
      std::fabs(number) < firstInexact)
    return {.number = number};
  return {.text = spelling};
}

} // namespace tracegen
