#include "Threads/StretchParser.h"

namespace tracegen {

static constexpr size_t mostJsonBytes = size_t(2) << 20;

/// A line that is cut is slow to match, and its record would not be kept.
static std::string_view withoutCutLine(std::string_view text) {
  constexpr size_t usualLine = size_t(16) << 10;
  size_t start = text.size() - std::min(text.size(), usualLine);
  size_t newline = text.substr(start).rfind('\n');
  return newline == text.npos ? text : text.substr(0, start + newline + 1);
}

size_t StretchParser::TextSource::read(char *buffer, size_t capacity) {
  size_t count = rest.copy(buffer, capacity);
  rest.remove_prefix(count);
  hasEnded = count == 0;
  return count;
}

StretchParser::StretchParser(ReaderOptions options, const RecordFilter &filter)
    : filter(filter), reader(source, withRefusals(std::move(options))) {}

ReaderOptions StretchParser::withRefusals(ReaderOptions options) {
  options.onRefusal = [this](Refusal refusal, uint64_t line) {
    current->refusals.emplace_back(refusal, line);
  };
  return options;
}

void StretchParser::parse(const Stretch &stretch, Result &result) {
  current = &result;
  Mark &last = result.last;
  source.rest = stretch.endsLog ? stretch.text : withoutCutLine(stretch.text);
  source.hasEnded = false;
  reader.restart(source, stretch.start);
  result.json.clear();
  // Pages that are never used cost nothing, but growing would touch more.
  result.json.reserve(mostJsonBytes);
  result.refusals.clear();
  result.stop = stretch.endsLog ? Stop::Finished : Stop::NeedsText;
  last = {stretch.start};
  result.marks.assign(1, last);
  RecordCounts counts;
  while (const Record *record = reader.next()) {
    if (source.hasEnded && !stretch.endsLog)
      break;
    counts.add(*record);
    filter.select(*record, [&](const Record &chosen) {
      writer.write(chosen, result.json);
    });
    if (!reader.getCheckpoint(last.checkpoint))
      continue;
    last.jsonBytes = result.json.size();
    last.refusalCount = result.refusals.size();
    last.counts = counts;
    if (last.checkpoint.offset <= stretch.markedUpTo)
      result.marks.push_back(last);
    if (result.json.size() > mostJsonBytes) {
      result.stop = Stop::Full;
      break;
    }
  }
}

} // namespace tracegen
