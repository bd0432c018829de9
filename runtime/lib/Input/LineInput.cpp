#include "Input/LineInput.h"

#include <utility>

namespace tracegen {

/// Small enough that what was just read is still in the cache when parsed.
static constexpr size_t usualChunkBytes = size_t(128) << 10;

/// Gets the text up to the first line end that is `skipped` or more bytes on.
bool LineInput::peekThrough(size_t skipped, RawLine &line) {
  size_t searched = skipped;
  do {
    size_t available = filled - cursor;
    const char *limit = cursor + std::min(available, maxLineBytes + 1);
    const char *newline =
        findByte(std::min(cursor + searched, limit), limit, '\n');
    if (newline != limit) {
      line = split(cursor, newline, newline + 1);
      return true;
    }
    if (available > maxLineBytes) {
      line = {{cursor, maxLineBytes}, {}, /*goesOn=*/true};
      return true;
    }
    searched = available;
  } while (readMore());
  line = split(cursor, filled, filled);
  return line.size() > skipped;
}

bool LineInput::readMore() {
  if (!source)
    return false;
  size_t pending = filled - cursor;
  size_t used = filled - chunk.bytes.get();
  if (chunk.capacity - used < usualChunkBytes / 8) {
    size_t capacity = std::max(usualChunkBytes, 2 * pending);
    Chunk fresh = std::exchange(spare, {});
    if (fresh.capacity < capacity)
      fresh = {std::make_unique_for_overwrite<char[]>(capacity + lineSlack),
               capacity};
    filled = std::copy_n(cursor, pending, fresh.bytes.get());
    cursor = fresh.bytes.get();
    used = pending;
    retired.push_back(std::exchange(chunk, std::move(fresh)));
  }
  size_t count = source->read(chunk.bytes.get() + used, chunk.capacity - used);
  filled += count;
  readable = std::fill_n(chunk.bytes.get() + used + count, lineSlack, '\n');
  if (count == 0)
    source = nullptr;
  return count != 0;
}

} // namespace tracegen
