// Compares a line that has slack with constant text. See Note [Slack].

#ifndef TRACEGEN_DETAIL_SCANLITERAL_H
#define TRACEGEN_DETAIL_SCANLITERAL_H

#include "tracegen/detail/Word.h"

#include <algorithm>
#include <bit>

namespace tracegen::detail {

/// Compares a word at a time, which `memcmp` does only where a compiler guesses
/// that the code is hot. A word that matches lies within the line, so the next
/// can be read.
template <size_t Size>
TRACEGEN_FOLD bool sameBytes(const char *p, const char *text) {
  if constexpr (Size == 0) {
    return true;
  } else if constexpr (Size > 64) {
    return std::mismatch(text, text + Size, p).first == text + Size;
  } else {
    constexpr size_t width = std::min<size_t>(std::bit_floor(Size), 8);
    // The last word overlaps the one before it.
    constexpr size_t left = Size == width ? 0 : std::max(Size - width, width);
    uint64_t found = 0;
    uint64_t expected = 0;
    __builtin_memcpy(&found, p, width);
    __builtin_memcpy(&expected, text, width);
    return found == expected &&
           sameBytes<left>(p + Size - left, text + Size - left);
  }
}

/// Whether `text`, which has no line stop, is at `p`.
template <size_t N>
TRACEGEN_FOLD bool startsWith(const char *p, const char (&text)[N]) {
  return sameBytes<N - 1>(p, text);
}

} // namespace tracegen::detail

#endif // TRACEGEN_DETAIL_SCANLITERAL_H
