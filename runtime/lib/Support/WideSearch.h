// Searches that look at 32 bytes at once, and their portable twins.
//
// Note [Choosing vectors]
// A function that searches is a template over `Narrow` and `Wide`, and
// `withBestSearch` picks between them when it is called, so no build needs a
// `-march` flag. `Wide` needs AVX2, and a line with slack.

#ifndef TRACEGEN_LIB_SUPPORT_WIDESEARCH_H
#define TRACEGEN_LIB_SUPPORT_WIDESEARCH_H

#include "tracegen/Steps.h"
#include "tracegen/detail/Search.h"

#if defined(TRACEGEN_SEARCH_SSE2) && defined(__x86_64__)
#include <immintrin.h>
#define TRACEGEN_WIDE [[gnu::target("avx2,bmi,bmi2")]]
#endif

namespace tracegen {

/// For each of four places in a row and each half of its byte: which of eight
/// groups of words have that half there.
struct NibbleTables {
  uint8_t low[4][16] = {};
  uint8_t high[4][16] = {};
};

/// Each search returns `end` when it finds nothing.
struct Narrow {
  static const char *find(const ByteSet &set, const char *p, const char *end) {
    while (p != end && !set.contains(*p))
      ++p;
    return p;
  }

  static const char *skip(const ByteSet &set, const char *p, const char *end) {
    while (p != end && set.contains(*p))
      ++p;
    return p;
  }

  static const char *findLast(const ByteSet &set, const char *begin,
                              const char *end) {
    for (const char *p = end; p != begin;)
      if (set.contains(*--p))
        return p;
    return end;
  }

  /// Finds `needle`, or perhaps only its first and last bytes.
  static const char *findLikely(std::string_view needle, const char *p,
                                const char *end) {
    return findText(p, end, needle);
  }

  /// Finds where one of the sieve's words may start. Three bytes can be read
  /// from `end` on.
  static const char *sift(Span<NibbleTables> sieve, const char *p,
                          const char *end) {
    for (; p != end; ++p) {
      for (const NibbleTables &tables : sieve) {
        unsigned groups = 0xff;
        for (int place = 0; place < 4 && groups != 0; ++place) {
          auto byte = static_cast<uint8_t>(p[place]);
          groups &=
              tables.low[place][byte % 16] & tables.high[place][byte / 16];
        }
        if (groups != 0)
          return p;
      }
    }
    return end;
  }

