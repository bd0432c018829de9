// printf's conversions, with no locale and no heap.
//
// The text is that of glibc's snprintf or, for PrintfStyle::Java, that of
// String.format in the root locale. Each writer folds to specialised code when
// its conversion is a constant.

#ifndef TRACEGEN_WRITENUMBER_H
#define TRACEGEN_WRITENUMBER_H

#include "tracegen/Conversion.h"
#include "tracegen/WriteDigits.h"
#include "tracegen/WriteFloat.h"

#include <algorithm>
#include <string_view>

namespace tracegen {

/// The room that `writeNumber` needs, including what it may scribble on.
constexpr size_t maxNumberLength(Conversion conversion) {
  // A sign, and then 22 digits, a 0x, or the point and an exponent.
  int length = 24 + (conversion.precision < 0 ? 0 : conversion.precision);
  if (conversion.letter == 'f')
    length = 2 + detail::maxWholeDigits + conversion.floatPrecision();
  if (conversion.has(Conversion::Grouped))
    length += length / 3;
  if (length < conversion.width)
    length = conversion.width;
  return static_cast<size_t>(length) + detail::writerSlack;
}

namespace detail {

/// Room for a number under any conversion.
constexpr size_t anyNumberLength = maxNumberLength(
    {'f', Conversion::Grouped, Conversion::maxWidth, Conversion::maxPrecision});

constexpr bool isHex(Conversion conversion) {
  return conversion.kind() == ValueKind::Hex;
}

constexpr bool isFloat(Conversion conversion) {
  return conversion.kind() == ValueKind::Float;
}

/// Whether the width is made up with zeros after the sign, not with blanks.
constexpr bool padsWithZeros(Conversion conversion) {
  return conversion.has(Conversion::Zero) &&
         !conversion.has(Conversion::Left) &&
         (isFloat(conversion) || conversion.precision < 0);
}

/// What stands in place of the minus of a value that has none, or NUL.
constexpr char positiveSign(Conversion conversion) {
  if (conversion.letter == 'u' || conversion.letter == 'x' ||
      conversion.letter == 'X')
    return '\0';
  if (conversion.has(Conversion::Plus))
    return '+';
  return conversion.has(Conversion::Space) ? ' ' : '\0';
}

constexpr bool hasHexPrefix(Conversion conversion, uint64_t value) {
  return conversion.letter == 'p' ||
         (isHex(conversion) && conversion.has(Conversion::Alternate) &&
          (value != 0 || conversion.style == PrintfStyle::Java));
}

/// Writes what precedes a body of `length` bytes: blanks, sign, 0x and zeros.
TRACEGEN_FOLD char *openField(char *out, Conversion conversion, char sign,
                              bool hexPrefix, int length) {
  int signLength = sign != '\0' ? 1 : 0;
  int padding = conversion.width - length - signLength - (hexPrefix ? 2 : 0);
  bool padded = conversion.width > 0 && !conversion.has(Conversion::Left);
  if (padded && !padsWithZeros(conversion))
    out = writeFill(out, ' ', padding);
  if (TRACEGEN_UNLIKELY(sign != '\0'))
    *out++ = sign;
  if (hexPrefix) {
    *out++ = '0';
    *out++ = conversion.letter == 'X' ? 'X' : 'x';
  }
  if (padded && padsWithZeros(conversion))
    out = writeFill(out, '0', padding);
  return out;
}

/// Writes the blanks after a left-aligned field.
TRACEGEN_FOLD char *closeField(const char *start, char *out,
                               Conversion conversion) {
  if (!conversion.has(Conversion::Left))
    return out;
  return writeFill(out, ' ', conversion.width - static_cast<int>(out - start));
}

inline char *writeField(char *start, Conversion conversion, char sign,
                        std::string_view body) {
  size_t grouped =
      conversion.has(Conversion::Grouped)
          ? std::min(body.find_first_not_of("0123456789"), body.size())
          : 0;
  size_t commas = grouped != 0 ? (grouped - 1) / 3 : 0;
  char *out = openField(start, conversion, sign, false,
                        static_cast<int>(body.size() + commas));
  for (size_t group = grouped - 3 * commas; commas != 0; --commas, group = 3) {
    out += body.copy(out, group);
    *out++ = ',';
    body.remove_prefix(group);
  }
  std::memcpy(out, body.data(), body.size());
  return closeField(start, out + body.size(), conversion);
}

/// Writes a value that is spelt as a word, which zeros never pad.
[[gnu::noinline]] inline char *writeWord(char *out, Conversion conversion,
                                         char sign, std::string_view word) {
  conversion.flags &= static_cast<uint8_t>(~Conversion::Zero);
  return writeField(out, conversion, sign, word);
}

[[gnu::noinline]] inline char *writeGrouped(char *out, Conversion conversion,
                                            char sign, uint64_t magnitude) {
  char body[maxNumberLength({'u'})];
  char *end = writeDigits(body, magnitude);
  return writeField(out, conversion, sign,
                    {body, static_cast<size_t>(end - body)});
}

[[gnu::noinline]] inline char *writeOctal(char *out, Conversion conversion,
                                          uint64_t value) {
  int digits = value == 0 ? 0 : (countBits(value) + 2) / 3;
  int count = std::max<int>(
      digits, conversion.precision < 0 ? 1 : conversion.precision);
  // C's `#` asks for a leading zero, and Java's adds one.
  if (conversion.has(Conversion::Alternate))
    count = std::max(count, conversion.style == PrintfStyle::Java
                                ? std::max(digits, 1) + 1
                                : digits + 1);
  char body[Conversion::maxPrecision];
  for (int index = count; index-- > 0; value >>= 3)
    body[index] = static_cast<char>('0' + (value & 7));
  return writeField(out, conversion, '\0', {body, static_cast<size_t>(count)});
}

TRACEGEN_FOLD char *writeInteger(char *start, Conversion conversion, char sign,
                                 uint64_t magnitude) {
  if (TRACEGEN_UNLIKELY(conversion.has(Conversion::Grouped)))
    return writeGrouped(start, conversion, sign, magnitude);
  bool hex = isHex(conversion);
  bool hasDigits = conversion.precision != 0 || magnitude != 0;
  int digits = 0;
  if ((conversion.width > 0 || conversion.precision > 0) && hasDigits)
    digits = hex ? countHexDigits(magnitude) : countDigits(magnitude);

  char *out =
      openField(start, conversion, sign, hasHexPrefix(conversion, magnitude),
                digits < conversion.precision ? conversion.precision : digits);
  if (conversion.precision > 0)
    out = writeFill(out, '0', conversion.precision - digits);
  if (hasDigits)
    out = hex ? writeHexDigits(out, magnitude, conversion.letter == 'X')
              : writeDigits(out, magnitude);
  return closeField(start, out, conversion);
}

constexpr uint64_t signBit = uint64_t{1} << 63;
constexpr uint64_t infinityBits = uint64_t{0x7ff} << 52;

/// Doubles are classified by their bits, which holds under -ffast-math too.
inline uint64_t bitsOf(double value) {
  uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return bits;
}

[[gnu::noinline]] inline char *writeAnyFloat(char *out, Conversion conversion,
                                             double value) {
  bool java = conversion.style == PrintfStyle::Java;
  char sign = bitsOf(value) >= signBit ? '-' : positiveSign(conversion);
  uint64_t magnitude = bitsOf(value) & ~signBit;
  if (magnitude > infinityBits)
    return writeWord(out, conversion, java ? '\0' : sign, java ? "NaN" : "nan");
  if (magnitude == infinityBits)
    return writeWord(out, conversion, sign, java ? "Infinity" : "inf");

  char body[maxNumberLength({'f', 0, 0, Conversion::maxPrecision})];
  char *end = writeMagnitude(body, conversion, __builtin_fabs(value));
  return writeField(out, conversion, sign,
                    {body, static_cast<size_t>(end - body)});
}

/// Whether `value` times 10^`decimals`, which is about `below` + 1/2, rounds
/// up.
[[gnu::noinline]] inline bool roundsUp(double value, int decimals,
                                       uint64_t below, PrintfStyle style) {
  auto scale = static_cast<double>(powersOfTen[decimals]);
  double tie = static_cast<double>(below) + 0.5;
  // The shortest digits are the tie's own if no other double is nearer to it.
  if (style == PrintfStyle::Java)
    return value >= tie / scale;
  double excess = __builtin_fma(value, scale, -tie);
  return excess > 0 || (excess == 0 && below % 2 != 0);
}

/// Rounds `value` times 10^`decimals` to an integer, if that is below 2^42.
///
/// The product is taken with ten binary places to spare, and is then within one
/// of those places of both the exact value and its shortest digits. Unless it
/// is that near a tie, its error cannot matter.
TRACEGEN_FOLD bool roundScaled(double value, int decimals, PrintfStyle style,
                               uint64_t &rounded) {
  constexpr int maxDecimals = 15;
  constexpr uint64_t one = 1024;
  if (decimals > maxDecimals)
    return false;
  double product =
      value *
      static_cast<double>(static_cast<int64_t>(powersOfTen[decimals] * one));
  // A NaN has larger bits still.
  if (bitsOf(product) >= bitsOf(0x1p52))
    return false;
  auto raised =
      static_cast<uint64_t>(static_cast<int64_t>(product)) + one / 2 + 1;
  rounded = raised / one;
  if (TRACEGEN_UNLIKELY(raised % one <= 1))
    rounded -= roundsUp(value, decimals, rounded - 1, style) ? 0U : 1U;
  return true;
}

} // namespace detail

/// Writes `%d` and returns the end of the text.
TRACEGEN_FOLD char *writeNumber(char *out, Conversion conversion,
                                int64_t value) {
  auto bits = static_cast<uint64_t>(value);
  conversion.letter = 'd';
  return detail::writeInteger(
      out, conversion, value < 0 ? '-' : detail::positiveSign(conversion),
      value < 0 ? 0 - bits : bits);
}

/// Writes `%u`, `%o`, `%x`, `%X` or `%p` and returns the end of the text.
TRACEGEN_FOLD char *writeNumber(char *out, Conversion conversion,
                                uint64_t value) {
  if (TRACEGEN_UNLIKELY(conversion.letter == 'p' && value == 0))
    return detail::writeWord(out, conversion, '\0', "(nil)");
  if (TRACEGEN_UNLIKELY(conversion.letter == 'o'))
    return detail::writeOctal(out, conversion, value);
  return detail::writeInteger(out, conversion, detail::positiveSign(conversion),
                              value);
}

/// Writes `%f`, `%e` or `%g` and returns the end of the text.
TRACEGEN_FOLD char *writeNumber(char *out, Conversion conversion,
                                double value) {
  if (TRACEGEN_UNLIKELY(conversion.digits != 0))
    conversion = conversion.fittedTo(value);
  int decimals = conversion.floatPrecision();
  uint64_t scaled = 0;
  if (TRACEGEN_UNLIKELY(conversion.letter != 'f' ||
                        conversion.has(Conversion::Alternate) ||
                        conversion.has(Conversion::Grouped) ||
                        !detail::roundScaled(__builtin_fabs(value), decimals,
                                             conversion.style, scaled)))
    return detail::writeAnyFloat(out, conversion, value);

  int length = 0;
  if (conversion.width > 0) {
    length = detail::countDigits(scaled);
    if (decimals > 0)
      length = (length > decimals ? length : decimals + 1) + 1;
  }
  bool negative = detail::bitsOf(value) >= detail::signBit;
  char *end = detail::openField(
      out, conversion, negative ? '-' : detail::positiveSign(conversion), false,
      length);
  end = decimals > 0 ? detail::writeScaledDigits(end, scaled, decimals)
                     : detail::writeDigits(end, scaled);
  return detail::closeField(out, end, conversion);
}

namespace detail {

/// The UTF-16 units of the character that `byte` starts, if it starts one.
constexpr size_t utf16Units(char byte) {
  auto bits = static_cast<uint8_t>(byte);
  return ((bits & 0xc0) != 0x80 ? 1U : 0U) + (bits >= 0xf0 ? 1U : 0U);
}

} // namespace detail

/// How much of a width `text` takes: bytes for C, UTF-16 units for Java.
inline size_t displayWidth(std::string_view text, PrintfStyle style) {
  if (style == PrintfStyle::C)
    return text.size();
  size_t units = 0;
  for (uint64_t word = 0; units + sizeof(word) <= text.size();
       units += sizeof(word)) {
    std::memcpy(&word, text.data() + units, sizeof(word));
    if ((word & 0x8080808080808080) != 0)
      break;
  }
  for (char byte : text.substr(units))
    units += detail::utf16Units(byte);
  return units;
}

/// The part of `text` that `%.Ns` prints. Where Java would keep half of a
/// surrogate pair, which UTF-8 cannot spell, the whole character is left out.
inline std::string_view truncateToPrecision(std::string_view text,
                                            Conversion conversion) {
  if (conversion.precision < 0)
    return text;
  auto limit = static_cast<size_t>(conversion.precision);
  if (conversion.style == PrintfStyle::C)
    return {text.data(), text.size() < limit ? text.size() : limit};
  size_t size = 0;
  for (size_t units = 0; size < text.size(); ++size) {
    units += detail::utf16Units(text[size]);
    if (units > limit)
      break;
  }
  return {text.data(), size};
}

/// A derived column's value.
inline double percentOf(double part, double total) {
  return total == 0 ? 0 : part * 100 / total;
}

} // namespace tracegen

#endif // TRACEGEN_WRITENUMBER_H
