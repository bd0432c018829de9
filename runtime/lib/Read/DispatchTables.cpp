// Finds the choices that a reader of one dialect will meet.

#include "tracegen/detail/DispatchTable.h"

#include "Read/BlockMap.h"

#include <set>

namespace tracegen {

using Records = std::vector<uint16_t>;

static std::set<Records> choicesInBlocks(const DialectInfo &dialect) {
  constexpr size_t mostPositions = 2000;
  BlockMap map({&dialect});
  std::vector<Position *> open;
  for (const RecordInfo &line : dialect.records)
    for (const Position::Move &move : map.openingsOf(line))
      open.push_back(move.to);
  std::set<Records> choices;
  for (size_t index = 0; index < std::min(open.size(), mostPositions);
       ++index) {
    Position &position = *open[index];
    map.explore(position);
    Records records;
    for (const std::vector<Position::Move> &moves : position.moves) {
      records.push_back(moves.front().to->line - dialect.records.data());
      for (const Position::Move &move : moves)
        if (std::ranges::find(open, move.to) == open.end())
          open.push_back(move.to);
    }
    std::ranges::sort(records);
    choices.insert(std::move(records));
  }
  return choices;
}

std::vector<OwnedDispatchTable>
buildDispatchTables(const DialectInfo &dialect) {
  if (dialect.records.size() > DispatchTable::mostLines)
    return {};
  std::set<Records> inBlocks = choicesInBlocks(dialect);
  std::vector<Records> choices(1);
  for (const RecordInfo &record : dialect.records)
    if (!record.isBlock() && !record.inBlockOnly)
      choices.front().push_back(&record - dialect.records.data());
  // A table serves for fewer lines too.
  for (const Records &some : inBlocks)
    if (std::ranges::none_of(inBlocks, [&](const Records &more) {
          return &more != &some && std::ranges::includes(more, some);
        }))
      choices.push_back(some);

  std::vector<OwnedDispatchTable> tables;
  for (Records &records : choices) {
    if (records.empty())
      continue;
    std::vector<const RecordInfo *> lines;
    for (uint16_t record : records)
      lines.push_back(&dialect.records[record]);
    TableBuilder builder(std::move(lines));
    builder.addEdges();
    builder.table.records = std::move(records);
    tables.push_back(std::move(builder.table));
  }
  return tables;
}

} // namespace tracegen
