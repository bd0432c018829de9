// What the line printer and generated printers both do with a string.

#ifndef TRACEGEN_LIB_PRINT_TEXTVALUE_H
#define TRACEGEN_LIB_PRINT_TEXTVALUE_H

#include "Support/Blanks.h"
#include "Support/WideSearch.h"
#include "Values/NestedText.h"

#include <algorithm>
#include <cstring>

namespace tracegen {

TRACEGEN_FOLD bool holdsLineBreak(std::string_view text) {
  const char *end = text.data() + text.size();
  return findByte(text.data(), end, '\n') != end;
}

TRACEGEN_FOLD bool holdsOnly(const ByteSet &set, std::string_view text,
                             bool hasSlack) {
  return withBestSearch(
             hasSlack,
             []<typename Search>(Search, const ByteSet *bytes, const char *p,
                                 const char *end) {
               return Search::skip(*bytes, p, end);
             },
             &set, text.begin(), text.end()) == text.end();
}

TRACEGEN_FOLD bool canBeReadBack(const TextRule &rule, std::string_view text,
                                 bool hasSlack = false) {
  if (text.size() < rule.minLength || text.size() > rule.maxLength)
    return false;
  if (!rule.anyByte && !text.empty() &&
      !(rule.first.contains(text.front()) &&
        holdsOnly(rule.rest, text.substr(1), hasSlack)))
    return false;
  return (rule.nesting.empty() || isWellNested(rule.nesting, text)) &&
         !rule.isVetoed(text);
}

/// Most text is short, and not worth a call to `memcpy`.
TRACEGEN_FOLD char *copyText(char *to, std::string_view text) {
  const char *from = text.data();
  size_t size = text.size();
  auto copyEnds = [&](size_t width) {
    std::memcpy(to, from, width);
    std::memcpy(to + size - width, from + size - width, width);
  };
  if (size > 32) {
    std::memcpy(to, from, size);
  } else if (size >= 16) {
    copyEnds(16);
  } else if (size >= 8) {
    copyEnds(8);
  } else if (size >= 4) {
    copyEnds(4);
  } else if (size != 0) {
    copyEnds(1);
    to[size / 2] = from[size / 2];
  }
  return to + size;
}

} // namespace tracegen

#endif // TRACEGEN_LIB_PRINT_TEXTVALUE_H
