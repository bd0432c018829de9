// The pieces of a number, shared by its canonical and its loose scanners.

#ifndef TRACEGEN_LIB_VALUES_NUMBERSYNTAX_H
#define TRACEGEN_LIB_VALUES_NUMBERSYNTAX_H

#include "tracegen/WriteNumber.h"
#include "tracegen/detail/ScanDigits.h"
#include "tracegen/detail/Search.h"

#include <algorithm>
#include <charconv>

namespace tracegen::detail {

inline bool startsWithDigit(const char *p, const char *end) {
  return p != end && isDigit(*p);
}

inline const char *skipDigits(const char *p, const char *end) {
  return std::find_if_not(p, end, isDigit);
}

/// Passes `text` if it is at `p`.
inline bool consume(const char *&p, const char *end, std::string_view text) {
  if (!hasPrefix(p, end, text))
    return false;
  p += text.size();
  return true;
}

/// Passes a sign, if there is one, and returns whether it is a minus.
inline bool consumeSign(const char *&p, const char *end) {
  return !consume(p, end, "+") && consume(p, end, "-");
}

inline bool consumeHexPrefix(const char *&p, const char *end) {
  return consume(p, end, "0x") || consume(p, end, "0X");
}

inline const char *scanNonFinite(const char *p, const char *end,
                                 double &value) {
  if (p == end || ((*p | ' ') != 'n' && (*p | ' ') != 'i'))
    return nullptr;
  value = std::numeric_limits<double>::quiet_NaN();
  for (std::string_view word : {"nan", "NaN", "NAN"})
    if (consume(p, end, word))
      return p;
  value = std::numeric_limits<double>::infinity();
  for (std::string_view word :
       {"Infinity", "infinity", "INFINITY", "inf", "INF"})
    if (consume(p, end, word))
      return p;
  return nullptr;
}

/// Passes an exponent, if a whole one is at `p`.
inline const char *skipExponent(const char *p, const char *end) {
  const char *digits = p;
  if (!consume(digits, end, "e") && !consume(digits, end, "E"))
    return p;
  consumeSign(digits, end);
  return startsWithDigit(digits, end) ? skipDigits(digits, end) : p;
}

inline bool convert(const char *p, const char *end, double &value) {
  auto [stop, error] = std::from_chars(p, end, value);
  return error == std::errc() && stop == end;
}

/// Whether the value of the digits in [p, end) has at most 64 bits.
inline bool digitsFit(const char *p, const char *end, bool hex) {
  uint64_t value = 0;
  return end - p <= (hex ? 16 : 19) ||
         std::from_chars(p, end, value, hex ? 16 : 10).ec == std::errc();
}

inline bool applySign(uint64_t magnitude, bool negative, int64_t &value) {
  value = static_cast<int64_t>(negative ? 0 - magnitude : magnitude);
  return magnitude <= (negative ? signBit : signBit - 1);
}

} // namespace tracegen::detail

#endif // TRACEGEN_LIB_VALUES_NUMBERSYNTAX_H
