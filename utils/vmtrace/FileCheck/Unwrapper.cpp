#include "FileCheck/Unwrapper.h"

namespace tracegen {

static constexpr size_t longestPrefix = 1024;

Unwrapper::Unwrapper(const std::vector<const DialectInfo *> &wrappers)
    : reader(*this, {.dialects = wrappers}) {}

size_t Unwrapper::read(char *buffer, size_t capacity) {
  size_t count = pending.copy(buffer, capacity);
  pending.erase(0, count);
  return count;
}

std::string_view Unwrapper::unwrap(std::string_view line) {
  for (unsigned depth = 0; depth < maxStackedWrappers; ++depth) {
    std::string_view head = line.substr(0, longestPrefix);
    pending.assign(head).append("\r\n");
    const Record *record = reader.next();
    Value rest = record ? record->value().find("rest") : Value();
    if (!rest)
      break;
    line.remove_prefix(head.size() - rest.get<std::string_view>().size());
  }
  return line;
}

} // namespace tracegen
