// Says which lines can open a block, and which can follow each line in one.

#ifndef TRACEGEN_LIB_READ_BLOCKMAP_H
#define TRACEGEN_LIB_READ_BLOCKMAP_H

#include "Match/Recognizer.h"

#include <unordered_map>

namespace tracegen {

/// A place in one block: a member, and which of its records stands there.
struct Slot {
  const RecordInfo *block = nullptr;
  uint32_t member = 0;
  uint32_t choice = 0;

  auto operator<=>(const Slot &) const = default;
};

/// A line's place within nested blocks.
struct Position {
  struct Move {
    Position *to = nullptr;
    /// How many of the open blocks, outermost first, stay open.
    size_t kept = 0;
    /// Those that have the blocks it enters, and lack the members it passes.
    VersionSet versions = everyVersion;
    /// If the line only adds an element to the same list as this one, and sets
    /// no flag: the element's size, and where the line lies in it.
    uint32_t elementSize = 0;
    uint32_t lineOffset = 0;
  };

  /// From the outermost block in.
  std::vector<Slot> path;
  const RecordInfo *line = nullptr;

  /// For each line that can follow, its moves, of which the first that the
  /// versions allow is taken. Set by BlockMap::explore.
  std::vector<std::vector<Move>> moves;
  Choices *expected = nullptr;
};

class BlockMap {
public:
  explicit BlockMap(const std::vector<const DialectInfo *> &dialects);

  /// Returns the way into the block that the line opens, or null.
  const Position::Move *opening(const RecordInfo &line, VersionSet versions) {
    if (line.opensBlockIn == 0)
      return nullptr;
    for (const Position::Move &move : openings[&line])
      if ((move.versions & versions) != 0)
        return &move;
    return nullptr;
  }

  /// All the ways into blocks that the line has, in the order of preference.
  Span<Position::Move> openingsOf(const RecordInfo &line) {
    return openings[&line];
  }

  /// Works out what can follow the position, if that is not yet known.
  void explore(Position &position) {
    if (!position.expected) [[unlikely]]
      findMoves(position);
  }

  /// Returns its own, explored, for another map's position.
  Position &copyOf(const Position &other) {
    Position &own =
        positions.try_emplace(other.path, Position{other.path, other.line})
            .first->second;
    explore(own);
    return own;
  }

private:
  void findMoves(Position &position);
  void collectFirst(std::vector<Slot> &path, const RecordInfo &block,
                    uint32_t member, bool mayPass, VersionSet versions,
                    std::vector<Position::Move> &found);

  std::map<std::vector<Slot>, Position> positions;
  /// Positions that expect the same lines share what is learnt about them.
  std::map<std::vector<const RecordInfo *>, Choices> choices;
  std::unordered_map<const RecordInfo *, std::vector<Position::Move>> openings;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_READ_BLOCKMAP_H
