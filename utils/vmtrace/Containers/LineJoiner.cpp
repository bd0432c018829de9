#include "Containers/LineJoiner.h"

#include "tracegen/Reader.h"

#include <algorithm>

namespace tracegen {

static constexpr size_t mostOpenLines = 16;

void LineJoiner::write(std::string_view stream, std::string_view piece) {
  if (piece.empty())
    return;
  if (midLine && *midLine != stream)
    out += '\n';
  out += piece;
  midLine.reset();
  if (!piece.ends_with('\n'))
    midLine = stream;
}

void LineJoiner::add(std::string_view stream, std::string_view piece) {
  auto line = std::ranges::find(held, stream, &OpenLine::stream);
  if (line == held.end()) {
    if (piece.empty() || piece.ends_with('\n'))
      return write(stream, piece);
    line = held.insert(line, {std::string(stream), {}});
  }
  line->text += piece;
  if (held.size() > mostOpenLines)
    line = held.begin();
  else if (!piece.ends_with('\n') &&
           line->stream.size() + line->text.size() <= maxLineBytes)
    return;
  write(line->stream, line->text);
  held.erase(line);
}

void LineJoiner::flush() {
  for (const OpenLine &line : held)
    write(line.stream, line.text);
  held.clear();
}

} // namespace tracegen
