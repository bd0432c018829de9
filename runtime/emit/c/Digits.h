// The digits of an integer, many at a time. A function named `write` returns
// the end of its text, and may scribble on the 16 bytes that follow.

#ifndef TRACEGEN_EMIT_DIGITS_H
#define TRACEGEN_EMIT_DIGITS_H

#include "Host.h"

/// Stores eight bytes, the lowest first.
TRACEGEN_INLINED void tracegen_store(char *out, uint64_t word) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  word = __builtin_bswap64(word);
#endif
  memcpy(out, &word, sizeof word);
}

/// Zero has one bit.
TRACEGEN_INLINED int tracegen_count_bits(uint64_t value) {
#ifdef __GNUC__
  return 64 - __builtin_clzll(value | 1);
#else
  int count = 1;
  while (value >>= 1)
    ++count;
  return count;
#endif
}

TRACEGEN_INLINED uint64_t tracegen_power_of_ten(int exponent) {
#define TRACEGEN_FIVE(n) n, n * 10, n * 100, n * 1000, n * 10000
  static const uint64_t powers[] = {TRACEGEN_FIVE(UINT64_C(1)),
                                    TRACEGEN_FIVE(UINT64_C(100000)),
                                    TRACEGEN_FIVE(UINT64_C(10000000000)),
                                    TRACEGEN_FIVE(UINT64_C(1000000000000000))};
#undef TRACEGEN_FIVE
  return powers[exponent];
}

TRACEGEN_INLINED int tracegen_count_digits(uint64_t value) {
  // 1233 / 4096 is log10(2).
  int fewest = tracegen_count_bits(value) * 1233 >> 12;
  return fewest + ((value | 1) >= tracegen_power_of_ten(fewest) ? 1 : 0);
}

/// The three digits of a number below 1000, the first lowest; and above them,
/// the bits that its leading zeros take.
TRACEGEN_INLINED uint32_t tracegen_three_digits(uint32_t value) {
// clang-format off
#define TRACEGEN_1(a, b, c) (0x303030 + a + (b << 8) + (c << 16) + ((a ? 0 : b ? 8 : 16) << 24))
#define TRACEGEN_10(a, b) \
  TRACEGEN_1(a, b, 0), TRACEGEN_1(a, b, 1), TRACEGEN_1(a, b, 2), TRACEGEN_1(a, b, 3), TRACEGEN_1(a, b, 4), \
  TRACEGEN_1(a, b, 5), TRACEGEN_1(a, b, 6), TRACEGEN_1(a, b, 7), TRACEGEN_1(a, b, 8), TRACEGEN_1(a, b, 9)
#define TRACEGEN_100(a) \
  TRACEGEN_10(a, 0), TRACEGEN_10(a, 1), TRACEGEN_10(a, 2), TRACEGEN_10(a, 3), TRACEGEN_10(a, 4), \
  TRACEGEN_10(a, 5), TRACEGEN_10(a, 6), TRACEGEN_10(a, 7), TRACEGEN_10(a, 8), TRACEGEN_10(a, 9)
  static const uint32_t table[1000] = {
      TRACEGEN_100(0), TRACEGEN_100(1), TRACEGEN_100(2), TRACEGEN_100(3), TRACEGEN_100(4),
      TRACEGEN_100(5), TRACEGEN_100(6), TRACEGEN_100(7), TRACEGEN_100(8), TRACEGEN_100(9)};
// clang-format on
#undef TRACEGEN_1
#undef TRACEGEN_10
#undef TRACEGEN_100
  return table[value];
}

/// Writes the last `count` digits, from 1 to 8, of a value below 10^8.
TRACEGEN_INLINED char *tracegen_write_last(char *out, uint32_t value,
                                           int count) {
  uint32_t thousands = value / 1000;
  uint32_t millions = value / 1000000;
  uint64_t high = tracegen_three_digits(millions) >> 8 & 0xffff;
  uint64_t middle = tracegen_three_digits(thousands - 1000 * millions);
  uint64_t low = tracegen_three_digits(value - 1000 * thousands);
  tracegen_store(out, (high | (middle & 0xffffff) << 16 | low << 40) >>
                          8 * (8 - count));
  return out + count;
}

