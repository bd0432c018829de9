// printf's conversions. The inlined functions take usual numbers straight into
// the line's slack, and leave the rest to those named `any`.

#ifndef TRACEGEN_EMIT_NUMBER_H
#define TRACEGEN_EMIT_NUMBER_H

#include "Decimal.h"
#include "Text.h"

enum {
  TRACEGEN_LEFT = 1,
  TRACEGEN_PLUS = 2,
  TRACEGEN_SPACE = 4,
  TRACEGEN_ALTERNATE = 8,
  TRACEGEN_ZERO = 16,
  TRACEGEN_GROUPED = 32,
  /// Follows String.format instead of glibc.
  TRACEGEN_JAVA = 64
};

typedef struct {
  char letter;
  int flags;
  int width;
  /// Negative for an integer that has none.
  int precision;
} tracegen_conversion;

/// What stands before the digits of a signed number, or NUL.
TRACEGEN_INLINED char tracegen_sign(int flags, bool negative) {
  return (char)(negative                 ? '-'
                : flags & TRACEGEN_PLUS  ? '+'
                : flags & TRACEGEN_SPACE ? ' '
                                         : '\0');
}

/// The signed value of the lowest `bits` bits.
TRACEGEN_INLINED int64_t tracegen_narrow(int64_t value, int bits) {
  int64_t sign = INT64_C(1) << (bits - 1);
  return (value & (sign - 1)) - (value & sign);
}

/// Where `long` or a pointer has 32 bits, undoes its widening with a sign.
TRACEGEN_INLINED uint64_t tracegen_unwiden(uint64_t value, size_t size) {
  return size == 4 && value >= UINT64_C(0xffffffff80000000) ? value & 0xffffffff
                                                            : value;
}

/// Groups the thousands of the digits from `body` on, and pads from `start`.
TRACEGEN_OUTLINED char *tracegen_put_width(char *out, char *end, char *start,
                                           char *body, int flags, int width) {
  char *place = body;
  if (out >= end)
    return end;
  while ((flags & TRACEGEN_GROUPED) && place < out && *place >= '0' &&
         *place <= '9')
    ++place;
  for (; place - body > 3; place -= 3)
    out = tracegen_put_at(out, end, place - 3, ',', 1);
  if ((flags & TRACEGEN_ZERO) && out - start < width)
    return tracegen_put_at(out, end, body, '0',
                           (uint64_t)(width - (out - start)));
  return tracegen_put_padding(out, end, start, width,
                              (flags & TRACEGEN_LEFT) != 0, false);
}

/// Writes up to 32 copies of a byte, or none if `count` is negative.
TRACEGEN_INLINED char *tracegen_write_fill(char *out, char byte, int count) {
  memset(out, byte, 32);
  return out + (count < 0 ? 0 : count);
}

TRACEGEN_INLINED bool tracegen_is_usual(const tracegen_conversion *how) {
  return how->width <= 32 && how->precision <= 15 &&
         !(how->flags & TRACEGEN_GROUPED);
}

/// Writes what precedes `size` bytes of digits: blanks, sign, 0x and zeros.
TRACEGEN_INLINED char *tracegen_write_opening(char *out,
                                              const tracegen_conversion *how,
                                              char sign, char base, int size) {
  int padding = how->width - size - (sign ? 1 : 0) - (base ? 2 : 0);
  if (how->width > 0 && !(how->flags & (TRACEGEN_LEFT | TRACEGEN_ZERO)))
    out = tracegen_write_fill(out, ' ', padding);
  if (TRACEGEN_RARELY(sign))
    *out++ = sign;
  if (base) {
    *out++ = '0';
    *out++ = base;
  }
  return how->flags & TRACEGEN_ZERO ? tracegen_write_fill(out, '0', padding)
                                    : out;
}

TRACEGEN_INLINED char *tracegen_write_closing(char *out, const char *start,
                                              const tracegen_conversion *how) {
  return how->flags & TRACEGEN_LEFT
             ? tracegen_write_fill(out, ' ', how->width - (int)(out - start))
             : out;
}

/// The `x` or `X` of the 0x before a number, or NUL.
TRACEGEN_INLINED char tracegen_base_of(const tracegen_conversion *how,
                                       uint64_t value) {
  bool is_marked = how->letter != 'o' && (how->flags & TRACEGEN_ALTERNATE) &&
                   (value != 0 || (how->flags & TRACEGEN_JAVA));
  return (char)(how->letter == 'p' ? 'x' : is_marked ? how->letter : '\0');
}

