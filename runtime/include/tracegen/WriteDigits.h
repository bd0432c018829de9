// The digits of an integer, eight at a time. C++17: emitters include this file.

#ifndef TRACEGEN_WRITEDIGITS_H
#define TRACEGEN_WRITEDIGITS_H

#include "tracegen/Word.h"

namespace tracegen::detail {

/// Writers store whole words, so they may touch this much past their text.
constexpr size_t writerSlack = 16;

constexpr uint64_t asciiZeros = everyByte('0');
constexpr uint64_t eightDigitLimit = 100000000;

/// Writes `count` copies of `byte`, or none if it is negative.
TRACEGEN_FOLD char *writeFill(char *out, char byte, int count) {
  count = count < 0 ? 0 : count;
  std::memset(out, byte, writerSlack);
  if (TRACEGEN_UNLIKELY(count > int{writerSlack}))
    std::memset(out, byte, static_cast<size_t>(count));
  return out + count;
}

inline int countBits(uint64_t value) { return 64 - __builtin_clzll(value | 1); }

inline int countHexDigits(uint64_t value) { return (countBits(value) + 3) / 4; }

inline int countDigits(uint64_t value) {
  int atLeast = countBits(value) * 1233 >> 12; // 1233 / 4096 is log10(2).
  return atLeast + ((value | 1) >= powersOfTen[atLeast] ? 1 : 0);
}

/// Spreads a value below 10^8 into a digit a byte, by dividing both halves,
/// then all four quarters, with one multiplication.
TRACEGEN_FOLD uint64_t spreadDigits(uint64_t value) {
  uint64_t high = value * 109951163 >> 40;
  uint64_t halves = (value << 32) - high * ((uint64_t{10000} << 32) - 1);
  high = (halves * 10486 >> 20) & 0x0000007f0000007f;
  uint64_t quarters = (halves << 16) - high * ((100 << 16) - 1);
  high = (quarters * 103 >> 10) & 0x000f000f000f000f;
  return (quarters << 8) - high * ((10 << 8) - 1);
}

/// Writes spread digits without their leading zeros, but `keep` at least.
TRACEGEN_FOLD char *writeSpread(char *out, uint64_t digits, int keep) {
  int zeros = firstSetByte(digits | uint64_t{1} << 8 * (8 - keep));
  storeWord(out, (digits | asciiZeros) >> 8 * zeros);
  return out + 8 - zeros;
}

[[gnu::noinline]] inline char *writeManyDigits(char *out, uint64_t value) {
  uint64_t high = value / eightDigitLimit;
  if (high < eightDigitLimit) {
    out = writeSpread(out, spreadDigits(high), 1);
  } else {
    out = writeSpread(out, spreadDigits(high / eightDigitLimit), 1);
    out = writeSpread(out, spreadDigits(high % eightDigitLimit), 8);
  }
  return writeSpread(out, spreadDigits(value % eightDigitLimit), 8);
}

TRACEGEN_FOLD char *writeDigits(char *out, uint64_t value) {
  if (value >= eightDigitLimit)
    return writeManyDigits(out, value);
  return writeSpread(out, spreadDigits(value), 1);
}

[[gnu::noinline]] inline char *writeManyScaledDigits(char *out, uint64_t value,
                                                     int decimals) {
  uint64_t scale = powersOfTen[decimals];
  char *point = writeDigits(out, value / scale);
  // The point replaces a leading 1, which keeps the fraction's zeros.
  out = writeDigits(point, value % scale + scale);
  *point = '.';
  return out;
}

/// Writes `value` / 10^`decimals`, with 1 to 18 decimals.
TRACEGEN_FOLD char *writeScaledDigits(char *out, uint64_t value, int decimals) {
  if (TRACEGEN_UNLIKELY(value >= eightDigitLimit || decimals >= 8))
    return writeManyScaledDigits(out, value, decimals);
  uint64_t digits = spreadDigits(value);
  out = writeSpread(out, digits, decimals + 1);
  uint64_t fraction = (digits | asciiZeros) >> 8 * (8 - decimals);
  storeWord(out - decimals, fraction << 8 | '.');
  return out + 1;
}

/// The eight hexadecimal digits of a 32-bit value, as text.
TRACEGEN_FOLD uint64_t spellHex(uint64_t value, bool upperCase) {
  value = (value | value << 16) & 0x0000ffff0000ffff;
  value = (value | value << 8) & 0x00ff00ff00ff00ff;
  value = __builtin_bswap64((value | value << 4) & everyByte(0x0f));
  uint64_t letters = ((value + everyByte(6)) >> 4) & everyByte(1);
  return value + asciiZeros + letters * (upperCase ? 'A' - ':' : 'a' - ':');
}

TRACEGEN_FOLD char *writeHexDigits(char *out, uint64_t value, bool upperCase) {
  int count = countHexDigits(value);
  value <<= 4 * (16 - count);
  storeWord(out, spellHex(value >> 32, upperCase));
  storeWord(out + 8, spellHex(value & 0xffffffff, upperCase));
  return out + count;
}

} // namespace tracegen::detail

#endif // TRACEGEN_WRITEDIGITS_H
