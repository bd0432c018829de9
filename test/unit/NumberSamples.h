// Seeded conversions and values for the tests of writers and scanners.

#ifndef TRACEGEN_TEST_NUMBERSAMPLES_H
#define TRACEGEN_TEST_NUMBERSAMPLES_H

#include "tracegen/WriteNumber.h"

#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <random>
#include <string>

namespace tracegen::test {

class NumberSamples {
public:
  uint64_t below(uint64_t limit) { return random() % limit; }

  Conversion conversion(std::string_view letters) {
    Conversion result;
    result.letter = letters[below(letters.size())];
    if (below(2) == 0)
      result.flags = static_cast<uint8_t>(below(32) & below(32));
    if (below(2) == 0)
      result.width = size(24, Conversion::maxWidth);
    if (below(detail::isFloat(result) ? 8 : 2) != 0)
      result.precision = size(below(2) == 0 ? 4 : 20, Conversion::maxPrecision);
    return result;
  }

  /// Of any length, and often next to a power of two or ten.
  uint64_t integer() {
    switch (below(4)) {
    case 0:
      return (uint64_t{1} << below(64)) + below(3) - 2;
    case 1:
      return detail::powersOfTen[below(20)] + below(3) - 1;
    default:
      return random() >> below(64);
    }
  }

  int64_t signedInteger() {
    return static_cast<int64_t>(below(2) == 0 ? integer() : 0 - integer());
  }

  double real() { return below(4) == 0 ? -magnitude() : magnitude(); }

private:
  int16_t size(uint64_t usual, uint64_t most) {
    return static_cast<int16_t>(below(50) == 0 ? most - below(3)
                                               : below(usual));
  }

  double magnitude() {
    using Limits = std::numeric_limits<double>;
    constexpr std::array extremes = {0.0,           Limits::denorm_min(),
                                     Limits::min(), Limits::quiet_NaN(),
                                     Limits::max(), Limits::infinity()};
    auto scale = static_cast<double>(detail::powersOfTen[below(9)]);
    double decimalTie = (static_cast<double>(integer() >> 20) + 0.5) / scale;
    switch (below(8)) {
    case 0:
      return extremes[below(extremes.size())];
    case 1:
      return std::bit_cast<double>(random() >> (below(4) == 0 ? 12 : 1));
    case 2:
      return std::ldexp(static_cast<double>(below(4096)),
                        -static_cast<int>(below(12)));
    case 3:
      return decimalTie;
    case 4:
      return std::nextafter(decimalTie, below(2) == 0 ? 0 : Limits::max());
    default:
      return static_cast<double>(integer()) / scale;
    }
  }

  std::mt19937_64 random{1};
};

/// The conversion as printf takes it, with `length` before the letter.
inline std::string spell(Conversion conversion, std::string_view length = "") {
  std::string text = "%";
  for (int bit = 0; bit < 5; ++bit)
    if ((conversion.flags >> bit & 1) != 0)
      text += "-+ #0"[bit];
  if (conversion.width > 0)
    text += std::to_string(conversion.width);
  if (conversion.precision >= 0)
    text.append(".").append(std::to_string(conversion.precision));
  return text.append(length) + conversion.letter;
}

template <typename T>
std::string written(Conversion conversion, T value) {
  char text[detail::anyNumberLength];
  return {text, writeNumber(text, conversion, value)};
}

} // namespace tracegen::test

#endif // TRACEGEN_TEST_NUMBERSAMPLES_H