TRACEGEN_INLINED int tracegen_count_in_base(char letter, uint64_t value) {
  if (letter == 'd' || letter == 'u')
    return tracegen_count_digits(value);
  return letter == 'o' ? (tracegen_count_bits(value) + 2) / 3
                       : (tracegen_count_bits(value) + 3) / 4;
}

TRACEGEN_INLINED char *tracegen_write_in_base(char *out, char letter,
                                              uint64_t value, int count) {
  if (letter == 'd' || letter == 'u')
    return tracegen_write_decimal(out, value, count);
  return letter == 'o' ? tracegen_write_bits(out, value, count, 3, "01234567")
                       : tracegen_write_hex(out, value, count, letter == 'X');
}

TRACEGEN_OUTLINED char *tracegen_put_any_integer(char *out, char *end,
                                                 const tracegen_conversion *how,
                                                 char sign, uint64_t value) {
  char *start = out;
  char *body;
  char base[2] = {'0', tracegen_base_of(how, value)};
  int count = value == 0 && how->precision == 0
                  ? 0
                  : tracegen_count_in_base(how->letter, value);
  int zeros = how->precision > count ? how->precision - count : 0;
  if (how->letter == 'p' && value == 0)
    return tracegen_put_width(tracegen_put_string(out, end, "(nil)"), end,
                              start, start, how->flags, how->width);
  if (how->letter == 'o' && (how->flags & TRACEGEN_ALTERNATE) && zeros == 0 &&
      (value != 0 || count == 0 || (how->flags & TRACEGEN_JAVA)))
    zeros = 1;
  out = tracegen_put_bytes(out, end, &sign, sign ? 1 : 0);
  body = tracegen_put_bytes(out, end, base, base[1] ? 2 : 0);
  out = tracegen_put_at(body, end, body, '0', (uint64_t)zeros);
  if (out < end && count > 0)
    out = tracegen_write_in_base(out, how->letter, value, count);
  return tracegen_put_width(out, end, start, body, how->flags, how->width);
}

TRACEGEN_INLINED char *tracegen_put_integer(char *out, char *end,
                                            const tracegen_conversion *how,
                                            char sign, uint64_t value) {
  char *start = out;
  int count = tracegen_count_in_base(how->letter, value);
  if (TRACEGEN_RARELY(
          out >= end || !tracegen_is_usual(how) || how->letter == 'o' ||
          (value == 0 && (how->letter == 'p' || how->precision == 0))))
    return tracegen_put_any_integer(out, end, how, sign, value);
  if (how->precision > count)
    count = how->precision;
  out = tracegen_write_opening(out, how, sign, tracegen_base_of(how, value),
                               count);
  out = tracegen_write_in_base(out, how->letter, value, count);
  return tracegen_write_closing(out, start, how);
}

TRACEGEN_INLINED char *tracegen_put_unsigned(char *out, char *end,
                                             const tracegen_conversion *how,
                                             uint64_t value) {
  return tracegen_put_integer(out, end, how, '\0', value);
}

