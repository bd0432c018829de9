#include "Threads/Joiner.h"

#include <algorithm>

namespace tracegen {

using Stop = StretchParser::Stop;

/// Keeps the chunk's own JSON, if it has a checkpoint where the last one
/// stopped.
bool Joiner::takeOver(const Chunk &chunk) {
  const StretchParser::Result &parsed = chunk.parsed;
  auto mark =
      std::ranges::find(parsed.marks, joined, &StretchParser::Mark::checkpoint);
  if (mark == parsed.marks.end())
    return false;
  keep(parsed, *mark, *chunk.log);
  carry = chunk.text.view().substr(joined.offset - chunk.guess.offset);
  carryToRetry = 0;
  return true;
}

bool Joiner::join(const Chunk &chunk, StretchParser &parser) {
  if (isCutOff)
    return false;
  std::string_view text = chunk.text.view();
  bool isTakenOver = takeOver(chunk);
  if (!isTakenOver) {
    carry += text.substr(0, chunk.markedBytes()).substr(chunk.leadBytes);
    if (carry.size() >= carryToRetry)
      readCarry(*chunk.log, /*endsLog=*/false, parser);
    isTakenOver = !isCutOff && takeOver(chunk);
  }
  if (!isTakenOver)
    carry += text.substr(chunk.markedBytes());
  if (isTakenOver ? chunk.parsed.stop == Stop::Full
                  : chunk.endsLog || carry.size() >= carryToRetry)
    readCarry(*chunk.log, chunk.endsLog, parser);
  if (chunk.endsLog && !isCutOff) {
    chunk.log->warnings.finish();
    joined = {};
    carry.clear();
    carryToRetry = 0;
  }
  return !isCutOff;
}

void Joiner::readCarry(OpenLog &log, bool endsLog, StretchParser &parser) {
  std::string_view rest = carry;
  while (!isCutOff) {
    uint64_t start = joined.offset;
    parser.parse({rest, joined, endsLog}, ofCarry);
    keep(ofCarry, ofCarry.marks.front(), log);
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
