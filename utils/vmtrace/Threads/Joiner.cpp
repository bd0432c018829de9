#include "Threads/Joiner.h"

#include <algorithm>

namespace tracegen {

using Stop = StretchParser::Stop;

bool Joiner::join(const Chunk &chunk, StretchParser &parser) {
  if (isCutOff)
    return false;
  const StretchParser::Result &parsed = chunk.parsed;
  auto mark =
      std::ranges::find(parsed.marks, joined, &StretchParser::Mark::checkpoint);
  bool isGuessRight = mark != parsed.marks.end();
  if (isGuessRight) {
    keep(parsed, *mark, *chunk.log);
    carry = chunk.text.view().substr(joined.offset - chunk.guess.offset);
    carryToRetry = 0;
  } else {
    carry += chunk.text.view().substr(chunk.leadBytes);
  }
  if (isGuessRight ? parsed.stop == Stop::Full
                   : chunk.endsLog || carry.size() >= carryToRetry)
    readCarry(chunk, parser);
  if (chunk.endsLog && !isCutOff) {
    chunk.log->warnings.finish();
    joined = {};
    carry.clear();
    carryToRetry = 0;
  }
  return !isCutOff;
}

void Joiner::readCarry(const Chunk &chunk, StretchParser &parser) {
  std::string_view rest = carry;
  while (!isCutOff) {
    uint64_t start = joined.offset;
    parser.parse({rest, joined, chunk.endsLog}, ofCarry);
    keep(ofCarry, ofCarry.marks.front(), *chunk.log);
    rest.remove_prefix(joined.offset - start);
    if (ofCarry.stop != Stop::Full)
      break;
  }
  carry.erase(0, carry.size() - rest.size());
  carryToRetry = 2 * carry.size();
}

void Joiner::keep(const StretchParser::Result &parsed,
                  const StretchParser::Mark &first, OpenLog &log) {
  const StretchParser::Mark &last = parsed.last;
  LogWarnings &warnings = log.warnings;
  joined = last.checkpoint;
  for (size_t index = first.refusalCount; index < last.refusalCount; ++index)
    warnings.noteRefusal(parsed.refusals[index].first,
                         parsed.refusals[index].second);
  warnings.counts.records += last.counts.records - first.counts.records;
  warnings.counts.texts += last.counts.texts - first.counts.texts;
  isCutOff = !output.writeThrough(parsed.json.view().substr(
      first.jsonBytes, last.jsonBytes - first.jsonBytes));
}

} // namespace tracegen
