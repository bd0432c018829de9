// Reads short, positive numbers in a line that has slack, without loops and
// nearly without branches. See Note [Slack].

#ifndef TRACEGEN_DETAIL_SCANSHORTNUMBER_H
#define TRACEGEN_DETAIL_SCANSHORTNUMBER_H

#include "tracegen/detail/ScanDigits.h"
#include "tracegen/detail/ScanNumber.h"
#include "tracegen/detail/Search.h"

#include <algorithm>
#include <type_traits>

namespace tracegen {
inline namespace TRACEGEN_SEARCH_NAMESPACE {
namespace short_number {

/// The most blanks, or digits, that are looked at.
constexpr int span = 16;

constexpr bool covers(Conversion conversion) {
  bool zeros = conversion.flags == Conversion::Zero;
  if (conversion.width > span ||
      (conversion.flags != 0 && conversion.flags != Conversion::Left && !zeros))
    return false;
  if (conversion.letter == 'f')
    return !zeros && conversion.digits == 0 && conversion.floatPrecision() < 8;
  return conversion.precision < 0 &&
         (conversion.letter == 'd' || conversion.letter == 'u' ||
          conversion.letter == 'x' || (conversion.letter == 'p' && !zeros));
}

TRACEGEN_FOLD int countBlanks(const char *p) {
  return static_cast<int>(skipByte(p, p + span, ' ') - p);
}

// These return how many digits there are, up to `span`, and their value.

TRACEGEN_FOLD int readDecimal(const char *p, uint64_t &value) {
  using namespace detail;
  uint64_t text = loadWord(p);
  if (uint64_t stops = nonDigits(text)) [[likely]] {
    int count = firstSetByte(stops);
    value = gatherDigits(alignRight(text, count));
    return count;
  }
  uint64_t more = loadWord(p + 8);
  uint64_t stops = nonDigits(more);
  if (stops == 0)
    return span;
  int count = firstSetByte(stops);
  value = gatherDigits(text) * powersOfTen[count] +
          gatherDigits(alignRight(more, count));
  return 8 + count;
}

TRACEGEN_FOLD int readHex(const char *p, uint64_t &value) {
#ifdef TRACEGEN_SEARCH_SSE2
  __m128i text = detail::VectorChunk::load(p).bytes;
  auto within = [&](char low, char high) {
    __m128i lowered =
        _mm_add_epi8(text, _mm_set1_epi8(static_cast<char>(0x7f - high)));
    return _mm_cmpgt_epi8(lowered,
                          _mm_set1_epi8(static_cast<char>(0x7e - high + low)));
  };
  __m128i letters = within('a', 'f');
  int count = std::countr_one(static_cast<unsigned>(
      _mm_movemask_epi8(_mm_or_si128(within('0', '9'), letters))));
  __m128i digits = _mm_add_epi8(_mm_and_si128(text, _mm_set1_epi8(0x0f)),
                                _mm_and_si128(letters, _mm_set1_epi8(9)));
  __m128i pairs =
      _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(1 << 12 | 1)), 8);
  uint64_t bytes = 0;
  _mm_storel_epi64(reinterpret_cast<__m128i *>(&bytes),
                   _mm_packus_epi16(pairs, pairs));
  value = __builtin_bswap64(bytes) >> (-4 * count & 63);
  return count;
#else
  value = 0;
  return static_cast<int>(
      detail::appendHexDigits(p, p + span, detail::LetterCase::Lower, value) -
      p);
#endif
}

/// Reads digits, a point and `decimals` digits as one integer, if they and the
/// byte after them lie in one word. Returns the digits before the point, or 0.
TRACEGEN_FOLD int readShortFixed(const char *p, int decimals,
                                 uint64_t &scaled) {
  using namespace detail;
  constexpr int maxDecimals = 5;
  if (decimals == 0 || decimals > maxDecimals)
    return 0;
  uint64_t text = loadWord(p);
  uint64_t stops = nonDigits(text);
  int whole = firstSetByte(stops | uint64_t{0x80} << 56);
  int length = whole + 1 + decimals;
  // From the point on: no digit, `decimals` digits, and no digit.
  uint64_t shape = 0x80 | uint64_t{0x80} << 8 * (decimals + 1);
  if ((stops >> 8 * whole & ~uint64_t{0} >> 8 * (6 - decimals)) != shape ||
      p[whole] != '.')
    return 0;
  text <<= 64 - 8 * length;
  uint64_t fraction = ~uint64_t{0} << (64 - 8 * decimals);
  scaled = gatherDigits((text & fraction) | (text << 8 & ~fraction));
  return whole;
}

/// Whether `count` digits have just the leading zeros that make up `least`.
TRACEGEN_FOLD bool hasItsZeros(const char *digits, int count, int least) {
  // One comparison, since whether a number is short is hard to predict.
  return count >= least &&
         static_cast<int>(*digits == '0') <= static_cast<int>(count == least);
}

/// Checks the padding of the number in [number, p), and passes it.
TRACEGEN_FOLD const char *passPadding(const char *start, const char *number,
                                      const char *p, Conversion conversion) {
  if (conversion.width <= 1)
    return p;
  const char *padded = std::max(p, start + conversion.width);
  if (conversion.has(Conversion::Left))
    return p + countBlanks(p) >= padded ? padded : nullptr;
  return p - start == std::max<ptrdiff_t>(p - number, conversion.width)
             ? p
             : nullptr;
}

} // namespace short_number

