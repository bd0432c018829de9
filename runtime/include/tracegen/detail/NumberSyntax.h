// What a number looks like.
//
// Note [One syntax]
// Each conversion's numbers are described once, by the automaton below. The
// general scanners run it, the dispatcher and the generator walk it, and the
// tests for "inside a number" and "cut short" ask it. The tuned scanners read
// only the commonest conversions, and are tested against it.

#ifndef TRACEGEN_DETAIL_NUMBERSYNTAX_H
#define TRACEGEN_DETAIL_NUMBERSYNTAX_H

#include "tracegen/Conversion.h"

#include <cstddef>
#include <string>
#include <vector>

namespace tracegen {

/// A deterministic automaton over the bytes of a number, without the blanks
/// that pad it. It knows nothing of overflow.
class NumberSyntax {
public:
  /// Which spellings it takes. Each takes all that the one before it does.
  enum class Spellings : uint8_t {
    /// All that printf prints. It does not count leading zeros.
    Printed,
    /// What other platforms and locales print: a `+`, either letter case, `0x`
    /// or none, a decimal comma, an exponent, and any number of decimals.
    Loose,
    /// The same without counting digits, which leaves few states.
    Outline,
  };

  /// What the last byte was part of.
  enum class Part : uint8_t {
    Start,
    Sign,
    /// A hexadecimal number's first `0`, and the `x` after it.
    Zero,
    HexPrefix,
    /// Digits that lack the `0x` which the conversion prints.
    Unprefixed,
    Whole,
    /// A comma between thousands, and the digits after it.
    Comma,
    Thousands,
    Point,
    Decimals,
    DecimalComma,
    CommaDecimals,
    E,
    ExponentSign,
    Exponent,
    /// `nan`, `inf` or `(nil)`.
    Word,
    /// No number starts with the bytes so far.
    Dead,
  };

  /// The default is the start.
  struct State {
    Part part = Part::Start;
    /// The bytes of this part so far, where their number matters; or else 0.
    uint8_t count = 0;
    /// The first of the words that starts with those bytes.
    uint8_t word = 0;

    bool isAlive() const { return part != Part::Dead; }
    bool operator==(const State &) const = default;
  };

  /// `conversion` must be a number's.
  NumberSyntax(Conversion conversion, Spellings spellings);

  State next(State state, char byte) const;
  /// Whether a number can end in this state. Only `%.0d` can at the start.
  bool accepts(State state) const;

  /// Returns the state that `text` leads to from the start.
  State after(std::string_view text) const;
  /// Returns the end of the longest number at `p` that takes all the digits
  /// which are there, or null.
  const char *scan(const char *p, const char *end) const;
  /// Whether some longer number starts with `text`.
  bool canGoOn(std::string_view text) const;

  /// All the states that are alive, the start first.
  std::vector<State> states() const;
  /// The bytes that can come in this state, or in any; in ASCII's order.
  std::string bytesAfter(State state) const;
  std::string alphabet() const;

  /// 8, 10 or 16.
  int base() const { return radix; }

private:
  bool isOwnDigit(char byte) const;
  bool runsOn(State state, char byte) const;
  State first(char byte) const;
  State unprefixed(unsigned count, char byte) const;
  State afterWhole(char byte) const;
  int pointDecimals() const { return isLoose ? -1 : decimals; }
  State decimal(Part part, unsigned count, int exactly) const;
  State exponent(char byte) const;
  State word(State state, char byte) const;

  Conversion conversion;
  bool isLoose;
  bool counts;
  bool isFloat;
  int radix;
  /// How many decimals the conversion prints; or -1 if that varies, or is not
  /// being counted.
  int decimals = -1;
};

/// Whether it is a `%f` that always prints as many decimals.
constexpr bool hasFixedDecimals(Conversion conversion) {
  return conversion.letter == 'f' && conversion.digits == 0;
}

/// How far back `isInsideNumber` looks: over `0x` and 15 digits.
inline constexpr ptrdiff_t numberLookBehind = 17;

/// Whether the letter or digit at `p` goes on with a number that starts before
/// it, as the last byte of `12`, `1.2`, `1,2`, `1e2` and `0x1f` does. Nothing
/// before `begin` is read.
bool isInsideNumber(const char *begin, const char *p);

/// Whether any number can have this byte after its first digit.
bool canContinueNumber(char byte);

} // namespace tracegen

#endif // TRACEGEN_DETAIL_NUMBERSYNTAX_H
