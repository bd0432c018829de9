// A printf conversion, as a value. C++17: emitters include this file.

#ifndef TRACEGEN_CONVERSION_H
#define TRACEGEN_CONVERSION_H

#include <cstdint>

namespace tracegen {

/// Whose printf a dialect follows. They differ in rounding, in the spelling of
/// nan and inf, and in whether a width counts bytes or UTF-16 units.
enum class PrintfStyle : uint8_t { C, Java };

/// One `%…` of a format. Length modifiers are dropped: every field is 64 bits.
struct Conversion {
  enum Flag : uint8_t {
    Left = 1,      ///< `-`
    Plus = 2,      ///< `+`
    Space = 4,     ///< ` `
    Alternate = 8, ///< `#`
    Zero = 16,     ///< `0`
  };

  static constexpr int maxWidth = 1024;
  static constexpr int maxPrecision = 100;

  /// One of `d u x X p f e g s c b`; `%i` is stored as `d`.
  char letter = 'd';
  uint8_t flags = 0;
  int16_t width = 0;
  /// Negative when the conversion gives none.
  int16_t precision = -1;
  PrintfStyle style = PrintfStyle::C;

  constexpr bool has(Flag flag) const { return (flags & flag) != 0; }

  /// Digits after the point of `%f` and `%e`; significant digits of `%g`.
  constexpr int floatPrecision() const { return precision < 0 ? 6 : precision; }

  constexpr bool operator==(const Conversion &other) const {
    return letter == other.letter && flags == other.flags &&
           width == other.width && precision == other.precision &&
           style == other.style;
  }
};

} // namespace tracegen

#endif // TRACEGEN_CONVERSION_H