  /// Finds a line feed, a carriage return, or a byte that is not ASCII.
  static const char *findEndOfPlainText(const char *p, const char *end) {
    return detail::findFirst<SearchChunk>(p, end, [](auto chunk) {
      return chunk.equalTo('\n') | chunk.equalTo('\r') | chunk.nonAscii();
    });
  }
};

#ifdef TRACEGEN_WIDE
class Wide {
public:
  static inline const bool isSupported =
      (__builtin_cpu_init(),
       __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"));

  TRACEGEN_WIDE static const char *find(const ByteSet &set, const char *p,
                                        const char *end) {
    for (; p < end; p += size)
      if (uint32_t mask = ~outside(set, p))
        return std::min(p + _tzcnt_u32(mask), end);
    return end;
  }

  TRACEGEN_WIDE static const char *skip(const ByteSet &set, const char *p,
                                        const char *end) {
    for (; p < end; p += size)
      if (uint32_t mask = outside(set, p))
        return std::min(p + _tzcnt_u32(mask), end);
    return end;
  }

  TRACEGEN_WIDE static const char *
  findLast(const ByteSet &set, const char *begin, const char *end) {
    for (const char *limit = end; limit != begin;) {
      auto count = static_cast<unsigned>(std::min(limit - begin, size));
      limit -= count;
      if (uint32_t mask = _bzhi_u32(~outside(set, limit), count))
        return limit + std::bit_width(mask) - 1;
    }
    return end;
  }

  TRACEGEN_WIDE static const char *findLikely(std::string_view needle,
                                              const char *p, const char *end) {
    for (; p < end; p += size)
      if (uint32_t mask = equalTo(needle.front(), p) &
                          equalTo(needle.back(), p + needle.size() - 1))
        return std::min(p + _tzcnt_u32(mask), end);
    return end;
  }

  TRACEGEN_WIDE static const char *sift(Span<NibbleTables> sieve, const char *p,
                                        const char *end) {
    for (; p < end; p += size) {
      __m256i found = _mm256_setzero_si256();
      for (const NibbleTables &tables : sieve)
        found |= groupsAt(tables, p, 0) & groupsAt(tables, p, 1) &
                 groupsAt(tables, p, 2) & groupsAt(tables, p, 3);
      if (uint32_t mask = ~zeros(found))
        return std::min(p + _tzcnt_u32(mask), end);
    }
    return end;
  }

  /// Needs no slack.
  TRACEGEN_WIDE static const char *findEndOfPlainText(const char *p,
                                                      const char *end) {
    // Most lines end in the first stride, so the loop's exit is predictable.
    for (; end - p >= 4 * size; p += 4 * size) {
      uint64_t first = notPlain(p) | notPlain(p + size) << size;
      uint64_t second = notPlain(p + 2 * size) | notPlain(p + 3 * size) << size;
      if ((first | second) != 0)
        return p + _tzcnt_u64(first) +
               (_tzcnt_u64(second) & -uint64_t{first == 0});
    }
    return Narrow::findEndOfPlainText(p, end);
  }

private:
  static constexpr ptrdiff_t size = 32;

  TRACEGEN_WIDE static __m256i load(const char *p) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i *>(p));
  }
  TRACEGEN_WIDE static __m256i every(char byte) {
    return _mm256_set1_epi8(byte);
  }
  TRACEGEN_WIDE static __m256i lookUp(const void *table, __m256i indexes) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128(
                                   static_cast<const __m128i *>(table))),
                               indexes);
  }
  TRACEGEN_WIDE static uint32_t zeros(__m256i bytes) {
    return _mm256_movemask_epi8(
        _mm256_cmpeq_epi8(bytes, _mm256_setzero_si256()));
  }
  TRACEGEN_WIDE static uint32_t equalTo(char byte, const char *p) {
    return _mm256_movemask_epi8(_mm256_cmpeq_epi8(load(p), every(byte)));
  }

  TRACEGEN_WIDE static uint64_t notPlain(const char *p) {
    // Only a line end finds itself in the table.
    static constexpr char ends[16] = {1, 0, 0, 0,    0, 0, 0,
                                      0, 0, 0, '\n', 0, 0, '\r'};
    __m256i bytes = load(p);
    return static_cast<uint32_t>(_mm256_movemask_epi8(
        _mm256_cmpeq_epi8(lookUp(ends, bytes), bytes) | bytes));
  }

  TRACEGEN_WIDE static __m256i groupsAt(const NibbleTables &tables,
                                        const char *p, int place) {
    __m256i bytes = load(p + place);
    return lookUp(tables.low[place], bytes & every(15)) &
           lookUp(tables.high[place], _mm256_srli_epi16(bytes, 4) & every(15));
  }

  /// Sets a bit for each byte at `p` that the set lacks.
  TRACEGEN_WIDE static uint32_t outside(const ByteSet &set, const char *p) {
    static constexpr uint8_t bits[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    __m256i bytes = load(p);
    __m256i rows = _mm256_srli_epi16(bytes, 3) & every(15);
    return zeros(_mm256_blendv_epi8(lookUp(set.words, rows),
                                    lookUp(set.words + 2, rows), bytes) &
                 lookUp(bits, bytes & every(7)));
  }
};

template <typename Function, typename... Args>
TRACEGEN_WIDE [[gnu::flatten]] auto withWideSearch(Args... args) {
  return Function()(Wide(), args...);
}
#endif

template <typename Function, typename... Args>
[[gnu::noinline]] auto withNarrowSearch(Args... args) {
  return Function()(Narrow(), args...);
}

/// Calls a lambda that captures nothing with `Wide` or `Narrow`, and `args`.
template <typename Function, typename... Args>
TRACEGEN_FOLD auto withBestSearch([[maybe_unused]] bool hasSlack, Function,
                                  Args... args) {
#ifdef TRACEGEN_WIDE
  if (hasSlack && Wide::isSupported) [[likely]]
    return withWideSearch<Function>(args...);
#endif
  return withNarrowSearch<Function>(args...);
}

} // namespace tracegen

#endif // TRACEGEN_LIB_SUPPORT_WIDESEARCH_H
