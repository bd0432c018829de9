// Searches in a line, tuned for distances of 5 to 100 bytes. None reads outside
// [p, end), and each returns `end` when it finds nothing.

#ifndef TRACEGEN_DETAIL_SEARCH_H
#define TRACEGEN_DETAIL_SEARCH_H

#include "tracegen/detail/Word.h"

#include <bit>
#include <string_view>

#if defined(__SSE2__) && !defined(TRACEGEN_PORTABLE)
#include <emmintrin.h>
#define TRACEGEN_SEARCH_SSE2
// The two builds have different symbols, so that one program may hold both.
#define TRACEGEN_SEARCH_NAMESPACE sse2
#else
#define TRACEGEN_SEARCH_NAMESPACE portable
#endif

namespace tracegen {
namespace detail {

/// Some bytes of text that are compared at once. A comparison gives a mask, in
/// which each byte has `maskBits` bits and sets one of them if it matches.
struct WordChunk {
  static constexpr ptrdiff_t size = 8;
  static constexpr int maskBits = 8;
  static constexpr uint64_t fullMask = everyByte(0x80);

  static WordChunk load(const char *p) { return {loadWord(p)}; }

  uint64_t equalTo(char byte) const {
    uint64_t difference = bytes ^ everyByte(static_cast<uint8_t>(byte));
    return ~(((difference & ~fullMask) + ~fullMask) | difference) & fullMask;
  }
  uint64_t nonAscii() const { return bytes & fullMask; }

  uint64_t bytes;
};

#ifdef TRACEGEN_SEARCH_SSE2
struct VectorChunk {
  static constexpr ptrdiff_t size = 16;
  static constexpr int maskBits = 1;
  static constexpr uint64_t fullMask = 0xffff;

  static VectorChunk load(const char *p) {
    return {_mm_loadu_si128(reinterpret_cast<const __m128i *>(p))};
  }

  uint64_t equalTo(char byte) const {
    return static_cast<uint32_t>(
        _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(byte))));
  }
  uint64_t nonAscii() const {
    return static_cast<uint32_t>(_mm_movemask_epi8(bytes));
  }

  __m128i bytes;
};
#endif

template <typename Chunk>
int firstMatch(uint64_t mask) {
  return std::countr_zero(mask) / Chunk::maskBits;
}

/// Returns the first byte for which `match(chunk)` sets a bit.
template <typename Chunk, typename Match>
TRACEGEN_FOLD const char *findFirst(const char *p, const char *end,
                                    Match match) {
  if (TRACEGEN_UNLIKELY(end - p < Chunk::size)) {
    if constexpr (Chunk::size > WordChunk::size) {
      return findFirst<WordChunk>(p, end, match);
    } else {
      ptrdiff_t size = end - p;
      uint64_t mask =
          match(WordChunk{loadShortWord(p, static_cast<size_t>(size))});
      return p + firstMatch<WordChunk>(mask | uint64_t{0x80} << 8 * size);
    }
  }
  // The last chunk overlaps the one before it, which had no match.
  const char *last = end - Chunk::size;
  for (; p < last; p += Chunk::size)
    if (uint64_t mask = match(Chunk::load(p)))
      return p + firstMatch<Chunk>(mask);
  uint64_t mask = match(Chunk::load(last));
  return mask != 0 ? last + firstMatch<Chunk>(mask) : end;
}

TRACEGEN_FOLD bool equalBytes(const char *a, const char *b, size_t size) {
  if (size < 4)
    return size == 0 || ((a[0] ^ b[0]) | (a[size / 2] ^ b[size / 2]) |
                         (a[size - 1] ^ b[size - 1])) == 0;
  if (size < 8)
    return ((loadHalfWord(a) ^ loadHalfWord(b)) |
            (loadHalfWord(a + size - 4) ^ loadHalfWord(b + size - 4))) == 0;
  for (size_t offset = 0; offset + 8 < size; offset += 8)
    if (loadWord(a + offset) != loadWord(b + offset))
      return false;
  return loadWord(a + size - 8) == loadWord(b + size - 8);
}

/// Compares in full only where the needle's first and last bytes both fit.
template <typename Chunk>
TRACEGEN_FOLD const char *findNeedle(const char *p, const char *end,
                                     std::string_view needle) {
  const char *limit = end - needle.size() + 1;
  if (limit - p < Chunk::size) {
    for (; p < limit; ++p)
      if (*p == needle.front() && equalBytes(p, needle.data(), needle.size()))
        return p;
    return end;
  }
  for (const char *last = limit - Chunk::size;;) {
    uint64_t mask = Chunk::load(p).equalTo(needle.front()) &
                    Chunk::load(p + needle.size() - 1).equalTo(needle.back());
    for (; mask != 0; mask &= mask - 1) {
      const char *candidate = p + firstMatch<Chunk>(mask);
      if (equalBytes(candidate, needle.data(), needle.size()))
        return candidate;
    }
    if (p == last)
      return end;
    p = last - p > Chunk::size ? p + Chunk::size : last;
  }
}

} // namespace detail

inline namespace TRACEGEN_SEARCH_NAMESPACE {

#ifdef TRACEGEN_SEARCH_SSE2
using SearchChunk = detail::VectorChunk;
#else
using SearchChunk = detail::WordChunk;
#endif

inline const char *findByte(const char *p, const char *end, char a) {
  return detail::findFirst<SearchChunk>(
      p, end, [=](auto chunk) { return chunk.equalTo(a); });
}

inline const char *findAny(const char *p, const char *end, char a, char b) {
  return detail::findFirst<SearchChunk>(
      p, end, [=](auto chunk) { return chunk.equalTo(a) | chunk.equalTo(b); });
}

/// Returns the first byte that is not `byte`.
TRACEGEN_FOLD const char *skipByte(const char *p, const char *end, char byte) {
  return detail::findFirst<SearchChunk>(p, end, [=](auto chunk) {
    return chunk.equalTo(byte) ^ decltype(chunk)::fullMask;
  });
}

/// Returns where `needle` first starts. An empty one is found at `p`.
inline const char *findText(const char *p, const char *end,
                            std::string_view needle) {
  if (needle.empty())
    return p;
  if (static_cast<size_t>(end - p) < needle.size())
    return end;
  return detail::findNeedle<SearchChunk>(p, end, needle);
}

} // namespace TRACEGEN_SEARCH_NAMESPACE

TRACEGEN_FOLD bool hasPrefix(const char *p, const char *end,
                             std::string_view prefix) {
  return static_cast<size_t>(end - p) >= prefix.size() &&
         detail::equalBytes(p, prefix.data(), prefix.size());
}

} // namespace tracegen

#endif // TRACEGEN_DETAIL_SEARCH_H
