#include "Read/Splice.h"

namespace tracegen {

static constexpr unsigned mostLinesBefore = 7;
static constexpr unsigned mostGapLines = 3;

/// How much of a matched line its record's own strings hold.
static size_t stringBytesOf(const Match &match) {
  size_t bytes = 0;
  for (const FieldInfo &field : match.info->type->fields)
    if (field.type->kind == ValueKind::String && !field.optional)
      bytes += at<std::string_view>(match.data, field.offset).size();
  return bytes;
}

bool Splice::recognize(Match &match) {
  LineInput whole = std::exchange(input, LineInput(joined));
  RawLine line;
  bool spansGap = input.peek(line) && recognizer.recognize(line, match) &&
                  match.start == 0 && match.lines > linesBefore;
  input = std::move(whole);
  match.bytes += gap.size();
  match.lines += gapLines;
  return spansGap;
}

bool Splice::find(const RawLine &first) {
  std::array<size_t, 2 + mostLinesBefore + mostGapLines> ends = {0,
                                                                 first.size()};
  RawLine lines = first;
  unsigned count = 1;
  for (RawLine more;
       count + 1 < ends.size() && input.peekPast(ends[count], false, more);
       lines = more)
    ends[++count] = more.size();

  std::string_view text(lines.text.data(), lines.size());
  auto cutOut = [&](unsigned before) {
    linesBefore = before;
    size_t start = ends[before], end = ends[before + gapLines];
    gap = text.substr(start, end - start);
    joined.assign(text.substr(0, start)).append(text.substr(end));
  };
  for (gapLines = 1; gapLines <= mostGapLines; ++gapLines) {
    // A string could take the other output in place of its own line. So the
    // format must explain more of one reading than of any other.
    size_t mostExplained = 0;
    unsigned best = 0;
    for (unsigned before = 1;
         before <= mostLinesBefore && before + gapLines < count; ++before) {
      cutOut(before);
      Match match;
      if (!recognize(match))
        continue;
      size_t explained = match.bytes - gap.size() - stringBytesOf(match);
      if (explained >= mostExplained)
        best = explained > mostExplained ? before : 0;
      mostExplained = std::max(mostExplained, explained);
    }
    if (best != 0)
      cutOut(best);
    if (mostExplained != 0)
      return best != 0;
  }
  return false;
}

} // namespace tracegen
