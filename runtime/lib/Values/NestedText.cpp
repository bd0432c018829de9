#include "Values/NestedText.h"

namespace tracegen {

const char *findCloser(const char *p, const char *end, char closer,
                       char escape) {
  for (; p != end; ++p) {
    bool isLast = p + 1 == end;
    if (*p == closer && (escape != closer || isLast || p[1] != closer))
      return p;
    if (*p != escape)
      continue;
    if (isLast)
      return nullptr;
    ++p;
  }
  return end;
}

// One count serves all kinds of bracket, so that `[0, 8)` is balanced and the
// depth takes no memory.
const char *passBalanced(const TextNesting &nesting, const char *p,
                         const char *end) {
  for (size_t depth = 0; p != end;) {
    char byte = *p++;
    if (size_t place = nesting.brackets.find(byte);
        place != std::string_view::npos) {
      bool opens = place % 2 == 0;
      if (!opens && depth == 0)
        return nullptr;
      depth = opens ? depth + 1 : depth - 1;
    } else if (nesting.quotes.find(byte) != std::string_view::npos) {
      p = findCloser(p, end, byte, nesting.escape);
      if (!p || p == end)
        return nullptr;
      ++p;
    }
    if (depth == 0)
      return p;
  }
  return nullptr;
}

bool isWellNested(const TextNesting &nesting, std::string_view text) {
  if (nesting.empty() || text.empty())
    return true;
  const char *p = text.data();
  const char *end = p + text.size();
  if (nesting.closer != 0)
    return findCloser(p, end, nesting.closer, nesting.escape) == end;
  while (p && p != end)
    p = passBalanced(nesting, p, end);
  return p == end;
}

} // namespace tracegen
