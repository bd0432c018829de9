// How JSON spells strings and numbers.

#ifndef TRACEGEN_LIB_JSON_JSONSCALARS_H
#define TRACEGEN_LIB_JSON_JSONSCALARS_H

#include "tracegen/WriteDigits.h"
#include "tracegen/detail/ScanDigits.h"
#include "tracegen/detail/Search.h"

#include <cmath>

namespace tracegen::json {

/// Beyond this, programs that hold numbers as doubles would lose digits.
inline constexpr uint64_t largestSafeInteger = uint64_t(1) << 53;

/// The most that writing a number touches.
inline constexpr size_t numberRoom = 64;
constexpr size_t stringRoom(std::string_view text) {
  return 6 * text.size() + 16;
}

/// Matches the control characters, and the bytes that are not ASCII.
inline uint64_t unusualBytes(detail::WordChunk chunk) {
  constexpr uint64_t top = detail::everyByte(0x80);
  uint64_t fromBlank = (chunk.bytes & ~top) + detail::everyByte(0x80 - ' ');
  return (~fromBlank | chunk.bytes) & top;
}
#ifdef TRACEGEN_SEARCH_SSE2
inline uint64_t unusualBytes(detail::VectorChunk chunk) {
  return static_cast<uint32_t>(
      _mm_movemask_epi8(_mm_cmplt_epi8(chunk.bytes, _mm_set1_epi8(' '))));
}
#endif

/// Matches the bytes that do not stand for themselves in a string.
template <typename Chunk>
TRACEGEN_FOLD uint64_t specialBytes(Chunk chunk) {
  return chunk.equalTo('"') | chunk.equalTo('\\') | unusualBytes(chunk);
}

/// Skips the ASCII that stands for itself in a string.
TRACEGEN_FOLD const char *skipPlainText(const char *p, const char *end) {
  return detail::findFirst<SearchChunk>(
      p, end, [](auto chunk) { return specialBytes(chunk); });
}

/// Copies `text`, and returns whether all of it is such. It may touch a word
/// past the copy.
template <typename Chunk>
TRACEGEN_FOLD bool copyPlainText(char *out, std::string_view text) {
  constexpr size_t size = Chunk::size;
  if (text.size() < size) {
    if constexpr (size > sizeof(uint64_t)) {
      return copyPlainText<detail::WordChunk>(out, text);
    } else {
      uint64_t word = detail::loadShortWord(text.data(), text.size());
      detail::storeWord(out, word);
      return (specialBytes(Chunk{word}) & ~(~uint64_t{0} << 8 * text.size())) ==
             0;
    }
  }
  // The last chunk overlaps the one before it.
  uint64_t special = 0;
  auto copy = [&](size_t offset) {
    special |= specialBytes(Chunk::load(text.data() + offset));
    std::memcpy(out + offset, text.data() + offset, size);
  };
  copy(0);
  for (size_t offset = size; offset + size < text.size(); offset += size)
    copy(offset);
  copy(text.size() - size);
  return special == 0;
}

char *writeEscapedString(char *out, std::string_view text);

/// Text that is not UTF-8 is written as `{"_bytes":"hex"}`.
TRACEGEN_FOLD char *writeString(char *out, std::string_view text) {
  if (TRACEGEN_UNLIKELY(!copyPlainText<SearchChunk>(out + 1, text)))
    return writeEscapedString(out, text);
  out[0] = out[text.size() + 1] = '"';
  return out + text.size() + 2;
}

char *writeQuotedInteger(char *out, uint64_t magnitude, bool negative);

TRACEGEN_FOLD char *writeInteger(char *out, uint64_t magnitude,
                                 bool negative = false) {
  if (TRACEGEN_UNLIKELY(magnitude > largestSafeInteger))
    return writeQuotedInteger(out, magnitude, negative);
  *out = '-';
  return detail::writeDigits(out + negative, magnitude);
}

TRACEGEN_FOLD char *writeSigned(char *out, int64_t value) {
  auto bits = static_cast<uint64_t>(value);
  return writeInteger(out, value < 0 ? 0 - bits : bits, value < 0);
}

TRACEGEN_FOLD char *writeHex(char *out, uint64_t value) {
  std::memcpy(out, "\"0x", 4);
  out = detail::writeHexDigits(out + 3, value, /*upperCase=*/false);
  *out++ = '"';
  return out;
}

using detail::exactDigits;

char *writeShortest(char *out, double value);

/// Keeps the format's decimals (`0.120`) if they give the value back.
TRACEGEN_FOLD char *writeFloat(char *out, double value, int decimals) {
  decimals = decimals < 0 || decimals > exactDigits ? 0 : decimals;
  auto scale =
      static_cast<double>(static_cast<int64_t>(detail::powersOfTen[decimals]));
  double magnitude = std::fabs(value);
  double scaled = magnitude * scale + 0.5;
  if (TRACEGEN_UNLIKELY(!(scaled < double(largestSafeInteger))))
    return writeShortest(out, value);
  auto digits = static_cast<int64_t>(scaled);
  if (TRACEGEN_UNLIKELY(static_cast<double>(digits) / scale != magnitude))
    return writeShortest(out, value);
  *out = '-';
  out += std::signbit(value);
  return decimals == 0 ? detail::writeDigits(out, static_cast<uint64_t>(digits))
                       : detail::writeScaledDigits(
                             out, static_cast<uint64_t>(digits), decimals);
}

} // namespace tracegen::json

#endif // TRACEGEN_LIB_JSON_JSONSCALARS_H
