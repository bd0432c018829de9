// The alphabet of the automata.

#ifndef TRACEGEN_AUTOMATA_SYMBOLS_H
#define TRACEGEN_AUTOMATA_SYMBOLS_H

#include "tracegen/Steps.h"

#include <bit>

namespace tracegen::automata {

// Note [Neutral text]
// A free string, which is `%s`, can hold its own delimiter or another record's
// whole line, so by itself it makes nearly every grammar ambiguous. What an
// author needs to know is whether a line is misread for any other reason. So a
// printed free string is made of one symbol that only a free string reads. NUL
// stands for it, and a witness has a letter in its place.
inline constexpr char neutral = '\0';

/// A set of bytes.
class Symbols {
public:
  constexpr Symbols() = default;
  constexpr explicit Symbols(const ByteSet &set) : bytes(set) {}
  constexpr explicit Symbols(std::string_view text) {
    for (char byte : text)
      add(byte);
  }
  constexpr explicit Symbols(char byte) { add(byte); }

  /// All that a line can hold.
  static constexpr Symbols inLine() { return ~Symbols() - Symbols("\n\r"); }

  constexpr void add(char byte) {
    auto index = static_cast<unsigned char>(byte);
    bytes.words[index / 64] |= uint64_t{1} << (index % 64);
  }
  constexpr bool contains(char byte) const { return bytes.contains(byte); }
  constexpr explicit operator bool() const { return !bytes.empty(); }

  constexpr int size() const {
    int count = 0;
    for (uint64_t word : bytes.words)
      count += std::popcount(word);
    return count;
  }

  /// The set must not be empty.
  constexpr char lowest() const {
    int word = 0;
    while (bytes.words[word] == 0)
      ++word;
    return static_cast<char>(64 * word + std::countr_zero(bytes.words[word]));
  }

  constexpr Symbols operator~() const {
    const auto &own = bytes.words;
    return Symbols(ByteSet{{~own[0], ~own[1], ~own[2], ~own[3]}});
  }
  constexpr Symbols operator&(const Symbols &other) const {
    const auto &a = bytes.words, &b = other.bytes.words;
    return Symbols(
        ByteSet{{a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]}});
  }
  constexpr Symbols operator|(const Symbols &other) const {
    return ~(~*this & ~other);
  }
  constexpr Symbols operator-(const Symbols &other) const {
    return *this & ~other;
  }

private:
  ByteSet bytes;
};

inline constexpr Symbols blanks(" \t");
inline constexpr Symbols digits("0123456789");
inline constexpr Symbols
    letters("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");

} // namespace tracegen::automata

#endif // TRACEGEN_AUTOMATA_SYMBOLS_H