TRACEGEN_INLINED char *tracegen_put_signed(char *out, char *end,
                                           const tracegen_conversion *how,
                                           int64_t value) {
  return tracegen_put_integer(
      out, end, how, tracegen_sign(how->flags, value < 0),
      value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

/// Doubles are classified by their bits, which holds under -ffast-math too.
TRACEGEN_INLINED uint64_t tracegen_bits_of(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

/// Puts the digits, with the point after the one at index `units`.
TRACEGEN_FUNCTION char *tracegen_put_digits(char *out, char *end,
                                            const tracegen_decimal *decimal,
                                            int units, int decimals,
                                            bool needs_point) {
  int index = units < 0 ? units : 0;
  for (; index <= units + decimals && out < end; ++index) {
    *out++ = tracegen_digit_at(decimal, index);
    if (index == units && (decimals > 0 || needs_point))
      *out++ = '.';
  }
  return out;
}

TRACEGEN_FUNCTION char *tracegen_put_magnitude(char *out, char *end,
                                               const tracegen_conversion *how,
                                               uint64_t magnitude) {
  bool is_java = (how->flags & TRACEGEN_JAVA) != 0;
  bool alternate = (how->flags & TRACEGEN_ALTERNATE) != 0;
  bool scientific = how->letter == 'e';
  int decimals = how->precision;
  int exponent;
  tracegen_decimal decimal;
  tracegen_decimal_of(&decimal, magnitude, is_java);
  if (how->letter == 'g') {
    int kept = decimals == 0 ? 1 : decimals;
    tracegen_round(&decimal, kept, is_java);
    scientific = decimal.exponent < -4 || decimal.exponent >= kept;
    decimals = (alternate || is_java ? kept : decimal.count) - 1 -
               (scientific ? 0 : decimal.exponent);
    decimals = decimals < 0 ? 0 : decimals;
  } else {
    tracegen_round(&decimal, (scientific ? 0 : decimal.exponent) + 1 + decimals,
                   is_java);
  }

  exponent = decimal.exponent;
  out = tracegen_put_digits(out, end, &decimal, scientific ? 0 : exponent,
                            decimals, alternate);
  if (!scientific || out >= end)
    return out;
  *out++ = 'e';
  *out++ = exponent < 0 ? '-' : '+';
  exponent = exponent < 0 ? -exponent : exponent;
  return tracegen_write_many(out, (uint64_t)exponent, exponent < 100 ? 2 : 3);
}

TRACEGEN_OUTLINED char *tracegen_put_any_float(char *out, char *end,
                                               const tracegen_conversion *how,
                                               double value) {
  const uint64_t infinity = UINT64_C(0x7ff) << 52;
  uint64_t bits = tracegen_bits_of(value);
  uint64_t magnitude = bits << 1 >> 1;
  bool is_java = (how->flags & TRACEGEN_JAVA) != 0;
  char sign = tracegen_sign(how->flags, bits != magnitude);
  char *body = tracegen_put_bytes(
      out, end, &sign, sign && !(is_java && magnitude > infinity) ? 1 : 0);
  const char *word = magnitude > infinity ? (is_java ? "NaN" : "nan")
                                          : (is_java ? "Infinity" : "inf");
  if (magnitude >= infinity)
    return tracegen_put_width(tracegen_put_string(body, end, word), end, out,
                              body, how->flags & TRACEGEN_LEFT, how->width);
  return tracegen_put_width(tracegen_put_magnitude(body, end, how, magnitude),
                            end, out, body, how->flags, how->width);
}

/// A usual `%f` is scaled to an integer with ten binary places to spare. Below
/// 2^52, that is within one of those places of both the exact value and its
/// shortest digits, so its error matters only that near a tie.
TRACEGEN_INLINED char *tracegen_put_float(char *out, char *end,
                                          const tracegen_conversion *how,
                                          double value) {
  char *start = out;
  int decimals = how->precision;
  int count;
  uint64_t bits, scaled;
  double product;
  if (TRACEGEN_RARELY(out >= end || how->letter != 'f' ||
                      !tracegen_is_usual(how) ||
                      (how->flags & TRACEGEN_ALTERNATE)))
    return tracegen_put_any_float(out, end, how, value);
  product = value * (double)(int64_t)(tracegen_power_of_ten(decimals) * 1024);
  bits = tracegen_bits_of(product);
  // A NaN has larger bits still.
  if (TRACEGEN_RARELY(bits << 1 >= (uint64_t)(1023 + 52) << 53))
    return tracegen_put_any_float(out, end, how, value);
  scaled = (uint64_t)(int64_t)product;
  scaled = (TRACEGEN_RARELY(bits >> 63) ? 0 - scaled : scaled) + 513;
  if (TRACEGEN_RARELY(scaled % 1024 <= 1))
    return tracegen_put_any_float(out, end, how, value);
  scaled /= 1024;

  count = tracegen_count_digits(scaled);
  if (decimals > 0)
    count = (count > decimals ? count : decimals + 1) + 1;
  out = tracegen_write_opening(
      out, how, tracegen_sign(how->flags, bits >> 63 != 0), '\0', count);
  return tracegen_write_closing(tracegen_write_scaled(out, scaled, decimals),
                                start, how);
}

/// `%f` with the fewest decimals, up to its own, that show `digits` digits.
TRACEGEN_OUTLINED char *tracegen_put_fitted(char *out, char *end,
                                            const tracegen_conversion *how,
                                            double value, int digits) {
  // What is just short of the power of ten has the digits once it is rounded.
  double enough = (double)tracegen_power_of_ten(digits - 1) - 0.05;
  double scaled = value < 0 ? -value : value;
  tracegen_conversion fitted = *how;
  for (fitted.precision = 0;
       scaled > 0 && scaled < enough && fitted.precision < how->precision;
       scaled *= 10)
    ++fitted.precision;
  return tracegen_put_float(out, end, &fitted, value);
}

/// A derived column's value.
TRACEGEN_FUNCTION double tracegen_percent_of(double part, double total) {
  return tracegen_bits_of(total) << 1 == 0 ? 0 : part * 100 / total;
}

#endif // TRACEGEN_EMIT_NUMBER_H
