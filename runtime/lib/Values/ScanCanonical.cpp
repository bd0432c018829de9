// Reads exactly what printf prints, under any conversion. The common ones have
// code of their own. Any other is read by its syntax, written, and compared.

#include "tracegen/detail/ScanNumber.h"

#include "Support/Blanks.h"
#include "Values/NumberValue.h"
#include "tracegen/WriteNumber.h"
#include "tracegen/detail/NumberSyntax.h"
#include "tracegen/detail/Search.h"

#include <algorithm>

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

template <typename T>
const char *scanByRewriting(const char *p, const char *end,
                            Conversion conversion, T &value) {
  NumberSyntax syntax(conversion, NumberSyntax::Spellings::Printed);
  const char *number = skipPadding(p, end, conversion);
  const char *stop = syntax.scan(number, end);
  if (stop && convertNumber(between(number, stop), conversion, value))
    if (const char *match = matchRewritten(p, stop, end, conversion, value))
      return match;
  if (!syntax.accepts({}))
    return nullptr;
  // `%.0d` prints no digit for zero.
  value = 0;
  stop = matchRewritten(p, p, end, conversion, value);
  return stop && (stop == end || !isDigit(*stop)) ? stop : nullptr;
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
  bool mayHaveWrapped = stop - p > (hex ? 16 : 19);
  if (!frame.hasCanonicalZeros(p, stop, minimum, 0) ||
      (mayHaveWrapped && !convertNumber(between(p, stop), conversion, value)))
    return nullptr;
  value = magnitude;
  return frame.close(stop);
}

/// Reads a number with `digits`, first as a `%f` with the decimals that it
/// shows.
const char *scanFitted(const char *start, const char *end,
                       Conversion conversion, double &value) {
  uint64_t unused = 0;
  const char *point = appendDigits(start, end, unused);
  ptrdiff_t shown = point != end && *point == '.'
                        ? appendDigits(point + 1, end, unused) - point - 1
                        : 0;
  if (point != start && shown <= conversion.floatPrecision()) {
    Conversion plain = {'f', 0, 0, static_cast<int16_t>(shown),
                        conversion.style};
    if (const char *stop = scanCanonical(start, end, plain, value);
        stop && conversion.fittedTo(value) == plain)
      return stop;
  }
  return scanByRewriting(start, end, conversion, value);
}

} // namespace

const char *scanCanonical(const char *start, const char *end,
                          Conversion conversion, int64_t &value) {
  if (conversion.has(Conversion::Grouped) || conversion.precision == 0)
    return scanByRewriting(start, end, conversion, value);
  conversion.letter = 'd';
  FieldFrame frame(start, end, conversion);
  const char *p = frame.open(true);
  if (p == nullptr)
    return nullptr;
  uint64_t magnitude = 0;
  p = scanIntegerBody(p, end, conversion, frame, magnitude);
  if (frame.isNegative() && magnitude == 0)
    return nullptr;
  value = static_cast<int64_t>(frame.isNegative() ? 0 - magnitude : magnitude);
  return magnitude <= (frame.isNegative() ? signBit : signBit - 1) ? p
                                                                   : nullptr;
}

const char *scanCanonical(const char *start, const char *end,
                          Conversion conversion, uint64_t &value) {
  if ((conversion.letter != 'u' && !isHex(conversion)) ||
      conversion.has(Conversion::Grouped) || conversion.precision == 0 ||
      positiveSign(conversion) != '\0')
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
  if (conversion.digits != 0)
    return scanFitted(start, end, conversion, value);
  int decimals = conversion.floatPrecision();
  if (conversion.letter != 'f' || conversion.has(Conversion::Alternate) ||
      conversion.has(Conversion::Grouped) || conversion.has(Conversion::Plus) ||
      conversion.has(Conversion::Space) || decimals >= exactDigits)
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
