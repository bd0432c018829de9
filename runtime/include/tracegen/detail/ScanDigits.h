// Runs of digits, read eight at a time.

#ifndef TRACEGEN_DETAIL_SCANDIGITS_H
#define TRACEGEN_DETAIL_SCANDIGITS_H

#include "tracegen/detail/Word.h"

#include <limits>

namespace tracegen::detail {

constexpr bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }

/// Sets the top bit of each byte of `text` that lies in an ASCII range.
constexpr uint64_t bytesInRange(uint64_t text, char low, char high) {
  uint64_t ascii = text & everyByte(0x7f);
  return (ascii + everyByte(static_cast<uint8_t>(0x80 - low))) &
         ~(ascii + everyByte(static_cast<uint8_t>(0x7f - high))) & ~text &
         everyByte(0x80);
}

/// Sets the top bit of each byte that is no digit. Past a byte that is not
/// ASCII, it may take a digit for none.
constexpr uint64_t nonDigits(uint64_t text) {
  uint64_t digits = text ^ everyByte('0');
  return ((digits + everyByte(0x80 - 10)) | digits) & everyByte(0x80);
}

/// Moves the first `count` bytes, 0 to 7 of them, to the end of the word.
constexpr uint64_t alignRight(uint64_t text, int count) {
  return text << 8 << (56 - 8 * count);
}

/// The value of eight decimal digits, of which leading ones may be NULs.
constexpr uint64_t gatherDigits(uint64_t text) {
  uint64_t pairs = (text & everyByte(0x0f)) * (10 << 8 | 1) >> 8;
  uint64_t halves = (pairs & 0x00ff00ff00ff00ff) * (100 << 16 | 1) >> 16;
  return (halves & 0x0000ffff0000ffff) * (uint64_t{10000} << 32 | 1) >> 32;
}

/// The same for hexadecimal digits of either case.
constexpr uint64_t gatherHexDigits(uint64_t text) {
  uint64_t digits = (text & everyByte(0x0f)) + 9 * (text >> 6 & everyByte(1));
  uint64_t pairs = digits * (1 << 12 | 1) >> 8;
  uint64_t halves = (pairs & 0x00ff00ff00ff00ff) * (1 << 24 | 1) >> 16;
  return (halves & 0x0000ffff0000ffff) * (uint64_t{1} << 48 | 1) >> 32;
}

/// Appends all the digits at `p` to `value`, modulo 2^64, and returns their
/// end.
TRACEGEN_FOLD const char *appendDigits(const char *p, const char *end,
                                       uint64_t &value) {
  for (;; p += 8) {
    uint64_t text = loadWord(p, end);
    if (uint64_t stops = nonDigits(text)) {
      int count = firstSetByte(stops);
      value =
          value * powersOfTen[count] + gatherDigits(alignRight(text, count));
      return p + count;
    }
    value = value * powersOfTen[8] + gatherDigits(text);
  }
}

enum class LetterCase : uint8_t { Lower, Upper, Either };

/// The same for hexadecimal digits.
TRACEGEN_FOLD const char *appendHexDigits(const char *p, const char *end,
                                          LetterCase letters, uint64_t &value) {
  char a = letters == LetterCase::Upper ? 'A' : 'a';
  uint64_t fold = letters == LetterCase::Either ? everyByte('a' - 'A') : 0;
  for (;; p += 8) {
    uint64_t text = loadWord(p, end);
    uint64_t digits = bytesInRange(text, '0', '9') |
                      bytesInRange(text | fold, a, static_cast<char>(a + 5));
    if (uint64_t stops = digits ^ everyByte(0x80)) {
      int count = firstSetByte(stops);
      value = value << 4 * count | gatherHexDigits(alignRight(text, count));
      return p + count;
    }
    value = value << 32 | gatherHexDigits(text);
  }
}

/// Any decimal of this many digits survives the trip through a double.
constexpr int exactDigits = std::numeric_limits<double>::digits10;

/// Returns `scaled` / 10^`decimals`. Up to `exactDigits` both operands are
/// exact, so the quotient is correctly rounded.
TRACEGEN_FOLD double unscale(uint64_t scaled, int decimals) {
  return static_cast<double>(static_cast<int64_t>(scaled)) /
         static_cast<double>(static_cast<int64_t>(powersOfTen[decimals]));
}

} // namespace tracegen::detail

#endif // TRACEGEN_DETAIL_SCANDIGITS_H
