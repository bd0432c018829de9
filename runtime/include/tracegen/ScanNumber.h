// Reads the numbers that WriteNumber.h writes, and their other spellings.
//
// A scanner returns the end of what it read, or null, and then `value` is
// unspecified. It never reads from `end` on, and fails on overflow.

#ifndef TRACEGEN_SCANNUMBER_H
#define TRACEGEN_SCANNUMBER_H

#include "tracegen/Conversion.h"
#include "tracegen/ScanDigits.h"
#include "tracegen/Search.h"
#include "tracegen/WriteNumber.h"

#include <limits>

namespace tracegen {

/// Reads exactly what `writeNumber` prints for `value`, padding included. Fails
/// if another digit of the number's base and letter case follows it.
const char *scanCanonical(const char *p, const char *end, Conversion conversion,
                          int64_t &value);
const char *scanCanonical(const char *p, const char *end, Conversion conversion,
                          uint64_t &value);
const char *scanCanonical(const char *p, const char *end, Conversion conversion,
                          double &value);

/// Reads any spelling of a value, with all its digits and no blanks: a `+`,
/// leading zeros, either letter case; for `%p` also `0x0`, and 8 or 16 digits
/// with no `0x`, as Windows prints it.
///
/// A float may have any number of decimals and an exponent, or be nan or inf as
/// a whole word in C's or Java's spelling. A point is part of it only between
/// two digits. So is a comma, but under `%f` only if exactly the conversion's
/// decimals follow: `1,234` is 1 and some text under `%.0f` or `%.1f`.
const char *scanLoose(const char *p, const char *end, Conversion conversion,
                      int64_t &value);
const char *scanLoose(const char *p, const char *end, Conversion conversion,
                      uint64_t &value);
const char *scanLoose(const char *p, const char *end, Conversion conversion,
                      double &value);

namespace detail {

/// `scanCanonical` for any text: reads a value, writes it, and compares.
const char *scanByRewriting(const char *p, const char *end,
                            Conversion conversion, uint64_t &value);
const char *scanByRewriting(const char *p, const char *end,
                            Conversion conversion, double &value);

/// The blanks and sign around a number's digits.
class FieldFrame {
public:
  TRACEGEN_FOLD FieldFrame(const char *start, const char *end,
                           Conversion conversion)
      : start(start), end(end), number(start), conversion(conversion) {}

  /// Passes the leading blanks and the sign.
  TRACEGEN_FOLD const char *open(bool mayBeNegative) {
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
  TRACEGEN_FOLD bool hasCanonicalZeros(const char *digits, const char *stop,
                                       ptrdiff_t minimum,
                                       ptrdiff_t tail) const {
    if (padsWithZeros(conversion)) {
      ptrdiff_t room = conversion.width - (digits - number) - tail;
      minimum = room > minimum ? room : minimum;
    }
    ptrdiff_t count = stop - digits;
    if (TRACEGEN_UNLIKELY(count < minimum))
      return false;
    // One comparison, since whether a number is short is hard to predict.
    return static_cast<int>(*digits == '0') <=
           static_cast<int>(count == minimum);
  }

  /// Checks the padding of a number that ends at `p`, and passes it.
  TRACEGEN_FOLD const char *close(const char *p) const {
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

inline bool applySign(uint64_t magnitude, bool negative, int64_t &value) {
  value = static_cast<int64_t>(negative ? 0 - magnitude : magnitude);
  return magnitude <= (negative ? signBit : signBit - 1);
}

/// Reads the digits of an integer, of which there must be one, and the padding
/// after them.
TRACEGEN_FOLD const char *scanIntegerBody(const char *p, const char *end,
                                          Conversion conversion,
                                          const FieldFrame &frame,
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

/// `%.0d`, which prints no digit for zero.
const char *scanVanishing(const char *p, const char *end, Conversion conversion,
                          int64_t &value);

TRACEGEN_FOLD const char *scanField(const char *start, const char *end,
                                    Conversion conversion, int64_t &value) {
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

TRACEGEN_FOLD const char *scanField(const char *start, const char *end,
                                    Conversion conversion, uint64_t &value) {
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

/// Any decimal of this many digits survives the trip through a double.
constexpr int exactDigits = std::numeric_limits<double>::digits10;

/// Reads digits, a point and `decimals` digits as one integer, if they and the
/// byte after them lie in one word. Returns the digits before the point, or 0.
TRACEGEN_FOLD int scanShortFixed(uint64_t text, int decimals,
                                 uint64_t &scaled) {
  constexpr int maxDecimals = 5;
  if (decimals == 0 || decimals > maxDecimals)
    return 0;
  uint64_t stops = nonDigits(text);
  uint64_t laterStops = stops & (stops - 1);
  if (laterStops == 0)
    return 0;
  int whole = firstSetByte(stops);
  int length = firstSetByte(laterStops);
  if (length != whole + 1 + decimals ||
      static_cast<char>(text >> 8 * whole) != '.')
    return 0;
  text <<= 64 - 8 * length;
  uint64_t fraction = ~uint64_t{0} << (64 - 8 * decimals);
  scaled = gatherDigits((text & fraction) | (text << 8 & ~fraction));
  return whole;
}

TRACEGEN_FOLD const char *scanField(const char *start, const char *end,
                                    Conversion conversion, double &value) {
  int decimals = conversion.floatPrecision();
  if (conversion.letter != 'f' || conversion.has(Conversion::Alternate) ||
      conversion.has(Conversion::Plus) || conversion.has(Conversion::Space) ||
      decimals >= exactDigits || conversion.digits != 0)
    return scanByRewriting(start, end, conversion, value);

  FieldFrame frame(start, end, conversion);
  const char *digits = frame.open(true);
  int tail = decimals > 0 ? decimals + 1 : 0;
  uint64_t scaled = 0;
  const char *point =
      digits + scanShortFixed(loadWord(digits, end), decimals, scaled);
  if (point == digits) {
    scaled = 0;
    point = appendDigits(digits, end, scaled);
    if (TRACEGEN_UNLIKELY(point == digits ||
                          point - digits > exactDigits - decimals))
      return scanByRewriting(start, end, conversion, value);
    if (decimals > 0 && (point == end || *point != '.' ||
                         appendDigits(point + 1, end, scaled) - point != tail))
      return nullptr;
  }
  if (!frame.hasCanonicalZeros(digits, point, 1, tail))
    return nullptr;

  // Both operands are exact, so the quotient is correctly rounded.
  double magnitude =
      static_cast<double>(static_cast<int64_t>(scaled)) /
      static_cast<double>(static_cast<int64_t>(powersOfTen[decimals]));
  value = frame.isNegative() ? -magnitude : magnitude;
  return frame.close(point + tail);
}

} // namespace detail

/// `scanCanonical`, specialised. Generated parsers share one copy for each
/// conversion, which keeps them small and quick to compile.
template <Conversion C, typename T>
[[gnu::noinline]] const char *scanCanonical(const char *p, const char *end,
                                            T &value) {
  return detail::scanField(p, end, C, value);
}

} // namespace tracegen

#endif // TRACEGEN_SCANNUMBER_H