/// Gives the answer of `scanCanonical`, and asks it about any other number.
template <typename T>
TRACEGEN_FOLD const char *scanShortNumber(const char *start, const char *end,
                                          Conversion conversion, T &value) {
  using namespace short_number;
  auto askCanonical = [&] {
    return scanCanonical(start, end, conversion, value);
  };
  if (!covers(conversion))
    return askCanonical();
  const char *number = start;
  if (conversion.width > 1 && conversion.flags == 0)
    number += countBlanks(start);

  const char *digits = number;
  uint64_t magnitude = 0;
  int count = 0;
  int least = conversion.flags == Conversion::Zero
                  ? std::max<int>(conversion.width, 1)
                  : 1;
  if constexpr (std::is_same_v<T, double>) {
    int decimals = conversion.floatPrecision();
    count = readShortFixed(digits, decimals, magnitude);
    if (count == 0) {
      count = readDecimal(digits, magnitude);
      if (count == 0)
        return *digits == '-' || (*digits | ' ') == 'n' ||
                       (*digits | ' ') == 'i'
                   ? askCanonical()
                   : nullptr;
      if (count + decimals > detail::exactDigits)
        return askCanonical();
      uint64_t fraction = 0;
      if (decimals > 0 &&
          (digits[count] != '.' ||
           readDecimal(digits + count + 1, fraction) != decimals))
        return nullptr;
      magnitude = magnitude * detail::powersOfTen[decimals] + fraction;
    }
    if (!hasItsZeros(digits, count, least))
      return nullptr;
    value = detail::unscale(magnitude, decimals);
    count += decimals > 0 ? decimals + 1 : 0;
  } else {
    if (conversion.letter == 'p') {
      if (digits[0] != '0' || digits[1] != 'x' || digits[2] == '0')
        return *digits == '(' ? askCanonical() : nullptr;
      digits += 2;
    }
    bool hex = conversion.letter == 'p' || conversion.letter == 'x';
    count = hex ? readHex(digits, magnitude) : readDecimal(digits, magnitude);
    if (TRACEGEN_UNLIKELY(count == span) &&
        (!hex || detail::isDigit(digits[span]) || digits[span] >= 'a'))
      return askCanonical();
    if (TRACEGEN_UNLIKELY(!hasItsZeros(digits, count, least)))
      return std::is_signed_v<T> && *digits == '-' ? askCanonical() : nullptr;
    value = static_cast<T>(magnitude);
  }
  return passPadding(start, number, digits + count, conversion);
}

/// Generated parsers share one copy for each conversion, which keeps them small
/// and quick to compile.
template <Conversion C, typename T>
[[gnu::noinline]] const char *scanShortNumber(const char *p, const char *end,
                                              T &value) {
  return scanShortNumber(p, end, C, value);
}

} // namespace TRACEGEN_SEARCH_NAMESPACE
} // namespace tracegen

#endif // TRACEGEN_DETAIL_SCANSHORTNUMBER_H
