#include "tracegen/ScanNumber.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace tracegen {

using namespace detail;

namespace {

bool startsWithDigit(const char *p, const char *end) {
  return p != end && isDigit(*p);
}

const char *skipDigits(const char *p, const char *end) {
  return std::find_if_not(p, end, isDigit);
}

/// Passes `text` if it is at `p`.
bool consume(const char *&p, const char *end, std::string_view text) {
  if (!hasPrefix(p, end, text))
    return false;
  p += text.size();
  return true;
}

/// Passes a sign, if there is one, and returns whether it is a minus.
bool consumeSign(const char *&p, const char *end) {
  return !consume(p, end, "+") && consume(p, end, "-");
}

bool consumeHexPrefix(const char *&p, const char *end) {
  return consume(p, end, "0x") || consume(p, end, "0X");
}

/// Passes the blanks that `conversion` could have printed before a number.
const char *skipPadding(const char *p, const char *end, Conversion conversion) {
  ptrdiff_t most = conversion.has(Conversion::Left) ? 0 : conversion.width;
  if (positiveSign(conversion) == ' ')
    most = std::max<ptrdiff_t>(most, 1);
  return skipByte(p, p + std::min(most, end - p), ' ');
}

/// Returns the end of the text that `value` prints as, if that text is at
/// `start` and takes in all that was read, which ends at `stop`.
template <typename T>
const char *matchRewritten(const char *start, const char *stop, const char *end,
                           Conversion conversion, T value) {
  char text[anyNumberLength];
  ptrdiff_t size = writeNumber(text, conversion, value) - text;
  if (size < stop - start ||
      !hasPrefix(start, end, {text, static_cast<size_t>(size)}))
    return nullptr;
  return start + size;
}

const char *scanDecimal(const char *p, const char *end, uint64_t &value) {
  value = 0;
  const char *stop = appendDigits(p, end, value);
  return stop != p && digitsFit(p, stop, false) ? stop : nullptr;
}

const char *scanNonFinite(const char *p, const char *end, double &value) {
  if (p == end || ((*p | ' ') != 'n' && (*p | ' ') != 'i'))
    return nullptr;
  value = std::numeric_limits<double>::quiet_NaN();
  for (std::string_view word : {"nan", "NaN", "NAN"})
    if (consume(p, end, word))
      return p;
  value = std::numeric_limits<double>::infinity();
  for (std::string_view word :
       {"Infinity", "infinity", "INFINITY", "inf", "INF"})
    if (consume(p, end, word))
      return p;
  return nullptr;
}

bool continuesWord(const char *p, const char *end) {
  return p != end &&
         (isDigit(*p) || *p == '_' || ((*p | ' ') >= 'a' && (*p | ' ') <= 'z'));
}

/// Passes an exponent, if a whole one is at `p`.
const char *skipExponent(const char *p, const char *end) {
  const char *digits = p;
  if (!consume(digits, end, "e") && !consume(digits, end, "E"))
    return p;
  consumeSign(digits, end);
  return startsWithDigit(digits, end) ? skipDigits(digits, end) : p;
}

/// Returns the end of the digits, point and exponent that `conversion` could
/// have printed at `p`.
const char *skipPrintedMagnitude(const char *p, const char *end,
                                 Conversion conversion) {
  p = skipDigits(p, end);
  bool mayHaveDecimals = conversion.letter == 'g'
                             ? conversion.floatPrecision() > 0 || p[-1] == '0'
                             : conversion.floatPrecision() > 0;
  if (hasPrefix(p, end, ".") &&
      (conversion.has(Conversion::Alternate) ||
       (mayHaveDecimals && startsWithDigit(p + 1, end))))
    p = skipDigits(p + 1, end);
  return conversion.letter == 'f' ? p : skipExponent(p, end);
}

bool convert(const char *p, const char *end, double &value) {
  auto [stop, error] = std::from_chars(p, end, value);
  return error == std::errc() && stop == end;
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
    ptrdiff_t decimals = p == point ? 0 : p - point - 1;
    value = static_cast<double>(scaled) /
            static_cast<double>(powersOfTen[decimals]);
    return stop;
  }
  bool converted = p != point && *point == ','
                       ? convertWithComma(start, stop, value)
                       : convert(start, stop, value);
  return converted ? stop : nullptr;
}

} // namespace

bool detail::longDigitsFit(const char *p, const char *end, bool hex) {
  uint64_t value = 0;
  return std::from_chars(p, end, value, hex ? 16 : 10).ec == std::errc();
}

const char *detail::scanVanishing(const char *p, const char *end,
                                  Conversion conversion, int64_t &value) {
  const char *digits = skipPadding(p, end, conversion);
  const char *stop = scanLoose(digits, end, conversion, value);
  if (stop != nullptr)
    if (const char *match = matchRewritten(p, stop, end, conversion, value))
      return match;
  value = 0;
  stop = matchRewritten(p, p, end, conversion, value);
  return stop != nullptr && !startsWithDigit(stop, end) ? stop : nullptr;
}

const char *detail::scanByRewriting(const char *p, const char *end,
                                    Conversion conversion, uint64_t &value) {
  const char *digits = skipPadding(p, end, conversion);
  if (positiveSign(conversion) == '+')
    consume(digits, end, "+");
  value = 0;
  const char *stop = digits;
  if (!isHex(conversion)) {
    stop = appendDigits(digits, end, value);
  } else if (conversion.letter != 'p' || !consume(stop, end, "(nil)")) {
    if (hasHexPrefix(conversion, 1))
      consumeHexPrefix(digits, end);
    stop = appendHexDigits(digits, end,
                           conversion.letter == 'X' ? LetterCase::Upper
                                                    : LetterCase::Lower,
                           value);
  }
  // A value that has wrapped prints as other digits.
  return matchRewritten(p, stop, end, conversion, value);
}

const char *detail::scanByRewriting(const char *p, const char *end,
                                    Conversion conversion, double &value) {
  const char *digits = skipPadding(p, end, conversion);
  bool negative = consumeSign(digits, end);
  const char *stop = nullptr;
  if (startsWithDigit(digits, end)) {
    stop = skipPrintedMagnitude(digits, end, conversion);
    if (!convert(digits, stop, value))
      return nullptr;
  } else {
    stop = scanNonFinite(digits, end, value);
    if (stop == nullptr || startsWithDigit(stop, end))
      return nullptr;
  }
  value = negative ? -value : value;
  return matchRewritten(p, stop, end, conversion, value);
}

const char *scanCanonical(const char *p, const char *end, Conversion conversion,
                          int64_t &value) {
  return scanField(p, end, conversion, value);
}

const char *scanCanonical(const char *p, const char *end, Conversion conversion,
                          uint64_t &value) {
  return scanField(p, end, conversion, value);
}

const char *scanCanonical(const char *p, const char *end, Conversion conversion,
                          double &value) {
  return scanField(p, end, conversion, value);
}

const char *scanLoose(const char *p, const char *end, Conversion /*conversion*/,
                      int64_t &value) {
  bool negative = consumeSign(p, end);
  uint64_t magnitude = 0;
  p = scanDecimal(p, end, magnitude);
  return applySign(magnitude, negative, value) ? p : nullptr;
}

const char *scanLoose(const char *p, const char *end, Conversion conversion,
                      uint64_t &value) {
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
