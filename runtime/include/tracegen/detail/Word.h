// Eight bytes of text in one integer, the first byte lowest. C++17.

#ifndef TRACEGEN_DETAIL_WORD_H
#define TRACEGEN_DETAIL_WORD_H

#include <cstddef>
#include <cstdint>
#include <cstring>

/// For code that shrinks to a few instructions once its arguments are known.
/// Unoptimised builds would copy all of it into every caller.
#ifdef __OPTIMIZE__
#define TRACEGEN_FOLD [[gnu::always_inline]] inline
#else
#define TRACEGEN_FOLD inline
#endif

#define TRACEGEN_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

namespace tracegen::detail {

constexpr bool isBigEndian = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;

constexpr uint64_t everyByte(uint8_t byte) {
  return byte * uint64_t{0x0101010101010101};
}

inline uint64_t loadWord(const char *p) {
  uint64_t word = 0;
  std::memcpy(&word, p, sizeof word);
  return isBigEndian ? __builtin_bswap64(word) : word;
}

inline uint64_t loadHalfWord(const char *p) {
  uint32_t half = 0;
  std::memcpy(&half, p, sizeof half);
  return isBigEndian ? __builtin_bswap32(half) : half;
}

/// Loads fewer than eight bytes; the rest of the word is zero.
inline uint64_t loadShortWord(const char *p, size_t size) {
  if (size >= 4)
    return loadHalfWord(p) | loadHalfWord(p + size - 4) << 8 * (size - 4);
  if (size == 0)
    return 0;
  auto byteAt = [p](size_t index) {
    return uint64_t{static_cast<uint8_t>(p[index])} << 8 * index;
  };
  return byteAt(0) | byteAt(size / 2) | byteAt(size - 1);
}

/// Loads the word at `p`, with zeros for the bytes from `end` on.
TRACEGEN_FOLD uint64_t loadWord(const char *p, const char *end) {
  if (TRACEGEN_UNLIKELY(end - p < 8))
    return loadShortWord(p, static_cast<size_t>(end - p));
  return loadWord(p);
}

inline void storeWord(char *out, uint64_t word) {
  word = isBigEndian ? __builtin_bswap64(word) : word;
  std::memcpy(out, &word, sizeof word);
}

/// The index of the first byte that is not zero. There must be one.
inline int firstSetByte(uint64_t word) { return __builtin_ctzll(word) >> 3; }

inline constexpr uint64_t powersOfTen[] = {1U,
                                           10U,
                                           100U,
                                           1000U,
                                           10000U,
                                           100000U,
                                           1000000U,
                                           10000000U,
                                           100000000U,
                                           1000000000U,
                                           10000000000U,
                                           100000000000U,
                                           1000000000000U,
                                           10000000000000U,
                                           100000000000000U,
                                           1000000000000000U,
                                           10000000000000000U,
                                           100000000000000000U,
                                           1000000000000000000U,
                                           10000000000000000000U};

} // namespace tracegen::detail

#endif // TRACEGEN_DETAIL_WORD_H
