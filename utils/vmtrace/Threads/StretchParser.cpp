#include "Threads/StretchParser.h"

namespace tracegen {

static constexpr size_t mostJsonBytes = size_t(2) << 20;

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
    refusals.emplace_back(refusal, line);
  };
  return options;
}

StretchParser::Stop StretchParser::parse(const Stretch &stretch) {
  source.rest = stretch.text;
  source.hasEnded = false;
  reader.restart(source, stretch.start);
  json.clear();
  refusals.clear();
  last = {stretch.start};
  marks.assign(1, last);
  RecordCounts counts;
  while (const Record *record = reader.next()) {
    if (source.hasEnded && !stretch.endsLog)
      break;
    counts.add(*record);
    filter.select(*record,
                  [&](const Record &chosen) { writer.write(chosen, json); });
    if (!reader.getCheckpoint(last.checkpoint))
      continue;
    last.jsonBytes = json.size();
    last.refusalCount = refusals.size();
    last.counts = counts;
    if (last.checkpoint.offset <= stretch.markedUpTo)
      marks.push_back(last);
    if (json.size() > mostJsonBytes)
      return Stop::Full;
  }
  return stretch.endsLog ? Stop::Finished : Stop::NeedsText;
}

} // namespace tracegen