/// Writes a value that has no more than `count` digits as that many, up to 24.
TRACEGEN_OUTLINED char *tracegen_write_many(char *out, uint64_t value,
                                            int count) {
  const uint64_t eight = 100000000;
  if (count > 16) {
    out =
        tracegen_write_last(out, (uint32_t)(value / eight / eight), count - 16);
    value %= eight * eight;
    count = 16;
  }
  if (count > 8) {
    out = tracegen_write_last(out, (uint32_t)(value / eight), count - 8);
    value %= eight;
    count = 8;
  }
  return tracegen_write_last(out, (uint32_t)value, count);
}

TRACEGEN_INLINED char *tracegen_write_decimal(char *out, uint64_t value,
                                              int count) {
  return count > 8 ? tracegen_write_many(out, value, count)
                   : tracegen_write_last(out, (uint32_t)value, count);
}

/// Writes `value` / 10^`decimals`, with up to 15 decimals.
TRACEGEN_INLINED char *tracegen_write_scaled(char *out, uint64_t value,
                                             int decimals) {
  uint64_t scale = tracegen_power_of_ten(decimals);
  if (decimals == 0)
    return tracegen_write_decimal(out, value, tracegen_count_digits(value));
  if (decimals <= 3 && !TRACEGEN_RARELY(value >= 1000 * scale)) {
    uint32_t units = (uint32_t)value / (uint32_t)scale;
    uint64_t whole = tracegen_three_digits(units);
    uint64_t fraction =
        tracegen_three_digits((uint32_t)value - units * (uint32_t)scale) >>
        8 * (3 - decimals);
    uint64_t zeros = whole >> 24;
    tracegen_store(out,
                   ((whole & 0xffffff) | '.' << 24 | fraction << 32) >> zeros);
    return out + 4 + decimals - zeros / 8;
  }
  out = tracegen_write_many(out, value / scale,
                            tracegen_count_digits(value / scale));
  *out = '.';
  return tracegen_write_decimal(out + 1, value % scale, decimals);
}

/// Writes the last `count` digits in base 2^`bits`.
TRACEGEN_FUNCTION char *tracegen_write_bits(char *out, uint64_t value,
                                            int count, int bits,
                                            const char *digits) {
  while (count-- > 0)
    *out++ = digits[value >> bits * count & ((1U << bits) - 1)];
  return out;
}

/// Writes the last `count` hexadecimal digits, from 1 to 16: all at once, where
/// there are vectors.
TRACEGEN_INLINED char *tracegen_write_hex(char *out, uint64_t value, int count,
                                          bool upper_case) {
#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON))
  typedef uint64_t tracegen_words __attribute__((vector_size(16)));
  typedef int8_t tracegen_digits __attribute__((vector_size(16)));
  uint64_t reversed = __builtin_bswap64(value << 4 * (16 - count));
  int8_t to_letter = upper_case ? 'A' - '9' - 1 : 'a' - '9' - 1;
  tracegen_words words = {reversed & 0xffffffff, reversed >> 32};
  tracegen_digits digits;
  words = (words | words << 16) & UINT64_C(0x0000ffff0000ffff);
  words = (words | words << 8) & UINT64_C(0x00ff00ff00ff00ff);
  words = (words >> 4 | words << 8) & UINT64_C(0x0f0f0f0f0f0f0f0f);
  digits = (tracegen_digits)words;
  words = (tracegen_words)(digits + '0' + ((digits > 9) & to_letter));
  tracegen_store(out, words[0]);
  tracegen_store(out + 8, words[1]);
  return out + count;
#else
  return tracegen_write_bits(out, value, count, 4,
                             upper_case ? "0123456789ABCDEF"
                                        : "0123456789abcdef");
#endif
}

#endif // TRACEGEN_EMIT_DIGITS_H
