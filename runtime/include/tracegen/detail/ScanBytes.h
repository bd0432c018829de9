// Searches for the bytes of a constant set, in a line that has slack. A set of
// a few ranges takes a vector comparison or two for each.

#ifndef TRACEGEN_DETAIL_SCANBYTES_H
#define TRACEGEN_DETAIL_SCANBYTES_H

#include "tracegen/Steps.h"
#include "tracegen/detail/Search.h"

#include <algorithm>
#include <utility>

namespace tracegen {
inline namespace TRACEGEN_SEARCH_NAMESPACE {
namespace byte_scan {

/// The ranges of a set, or of its complement if they are fewer.
struct Ranges {
  static constexpr size_t most = 8;

  constexpr explicit Ranges(const ByteSet &set)
      : isComplement(set.contains('\xff')) {
    bool wasInside = false;
    for (int byte = 0; byte <= UINT8_MAX && count <= most; ++byte) {
      bool isInside = set.contains(static_cast<char>(byte)) != isComplement;
      if (isInside && !wasInside)
        first[count++] = byte;
      if (isInside)
        last[count - 1] = byte;
      wasInside = isInside;
    }
  }

  bool isComplement;
  size_t count = 0;
  int first[most + 1] = {};
  int last[most + 1] = {};
};

/// A ByteSet as a type. As a template's argument, GCC 12 takes some ByteSets
/// for others.
template <uint64_t... Words>
struct Constant {
  static constexpr ByteSet set = {{Words...}};
  static constexpr Ranges ranges{set};
  /// Most runs end in the first stride, but each range costs instructions.
  static constexpr ptrdiff_t stride = ranges.count <= 3 ? 32 : 16;
#ifdef TRACEGEN_SEARCH_SSE2
  static constexpr bool usesVectors = ranges.count <= Ranges::most;
#else
  static constexpr bool usesVectors = false;
#endif
};

constexpr uint64_t wordOf(char byte, int word) {
  auto index = static_cast<unsigned char>(byte);
  return index / 64 == word ? uint64_t{1} << index % 64 : 0;
}

template <char Byte>
using Only = Constant<wordOf(Byte, 0), wordOf(Byte, 1), wordOf(Byte, 2),
                      wordOf(Byte, 3)>;

#ifdef TRACEGEN_SEARCH_SSE2
template <int First, int Last>
TRACEGEN_FOLD __m128i within(__m128i bytes) {
  if constexpr (First == Last)
    return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(static_cast<char>(First)));
  return _mm_cmpgt_epi8(
      _mm_add_epi8(bytes, _mm_set1_epi8(static_cast<char>(0x7f - Last))),
      _mm_set1_epi8(static_cast<char>(0x7e - Last + First)));
}

template <typename Set, size_t... Index>
TRACEGEN_FOLD uint32_t halfMask(const char *p, std::index_sequence<Index...>) {
  [[maybe_unused]] __m128i bytes = detail::VectorChunk::load(p).bytes;
  return static_cast<uint32_t>(_mm_movemask_epi8(
      (_mm_setzero_si128() | ... |
       within<Set::ranges.first[Index], Set::ranges.last[Index]>(bytes))));
}

/// Sets a bit for each byte of the next stride that is in the set, or is not.
template <typename Set, bool Wanted = true>
TRACEGEN_FOLD uint32_t maskOf(const char *p) {
  constexpr auto all = std::make_index_sequence<Set::ranges.count>();
  uint32_t mask = halfMask<Set>(p, all);
  if constexpr (Set::stride == 32)
    mask |= halfMask<Set>(p + 16, all) << 16;
  return Set::ranges.isComplement == Wanted
             ? mask ^ (UINT32_MAX >> (32 - Set::stride))
             : mask;
}
#else
template <typename Set, bool Wanted = true>
uint32_t maskOf(const char *p);
#endif

} // namespace byte_scan

template <const ByteSet &Set>
using BytesOf =
    byte_scan::Constant<Set.words[0], Set.words[1], Set.words[2], Set.words[3]>;
template <const TextRule &Rule, ByteSet TextRule::*Set>
using BytesIn = byte_scan::Constant<(Rule.*Set).words[0], (Rule.*Set).words[1],
                                    (Rule.*Set).words[2], (Rule.*Set).words[3]>;

template <typename Set>
TRACEGEN_FOLD bool isIn(char byte) {
  constexpr const byte_scan::Ranges &ranges = Set::ranges;
  if constexpr (ranges.count == 1)
    return (static_cast<uint8_t>(byte - ranges.first[0]) <=
            ranges.last[0] - ranges.first[0]) != ranges.isComplement;
  return Set::set.contains(byte);
}

/// Returns the first byte that is in the set, or that is not; or else `end`.
template <typename Set, bool Wanted = true>
TRACEGEN_FOLD const char *findByteIn(const char *p, const char *end) {
  using namespace byte_scan;
  if constexpr (Set::usesVectors) {
    for (; p < end; p += Set::stride)
      if (uint32_t mask = maskOf<Set, Wanted>(p))
        return std::min(p + std::countr_zero(mask), end);
  } else {
    for (; p < end; ++p)
      if (Set::set.contains(*p) == Wanted)
        return p;
  }
  return end;
}

/// Returns null if there is none in [begin, limit).
template <typename Set>
TRACEGEN_FOLD const char *findLastByteIn(const char *begin, const char *limit) {
  using namespace byte_scan;
  while (limit > begin) {
    if constexpr (Set::usesVectors) {
      ptrdiff_t count = std::min(limit - begin, Set::stride);
      limit -= count;
      if (uint32_t mask = maskOf<Set>(limit) << (32 - count))
        return limit + count - 1 - std::countl_zero(mask);
    } else if (Set::set.contains(*--limit)) {
      return limit;
    }
  }
  return nullptr;
}

/// Returns the first `First` that has `Second` so far after it, or else `end`.
template <char First, char Second, size_t Distance>
TRACEGEN_FOLD const char *findBytePair(const char *p, const char *end) {
  using namespace byte_scan;
  if constexpr (Only<First>::usesVectors) {
    for (; p < end; p += Only<First>::stride)
      if (uint32_t mask =
              maskOf<Only<First>>(p) & maskOf<Only<Second>>(p + Distance))
        return std::min(p + std::countr_zero(mask), end);
  } else {
    for (; p < end; ++p)
      if (p[0] == First && p[Distance] == Second)
        return p;
  }
  return end;
}

/// A line's stop ends the run.
TRACEGEN_FOLD size_t countSpaces(const char *start) {
  for (const char *p = start;; p += SearchChunk::size)
    if (uint64_t mask =
            SearchChunk::load(p).equalTo(' ') ^ SearchChunk::fullMask)
      return static_cast<size_t>(p - start +
                                 detail::firstMatch<SearchChunk>(mask));
}

} // namespace TRACEGEN_SEARCH_NAMESPACE
} // namespace tracegen

#endif // TRACEGEN_DETAIL_SCANBYTES_H
