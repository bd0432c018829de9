// Classes of bytes, and matching that is loose about blanks.

#ifndef TRACEGEN_LIB_SUPPORT_BLANKS_H
#define TRACEGEN_LIB_SUPPORT_BLANKS_H

#include "tracegen/detail/ScanDigits.h"

#include <string_view>

namespace tracegen {

using detail::isDigit;

constexpr bool isBlank(char byte) { return byte == ' ' || byte == '\t'; }
constexpr bool isLetter(char byte) {
  return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

/// A bracket is a surer start of a record than a word, a number or a blank.
constexpr bool isSureStart(char byte) {
  return !isBlank(byte) && !isLetter(byte) && !isDigit(byte);
}

inline const char *skipBlanks(const char *p, const char *end) {
  while (p != end && isBlank(*p))
    ++p;
  return p;
}

inline std::string_view between(const char *begin, const char *end) {
  return {begin, static_cast<size_t>(end - begin)};
}

inline std::string_view trimBlanks(std::string_view text) {
  while (!text.empty() && isBlank(text.front()))
    text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back()))
    text.remove_suffix(1);
  return text;
}

/// A run of blanks may be empty at a line's edge, and where one was just
/// passed.
inline bool canLackBlanks(const char *begin, const char *p, const char *end) {
  return p == end || p == begin || isBlank(p[-1]) || p[-1] == '\n' ||
         *p == '\n' || *p == '\r';
}

/// Advances `p` over `literal`, whose runs of blanks may have another length.
/// On a mismatch, `p` shows how far the match got.
inline bool matchLoosely(std::string_view literal, const char *begin,
                         const char *&p, const char *end) {
  for (char byte : literal) {
    if (!isBlank(byte)) {
      if (p == end || *p != byte)
        return false;
      ++p;
    } else if (p != end && isBlank(*p)) {
      p = skipBlanks(p + 1, end);
    } else if (!canLackBlanks(begin, p, end)) {
      return false;
    }
  }
  return true;
}

/// Reads `true` or `false`.
inline const char *scanBoolean(const char *p, const char *end, bool &value) {
  value = between(p, end).starts_with("true");
  if (value)
    return p + 4;
  return between(p, end).starts_with("false") ? p + 5 : nullptr;
}

} // namespace tracegen

#endif // TRACEGEN_LIB_SUPPORT_BLANKS_H
