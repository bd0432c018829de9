// The exact decimal digits of any finite double, with no locale and no heap.

#ifndef TRACEGEN_EMIT_DECIMAL_H
#define TRACEGEN_EMIT_DECIMAL_H

#include "Digits.h"

/// More than a conversion can ask for: the largest double has 309, and one with
/// a fraction has 16 before the 100 decimals.
#define TRACEGEN_MOST_DIGITS 320

/// d.ddd times 10^exponent, with no zeros at its end. Zero has no digits.
typedef struct {
  char digits[TRACEGEN_MOST_DIGITS + 32];
  int count;
  int exponent;
  /// Digits that are not all zeros were left out.
  bool has_more;
} tracegen_decimal;

TRACEGEN_FUNCTION char tracegen_digit_at(const tracegen_decimal *decimal,
                                         int index) {
  return (char)(index >= 0 && index < decimal->count ? decimal->digits[index]
                                                     : '0');
}

TRACEGEN_FUNCTION void tracegen_drop_last(tracegen_decimal *decimal,
                                          char digit) {
  while (decimal->count > 0 && decimal->digits[decimal->count - 1] == digit)
    --decimal->count;
}

/// Works out `mantissa` times 2^`power`, nine digits to a limb. Halving is
/// multiplying by five and moving the point.
TRACEGEN_OUTLINED void tracegen_expand(tracegen_decimal *decimal,
                                       uint64_t mantissa, int power) {
  const uint32_t base = 1000000000;
  uint32_t limbs[88];
  int size = 0;
  int left = power < 0 ? -power : power;
  char *out = decimal->digits;
  do
    limbs[size++] = (uint32_t)(mantissa % base);
  while (mantissa /= base);
  while (left > 0) {
    int step = left < 14 ? left : 14;
    uint64_t factor =
        power < 0 ? tracegen_power_of_ten(step) >> step : UINT64_C(1) << step;
    uint64_t carry = 0;
    int index = 0;
    for (; index < size || carry != 0; carry /= base) {
      carry += index < size ? limbs[index] * factor : 0;
      limbs[index++] = (uint32_t)(carry % base);
    }
    size = index;
    left -= step;
  }

  --size;
  out =
      tracegen_write_many(out, limbs[size], tracegen_count_digits(limbs[size]));
  decimal->exponent =
      (int)(out - decimal->digits) - 1 + 9 * size + (power < 0 ? power : 0);
  decimal->has_more = false;
  while (size-- > 0) {
    if (out - decimal->digits < TRACEGEN_MOST_DIGITS)
      out = tracegen_write_many(out, limbs[size], 9);
    else if (limbs[size] != 0)
      decimal->has_more = true;
  }
  decimal->count = (int)(out - decimal->digits);
  tracegen_drop_last(decimal, '0');
}

/// Twice the 18 digits that start at 10^`exponent`, plus one if more follow.
/// That keeps their order against any number that has only those digits.
TRACEGEN_FUNCTION uint64_t tracegen_leading(const tracegen_decimal *decimal,
                                            int exponent) {
  int count = 18 + decimal->exponent - exponent;
  uint64_t value = 0;
  int index = 0;
  for (; index < count; ++index)
    value = 10 * value + (uint64_t)(tracegen_digit_at(decimal, index) - '0');
  return 2 * value + (decimal->count > count || decimal->has_more ? 1 : 0);
}

/// Turns the exact digits into those of Java's Double.toString: the fewest, but
/// two at least, that lie between the midpoints to the neighbouring doubles.
TRACEGEN_OUTLINED void tracegen_shorten(tracegen_decimal *decimal,
                                        uint64_t mantissa, int power) {
  int exponent = decimal->exponent;
  bool starts_binade = mantissa == UINT64_C(1) << 52 && power > -1074;
  uint64_t exact = tracegen_leading(decimal, exponent);
  uint64_t unit = 2 * tracegen_power_of_ten(17);
  uint64_t lowest, highest, below, chosen;
  // A midpoint itself reads as the double whose mantissa is even.
  tracegen_expand(decimal, 4 * mantissa - (starts_binade ? 1 : 2), power - 2);
  lowest = tracegen_leading(decimal, exponent) + mantissa % 2;
  tracegen_expand(decimal, 4 * mantissa + 2, power - 2);
  highest = tracegen_leading(decimal, exponent) - mantissa % 2;
  do {
    unit /= 10;
    below = exact - exact % unit;
  } while (below < lowest && below + unit > highest);

  chosen = 2 * (exact - below) + below / unit % 2 > unit ? below + unit : below;
  if (chosen < lowest || chosen > highest)
    chosen = chosen == below ? below + unit : below;
  tracegen_expand(decimal, chosen / 2, 0);
  decimal->exponent += exponent - 17;
}

/// The digits that printf or String.format rounds, of a double's bits.
TRACEGEN_FUNCTION void tracegen_decimal_of(tracegen_decimal *decimal,
                                           uint64_t magnitude, bool is_java) {
  int biased = (int)(magnitude >> 52);
  int power = biased == 0 ? -1074 : biased - 1075;
  uint64_t hidden = UINT64_C(1) << 52;
  uint64_t mantissa = magnitude % hidden + (biased == 0 ? 0 : hidden);
  tracegen_expand(decimal, mantissa, magnitude == 0 ? 0 : power);
  if (is_java && magnitude != 0)
    tracegen_shorten(decimal, mantissa, power);
}

/// Keeps `kept` digits. C rounds a tie to even, and Java up.
TRACEGEN_FUNCTION void tracegen_round(tracegen_decimal *decimal, int kept,
                                      bool is_java) {
  char next = tracegen_digit_at(decimal, kept);
  bool is_tie = next == '5' && decimal->count == kept + 1 && !decimal->has_more;
  bool goes_up = is_tie && !is_java
                     ? tracegen_digit_at(decimal, kept - 1) % 2 != 0
                     : next >= '5';
  if (kept < decimal->count)
    decimal->count = kept < 0 ? 0 : kept;
  tracegen_drop_last(decimal, goes_up ? '9' : '0');
  if (goes_up && decimal->count > 0) {
    ++decimal->digits[decimal->count - 1];
  } else if (goes_up) {
    decimal->digits[decimal->count++] = '1';
    ++decimal->exponent;
  }
}

#endif // TRACEGEN_EMIT_DECIMAL_H
