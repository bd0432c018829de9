#include "Containers/Lookahead.h"

#include <cstring>

namespace tracegen {

static constexpr size_t chunkBytes = size_t(64) << 10;

/// A terminal would wait again after its end.
size_t Lookahead::readSource(char *buffer, size_t capacity) {
  size_t count = atEnd ? 0 : source.read(buffer, capacity);
  atEnd = count == 0;
  return count;
}

bool Lookahead::readMore() {
  if (taken != 0) {
    size_t kept = available().size();
    std::memmove(bytes.data(), bytes.data() + taken, kept);
    bytes.truncate(kept);
    taken = 0;
  }
  char *room = bytes.reserve(chunkBytes);
  bytes.commit(room + readSource(room, chunkBytes));
  return !atEnd;
}

size_t Lookahead::read(char *buffer, size_t capacity) {
  if (available().empty())
    return readSource(buffer, capacity);
  size_t count = available().copy(buffer, capacity);
  skip(count);
  return count;
}

} // namespace tracegen
