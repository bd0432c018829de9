// The digits of an integer, many at a time.

#ifndef TRACEGEN_WRITEDIGITS_H
#define TRACEGEN_WRITEDIGITS_H

#include "tracegen/detail/Word.h"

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

/// The numbers below 1000: three digits, and how many of them to leave out.
struct DigitTable {
  constexpr DigitTable() {
    for (int value = 0; value < 1000; ++value) {
      char *entry = bytes + 4 * value;
      entry[0] = static_cast<char>('0' + value / 100);
      entry[1] = static_cast<char>('0' + value / 10 % 10);
      entry[2] = static_cast<char>('0' + value % 10);
      entry[3] = value < 10 ? 2 : value < 100 ? 1 : 0;
    }
  }

  const char *operator[](uint64_t value) const { return bytes + 4 * value; }

  /// The spare entry lets four bytes be read from the middle of the last one.
  char bytes[4 * 1001] = {};
};
inline constexpr DigitTable digitTable;

/// Spreads a value below 10^8 into a digit a byte.
TRACEGEN_FOLD uint64_t spreadDigits(uint64_t value) {
  auto ones = static_cast<uint32_t>(value);
  uint32_t thousands = ones / 1000;
  uint32_t millions = ones / 1000000;
  uint64_t high = loadHalfWord(digitTable[millions]) >> 8 & 0x0f0f;
  uint64_t middle =
      loadHalfWord(digitTable[thousands - 1000 * millions]) & 0x0f0f0f;
  uint64_t low = loadHalfWord(digitTable[ones - 1000 * thousands]) & 0x0f0f0f;
  return high | middle << 16 | low << 40;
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
  uint64_t scale = powersOfTen[decimals];
  if (decimals <= 3 && !TRACEGEN_UNLIKELY(value >= 1000 * scale)) {
    uint32_t whole =
        static_cast<uint32_t>(value) / static_cast<uint32_t>(scale);
    int zeros = digitTable[whole][3];
    std::memcpy(out, digitTable[whole] + zeros, 4);
    out += 4 - zeros;
    out[-1] = '.';
    std::memcpy(out, digitTable[value - whole * scale] + 3 - decimals, 4);
    return out + decimals;
  }
  if (TRACEGEN_UNLIKELY(value >= eightDigitLimit || decimals >= 8))
    return writeManyScaledDigits(out, value, decimals);
  uint64_t digits = spreadDigits(value);
  out = writeSpread(out, digits, decimals + 1);
  uint64_t fraction = (digits | asciiZeros) >> 8 * (8 - decimals);
  storeWord(out - decimals, fraction << 8 | '.');
  return out + 1;
}

/// Works on all 16 digits at once, in whatever vectors the target has.
TRACEGEN_FOLD char *writeHexDigits(char *out, uint64_t value, bool upperCase) {
  using Words [[gnu::vector_size(16)]] = uint64_t;
  using Bytes [[gnu::vector_size(16)]] = int8_t;
  int count = countHexDigits(value);
  value = __builtin_bswap64(value << 4 * (16 - count));
  Words words = {value & 0xffffffff, value >> 32};
  words = (words | words << 16) & 0x0000ffff0000ffff;
  words = (words | words << 8) & 0x00ff00ff00ff00ff;
  auto digits =
      reinterpret_cast<Bytes>((words >> 4 | words << 8) & everyByte(0x0f));
  int8_t toLetter = upperCase ? 'A' - '0' - 10 : 'a' - '0' - 10;
  words = reinterpret_cast<Words>(digits + '0' + ((digits > 9) & toLetter));
  storeWord(out, words[0]);
  storeWord(out + 8, words[1]);
  return out + count;
}

} // namespace tracegen::detail

#endif // TRACEGEN_WRITEDIGITS_H
