// Reads any spelling of a number.

#include "tracegen/detail/ScanNumber.h"

#include "Values/NumberSyntax.h"

#include <algorithm>
#include <array>

namespace tracegen {

using namespace detail;

namespace {

const char *scanDecimal(const char *p, const char *end, uint64_t &value) {
  value = 0;
  const char *stop = appendDigits(p, end, value);
  return stop != p && digitsFit(p, stop, false) ? stop : nullptr;
}

bool continuesWord(const char *p, const char *end) {
  return p != end &&
         (isDigit(*p) || *p == '_' || ((*p | ' ') >= 'a' && (*p | ' ') <= 'z'));
}

bool convertWithComma(const char *p, const char *end, double &value) {
  std::array<char, anyNumberLength> text{};
  if (static_cast<size_t>(end - p) > text.size())
    return false;
  return convert(text.data(), std::replace_copy(p, end, text.data(), ',', '.'),
                 value);
}

const char *scanLooseMagnitude(const char *start, const char *end,
                               Conversion conversion, double &value) {
  uint64_t scaled = 0;
  const char *point = appendDigits(start, end, scaled);
  const char *p = point;
  if (p != end && (*p == '.' || *p == ',') && startsWithDigit(p + 1, end)) {
    uint64_t longer = scaled;
    const char *stop = appendDigits(p + 1, end, longer);
    if (*p == '.' || conversion.letter != 'f' || conversion.digits != 0 ||
        stop - p - 1 == conversion.floatPrecision()) {
      p = stop;
      scaled = longer;
    }
  }

  const char *stop = skipExponent(p, end);
  if (stop == p && p - start <= exactDigits) {
    value = unscale(scaled, static_cast<int>(p == point ? 0 : p - point - 1));
    return stop;
  }
  bool converted = p != point && *point == ','
                       ? convertWithComma(start, stop, value)
                       : convert(start, stop, value);
  return converted ? stop : nullptr;
}

/// Reads the number with its commas taken out. One counts only between groups
/// of three digits.
template <typename T>
const char *scanWithoutCommas(const char *p, const char *end,
                              Conversion conversion, T &value) {
  std::array<char, anyNumberLength> text;
  const char *digits = p;
  consumeSign(digits, end);
  const char *limit = p + std::min<size_t>(end - p, text.size());
  const char *rest = skipDigits(digits, limit);
  char *out = std::copy(p, rest, text.data());
  if (rest != digits && rest - digits <= 3 && *digits != '0')
    for (;
         hasPrefix(rest, limit, ",") && skipDigits(rest + 1, limit) - rest == 4;
         rest += 4)
      out = std::copy_n(rest + 1, 3, out);
  const char *textEnd = std::copy(rest, std::find(rest, limit, ','), out);

  conversion.flags = 0;
  const char *stop = scanLoose(text.data(), textEnd, conversion, value);
  if (!stop)
    return nullptr;
  rest += stop - out;
  // Past the limit, it could have more digits.
  return limit != end && limit - rest < 8 ? nullptr : rest;
}

} // namespace

const char *scanLoose(const char *p, const char *end, Conversion conversion,
                      int64_t &value) {
  if (conversion.has(Conversion::Grouped))
    return scanWithoutCommas(p, end, conversion, value);
  bool negative = consumeSign(p, end);
  uint64_t magnitude = 0;
  p = scanDecimal(p, end, magnitude);
  return applySign(magnitude, negative, value) ? p : nullptr;
}

const char *scanLoose(const char *p, const char *end, Conversion conversion,
                      uint64_t &value) {
  if (conversion.has(Conversion::Grouped))
    return scanWithoutCommas(p, end, conversion, value);
  value = 0;
  if (conversion.letter == 'p' && consume(p, end, "(nil)"))
    return p;
  if (!isHex(conversion) || positiveSign(conversion) == '+')
    consume(p, end, "+");
  if (!isHex(conversion))
    return scanDecimal(p, end, value);

  bool prefixed = consumeHexPrefix(p, end);
  const char *stop = appendHexDigits(p, end, LetterCase::Either, value);
  if (stop == p || !digitsFit(p, stop, true))
    return nullptr;
  if (prefixed)
    return stop;
  if (conversion.letter == 'p')
    return stop - p == 8 || stop - p == 16 ? stop : nullptr;
  // Without its 0x, any word of the letters a to f would pass for a `%#x`.
  return !conversion.has(Conversion::Alternate) || value == 0 ? stop : nullptr;
}

const char *scanLoose(const char *p, const char *end, Conversion conversion,
                      double &value) {
  if (conversion.has(Conversion::Grouped))
    return scanWithoutCommas(p, end, conversion, value);
  bool negative = consumeSign(p, end);
  if (startsWithDigit(p, end)) {
    p = scanLooseMagnitude(p, end, conversion, value);
  } else {
    p = scanNonFinite(p, end, value);
    if (p != nullptr && continuesWord(p, end))
      return nullptr;
  }
  if (p != nullptr && negative)
    value = -value;
  return p;
}

} // namespace tracegen
