#include "Input/LineInput.h"

#include <utility>

namespace tracegen {

/// Small enough that what was just read is still in the cache when parsed.
static constexpr size_t usualChunkBytes = size_t(128) << 10;

void LineInput::restart(Source &next, const Checkpoint &checkpoint) {
  source = &next;
  cursor = filled = readable = chunk.bytes.get();
  offsetOfFilled = checkpoint.offset;
  lastSkipped = checkpoint.input.atStart                 ? nothing
                : checkpoint.input.followsCarriageReturn ? '\r'
                                                         : '\n';
  countsCarriageReturns = checkpoint.input.countsCarriageReturns;
}

bool LineInput::peekAnyLine(RawLine &line) {
  bool followsCarriageReturn = lastSkipped == '\r';
  if (!peekThrough(0, followsCarriageReturn, line))
    return false;
  bool isWholeLog = lastSkipped == nothing && !line.end.ends_with('\n');
  if (followsCarriageReturn || (!line.goesOn && !isWholeLog) ||
      line.text.find('\r') == std::string_view::npos)
    return true;
  countsCarriageReturns |= isWholeLog;
  return peekThrough(0, /*endsAtCarriageReturn=*/true, line);
}

/// Returns the text up to the line feed at `stop`, or up to the input's end.
RawLine LineInput::lineUpTo(size_t passed, const char *stop) const {
  const char *end = stop;
  while (end != cursor + passed && end[-1] == '\r')
    --end;
  return split(end, stop + (stop != filled));
}

/// Gets the text up to the first line end that is `passed` or more bytes on.
bool LineInput::peekThrough(size_t passed, bool endsAtCarriageReturn,
                            RawLine &line) {
  size_t searched = passed;
  do {
    size_t available = filled - cursor;
    const char *limit = cursor + std::min(available, maxLineBytes + 1);
    const char *stop = findAny(std::min(cursor + searched, limit), limit, '\n',
                               endsAtCarriageReturn ? '\r' : '\n');
    searched = stop - cursor;
    if (stop == limit) {
      if (available <= maxLineBytes)
        continue;
      line = {{cursor, maxLineBytes}, {}, /*goesOn=*/true};
      return true;
    }
    // Only the byte after a carriage return shows whether it is alone.
    if (*stop == '\r' && stop + 1 == filled)
      continue;
    if (*stop == '\n' || stop[1] == '\n') {
      line = lineUpTo(passed, stop + (*stop == '\r'));
    } else {
      line = split(stop, stop + 1);
      line.lineCount = countsCarriageReturns;
    }
    return true;
  } while (readMore());
  line = lineUpTo(passed, filled);
  return line.size() > passed;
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
  offsetOfFilled += count;
  readable = std::fill_n(chunk.bytes.get() + used + count, lineSlack, '\n');
  if (count == 0)
    source = nullptr;
  return count != 0;
}

} // namespace tracegen
