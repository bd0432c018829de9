// What can stand between a line's text and its line feed.

#ifndef TRACEGEN_LIB_INPUT_LINEEND_H
#define TRACEGEN_LIB_INPUT_LINEEND_H

#include <string_view>

namespace tracegen {

inline size_t countTrailingBlanks(std::string_view text) {
  return text.size() - (text.find_last_not_of(" \t") + 1);
}

/// Takes away the `ESC [ … m` and `ESC [ … K` codes that end `text`, and any
/// blanks after them.
inline std::string_view withoutColourCodes(std::string_view text) {
  std::string_view rest = text;
  rest.remove_suffix(countTrailingBlanks(rest));
  while (rest.ends_with('m') || rest.ends_with('K')) {
    rest.remove_suffix(1);
    rest = rest.substr(0, rest.find_last_not_of("0123456789;") + 1);
    if (!rest.ends_with("\x1b["))
      break;
    rest.remove_suffix(2);
    text = rest;
  }
  return text;
}

} // namespace tracegen

#endif // TRACEGEN_LIB_INPUT_LINEEND_H
