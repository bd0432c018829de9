#include "Analysis/Places.h"

#include "Read/BlockMap.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen {

/// The versions in which the blocks past the first `kept` lack nothing.
static VersionSet completeIn(const Position &position, size_t kept) {
  VersionSet versions = everyVersion;
  if (position.line->mayStandAlone && position.path.back().member == 0)
    return versions;
  for (const Slot &slot : llvm::drop_begin(position.path, kept))
    for (const Member &later :
         llvm::drop_begin(slot.block->members, slot.member + 1))
      versions &= ~later.requiredIn;
  return versions;
}

std::vector<Place> placesOf(const DialectInfo &dialect) {
  BlockMap map({&dialect});
  std::vector<Position *> positions = {nullptr};
  std::map<const Position *, size_t> indices;
  auto wayOf = [&](const Position::Move &move, VersionSet printable) {
    auto [entry, isNew] = indices.try_emplace(move.to, positions.size());
    if (isNew)
      positions.push_back(move.to);
    Place::Way way{.versions = move.versions & move.to->line->versions &
                               dialect.allVersions(),
                   .next = entry->second};
    way.isPrintable = (way.versions & printable) != 0;
    for (const Slot &slot : move.to->path)
      way.route.push_back({slot.block, slot.member});
    return way;
  };

  std::vector<Place> places(1);
  for (const RecordInfo &line : dialect.records) {
    if (line.isBlock() || line.inBlockOnly)
      continue;
    Place::Choice choice{&line};
    for (const Position::Move &move : map.openingsOf(line))
      choice.ways.push_back(wayOf(move, everyVersion));
    choice.ways.push_back({.versions = line.versions & dialect.allVersions()});
    places[0].choices.push_back(std::move(choice));
  }
  for (size_t index = 1; index < positions.size(); ++index) {
    Position &position = *positions[index];
    map.explore(position);
    Place place{.mayEndIn = completeIn(position, 0)};
    for (const std::vector<Position::Move> &moves : position.moves) {
      place.choices.push_back({moves.front().to->line});
      for (const Position::Move &move : moves)
        place.choices.back().ways.push_back(
            wayOf(move, completeIn(position, move.kept)));
    }
    places.push_back(std::move(place));
  }
  return places;
}

} // namespace tracegen
