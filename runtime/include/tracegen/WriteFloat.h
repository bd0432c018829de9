// Any finite double under `%f`, `%e` or `%g`, without sign or padding: the
// general path behind WriteNumber.h.

#ifndef TRACEGEN_WRITEFLOAT_H
#define TRACEGEN_WRITEFLOAT_H

#include "tracegen/Conversion.h"
#include "tracegen/WriteDigits.h"

#include <charconv>

namespace tracegen::detail {

/// The digits before the point of the largest double.
constexpr int maxWholeDigits = 309;

/// A magnitude as significant digits: d.ddd times 10^exponent.
class Decimal {
public:
  /// `value` correctly rounded to `significant` digits.
  static Decimal exact(double value, int significant) {
    Decimal result;
    result.split(std::to_chars(result.digits, result.digits + capacity, value,
                               std::chars_format::scientific, significant - 1)
                     .ptr);
    return result;
  }

  /// The digits of Java's Double.toString: the fewest that identify `value`,
  /// but two at least.
  static Decimal shortest(double value) {
    Decimal result;
    result.split(std::to_chars(result.digits, result.digits + capacity, value,
                               std::chars_format::scientific)
                     .ptr);
    return result.count == 1 ? exact(value, 2) : result;
  }

  int getExponent() const { return exponent; }

  /// The digits that are left without trailing zeros; one at least.
  int countSignificant() const {
    int significant = count;
    while (significant > 1 && digits[significant - 1] == '0')
      --significant;
    return significant;
  }

  void roundHalfUp(int significant) {
    if (significant >= count)
      return;
    bool up = significant >= 0 && digits[significant] >= '5';
    count = significant < 0 ? 0 : significant;
    if (!up)
      return;
    while (count > 0 && digits[count - 1] == '9')
      --count;
    if (count > 0) {
      ++digits[count - 1];
    } else {
      digits[count++] = '1';
      ++exponent;
    }
  }

  char *writeFixed(char *out, int decimals, bool forcePoint) const {
    if (exponent < 0)
      *out++ = '0';
    for (int index = 0; index <= exponent; ++index)
      *out++ = digitAt(index);
    return writeFraction(out, exponent + 1, decimals, forcePoint);
  }

  char *writeScientific(char *out, int decimals, bool forcePoint) const {
    *out++ = digitAt(0);
    out = writeFraction(out, 1, decimals, forcePoint);
    *out++ = 'e';
    *out++ = exponent < 0 ? '-' : '+';
    int magnitude = exponent < 0 ? -exponent : exponent;
    return writeSpread(out, spreadDigits(static_cast<uint64_t>(magnitude)), 2);
  }

private:
  /// Turns the text d.ddde+xx in `digits` into digits and an exponent.
  void split(const char *end) {
    const char *p = digits;
    for (; *p != 'e'; ++p)
      if (*p != '.')
        digits[count++] = *p;
    std::from_chars(p + (p[1] == '+' ? 2 : 1), end, exponent);
  }

  char digitAt(int index) const {
    return index >= 0 && index < count ? digits[index] : '0';
  }

  char *writeFraction(char *out, int first, int decimals,
                      bool forcePoint) const {
    if (decimals > 0 || forcePoint)
      *out++ = '.';
    for (int index = 0; index < decimals; ++index)
      *out++ = digitAt(first + index);
    return out;
  }

  static constexpr int capacity = Conversion::maxPrecision + 8;
  char digits[capacity] = {};
  int count = 0;
  int exponent = 0;
};

/// C rounds the exact value, ties to even; Java rounds the shortest digits
/// half up.
inline Decimal roundToDigits(double value, int significant, PrintfStyle style) {
  if (style == PrintfStyle::C)
    return Decimal::exact(value, significant);
  Decimal decimal = Decimal::shortest(value);
  decimal.roundHalfUp(significant);
  return decimal;
}

inline char *writeFixedMagnitude(char *out, Conversion conversion,
                                 double value) {
  int decimals = conversion.floatPrecision();
  bool forcePoint = conversion.has(Conversion::Alternate);
  if (conversion.style == PrintfStyle::Java) {
    Decimal decimal = Decimal::shortest(value);
    decimal.roundHalfUp(decimal.getExponent() + 1 + decimals);
    return decimal.writeFixed(out, decimals, forcePoint);
  }
  out = std::to_chars(out, out + maxWholeDigits + 1 + decimals, value,
                      std::chars_format::fixed, decimals)
            .ptr;
  if (decimals == 0 && forcePoint)
    *out++ = '.';
  return out;
}

inline char *writeMagnitude(char *out, Conversion conversion, double value) {
  if (conversion.letter == 'f')
    return writeFixedMagnitude(out, conversion, value);

  int precision = conversion.floatPrecision();
  bool alternate = conversion.has(Conversion::Alternate);
  if (conversion.letter == 'e')
    return roundToDigits(value, precision + 1, conversion.style)
        .writeScientific(out, precision, alternate);

  precision = precision == 0 ? 1 : precision;
  Decimal decimal = roundToDigits(value, precision, conversion.style);
  bool keepZeros = alternate || conversion.style == PrintfStyle::Java;
  int decimals = (keepZeros ? precision : decimal.countSignificant()) - 1;
  int exponent = decimal.getExponent();
  if (exponent < -4 || exponent >= precision)
    return decimal.writeScientific(out, decimals, alternate);
  return decimal.writeFixed(out, decimals - exponent, alternate);
}

} // namespace tracegen::detail

#endif // TRACEGEN_WRITEFLOAT_H
