// Reads exactly what printf prints, under any conversion.

#include "tracegen/detail/ScanNumber.h"

#include "Values/NumberSyntax.h"

namespace tracegen {

using namespace detail;

namespace {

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

/// `%.0d`, which prints no digit for zero.
const char *scanVanishing(const char *p, const char *end, Conversion conversion,
                          int64_t &value) {
  const char *digits = skipPadding(p, end, conversion);
  const char *stop = scanLoose(digits, end, conversion, value);
  if (stop != nullptr)
    if (const char *match = matchRewritten(p, stop, end, conversion, value))
      return match;
  value = 0;
  stop = matchRewritten(p, p, end, conversion, value);
  return stop != nullptr && !startsWithDigit(stop, end) ? stop : nullptr;
}

template <typename T>
const char *scanGrouped(const char *p, const char *end, Conversion conversion,
                        T &value) {
  const char *stop =
      scanLoose(skipPadding(p, end, conversion), end, conversion, value);
  return stop ? matchRewritten(p, stop, end, conversion, value) : nullptr;
}

/// Reads a value, writes it, and compares.
const char *scanByRewriting(const char *p, const char *end,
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

const char *scanByRewriting(const char *p, const char *end,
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

/// The blanks and sign around a number's digits.
class FieldFrame {
public:
  FieldFrame(const char *start, const char *end, Conversion conversion)
      : start(start), end(end), number(start), conversion(conversion) {}

  /// Passes the leading blanks and the sign.
  const char *open(bool mayBeNegative) {
    char sign = positiveSign(conversion);
    const char *p = start;
    if (sign == ' ' ||
        (conversion.width > 1 && !conversion.has(Conversion::Left) &&
         !padsWithZeros(conversion)))
      p = skipByte(p, end, ' ');
    number = p;
    if (TRACEGEN_UNLIKELY(mayBeNegative && p != end && *p == '-')) {
      negative = true;
      return p + 1;
    }
    if (sign == '+')
      return p != end && *p == '+' ? p + 1 : nullptr;
    if (sign == ' ') {
      if (p == start)
        return nullptr;
      --number;
    }
    return p;
  }

  bool isNegative() const { return negative; }

  /// Whether [digits, stop) has just the leading zeros that printf gives it,
  /// in a number that goes on for `tail` more bytes.
  bool hasCanonicalZeros(const char *digits, const char *stop,
                         ptrdiff_t minimum, ptrdiff_t tail) const {
    if (padsWithZeros(conversion)) {
      ptrdiff_t room = conversion.width - (digits - number) - tail;
      minimum = room > minimum ? room : minimum;
    }
    ptrdiff_t count = stop - digits;
    return count == minimum || (count > minimum && *digits != '0');
  }

  /// Checks the padding of a number that ends at `p`, and passes it.
  const char *close(const char *p) const {
    if (conversion.width == 0)
      return number == start ? p : nullptr;
    ptrdiff_t padding = conversion.width - (p - number);
    padding = padding < 0 ? 0 : padding;
    if (!conversion.has(Conversion::Left))
      return number - start == padding ? p : nullptr;
    if (number != start || skipByte(p, end, ' ') - p < padding)
      return nullptr;
    return p + padding;
  }

private:
  const char *start;
  const char *end;
  /// Where the leading padding ends.
  const char *number;
  Conversion conversion;
  bool negative = false;
};

/// Reads the digits of an integer, of which there must be one, and the padding
/// after them.
const char *scanIntegerBody(const char *p, const char *end,
                            Conversion conversion, const FieldFrame &frame,
                            uint64_t &value) {
  bool hex = isHex(conversion);
  LetterCase letters =
      conversion.letter == 'X' ? LetterCase::Upper : LetterCase::Lower;
  uint64_t magnitude = 0;
  const char *stop = hex ? appendHexDigits(p, end, letters, magnitude)
                         : appendDigits(p, end, magnitude);
  int minimum = conversion.precision > 1 ? conversion.precision : 1;
  if (!frame.hasCanonicalZeros(p, stop, minimum, 0) || !digitsFit(p, stop, hex))
    return nullptr;
  value = magnitude;
  return frame.close(stop);
}

} // namespace

const char *scanCanonical(const char *start, const char *end,
                          Conversion conversion, int64_t &value) {
  if (conversion.has(Conversion::Grouped))
    return scanGrouped(start, end, conversion, value);
  if (conversion.precision == 0)
    return scanVanishing(start, end, conversion, value);
  conversion.letter = 'd';
  FieldFrame frame(start, end, conversion);
  const char *p = frame.open(true);
  if (p == nullptr)
    return nullptr;
  uint64_t magnitude = 0;
  p = scanIntegerBody(p, end, conversion, frame, magnitude);
  if (frame.isNegative() && magnitude == 0)
    return nullptr;
  return applySign(magnitude, frame.isNegative(), value) ? p : nullptr;
}

const char *scanCanonical(const char *start, const char *end,
                          Conversion conversion, uint64_t &value) {
  if (conversion.has(Conversion::Grouped))
    return scanGrouped(start, end, conversion, value);
  if (conversion.precision == 0 || positiveSign(conversion) != '\0')
    return scanByRewriting(start, end, conversion, value);
  FieldFrame frame(start, end, conversion);
  const char *p = frame.open(false);
  if (!hasHexPrefix(conversion, 1))
    return scanIntegerBody(p, end, conversion, frame, value);

  // Zero may be spelt `0` or `(nil)`, which is padded with blanks.
  if (TRACEGEN_UNLIKELY(
          !hasPrefix(p, end, conversion.letter == 'X' ? "0X" : "0x")))
    return p != end && (*p == '(' || *p == '0' || *p == ' ')
               ? scanByRewriting(start, end, conversion, value)
               : nullptr;
  p = scanIntegerBody(p + 2, end, conversion, frame, value);
  if (TRACEGEN_UNLIKELY(p != nullptr && value == 0))
    return scanByRewriting(start, end, conversion, value);
  return p;
}

const char *scanCanonical(const char *start, const char *end,
                          Conversion conversion, double &value) {
  if (conversion.has(Conversion::Grouped))
    return scanGrouped(start, end, conversion, value);
  int decimals = conversion.floatPrecision();
  if (conversion.letter != 'f' || conversion.has(Conversion::Alternate) ||
      conversion.has(Conversion::Plus) || conversion.has(Conversion::Space) ||
      decimals >= exactDigits || conversion.digits != 0)
    return scanByRewriting(start, end, conversion, value);

  FieldFrame frame(start, end, conversion);
  const char *digits = frame.open(true);
  int tail = decimals > 0 ? decimals + 1 : 0;
  uint64_t scaled = 0;
  const char *point = appendDigits(digits, end, scaled);
  if (TRACEGEN_UNLIKELY(point == digits ||
                        point - digits > exactDigits - decimals))
    return scanByRewriting(start, end, conversion, value);
  if (decimals > 0 && (point == end || *point != '.' ||
                       appendDigits(point + 1, end, scaled) - point != tail))
    return nullptr;
  if (!frame.hasCanonicalZeros(digits, point, 1, tail))
    return nullptr;

  double magnitude = unscale(scaled, decimals);
  value = frame.isNegative() ? -magnitude : magnitude;
  return frame.close(point + tail);
}

} // namespace tracegen
