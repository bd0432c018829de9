// A printf conversion, as a value.

#ifndef TRACEGEN_CONVERSION_H
#define TRACEGEN_CONVERSION_H

#include <cstdint>
#include <string_view>

namespace tracegen {

/// Whose printf a dialect follows. They differ in rounding, in the spelling of
/// nan and inf, and in whether a width counts bytes or UTF-16 units.
enum class PrintfStyle : uint8_t { C, Java };

/// How a value is stored.
enum class ValueKind : uint8_t {
  Bool,     ///< bool
  Signed,   ///< int64_t
  Unsigned, ///< uint64_t
  Hex,      ///< uint64_t, shown in hexadecimal
  Float,    ///< double
  String,   ///< std::string_view
  Struct,   ///< the type's fields, after a Meta if it is a line or a block
  OneOf,    ///< OneOf<alternatives...>
  List,     ///< Span<element>
  Extras,   ///< Span<ExtraPair>
};

/// One `%…` of a format. Length modifiers are dropped: every field is 64 bits.
struct Conversion {
  enum Flag : uint8_t {
    Left = 1,      ///< `-`
    Plus = 2,      ///< `+`
    Space = 4,     ///< ` `
    Alternate = 8, ///< `#`
    Zero = 16,     ///< `0`
    Grouped = 32,  ///< `,` or `'`: a comma between thousands
  };

  /// In the order of their bits.
  static constexpr std::string_view flagLetters = "-+ #0,";

  static constexpr int maxWidth = 1024;
  static constexpr int maxPrecision = 100;

  /// One of `d u o x X p f e g s c b`; `%i` is stored as `d`.
  char letter = 'd';
  uint8_t flags = 0;
  int16_t width = 0;
  /// Negative when the conversion gives none.
  int16_t precision = -1;
  PrintfStyle style = PrintfStyle::C;
  /// If not 0, `%f` prints only the decimals, up to its precision, that it
  /// needs to show this many digits, and prints zero as `0`.
  uint8_t digits = 0;

  constexpr ValueKind kind() const {
    switch (letter) {
    case 'd':
      return ValueKind::Signed;
    case 'u':
    case 'o':
      return ValueKind::Unsigned;
    case 'x':
    case 'X':
    case 'p':
      return ValueKind::Hex;
    case 'f':
    case 'e':
    case 'g':
      return ValueKind::Float;
    case 'b':
      return ValueKind::Bool;
    default:
      return ValueKind::String;
    }
  }

  constexpr bool isNumber() const {
    return kind() != ValueKind::String && kind() != ValueKind::Bool;
  }

  /// Returns the plain `%f` that prints `value` as `digits` asks.
  constexpr Conversion fittedTo(double value) const {
    double enough = 1;
    for (int count = 1; count < digits; ++count)
      enough *= 10;
    // What is just short of it has the digits once it is rounded.
    enough -= 0.05;
    Conversion plain = {letter, flags, width, 0, style};
    for (double scaled = value < 0 ? -value : value;
         value != 0 && scaled < enough && plain.precision < floatPrecision();
         scaled *= 10)
      ++plain.precision;
    return plain;
  }

  constexpr bool has(Flag flag) const { return (flags & flag) != 0; }

  /// Digits after the point of `%f` and `%e`; significant digits of `%g`.
  constexpr int floatPrecision() const { return precision < 0 ? 6 : precision; }

  constexpr bool operator==(const Conversion &other) const {
    return letter == other.letter && flags == other.flags &&
           width == other.width && precision == other.precision &&
           style == other.style && digits == other.digits;
  }
};

} // namespace tracegen

#endif // TRACEGEN_CONVERSION_H
