#include "Read/BlockMap.h"

namespace tracegen {

/// Adds the moves to the lines that can come next in `block`, from `member` on.
/// `mayPass` says that this member need not be filled, even if required.
void BlockMap::collectFirst(std::vector<Slot> &path, const RecordInfo &block,
                            uint32_t member, bool mayPass, VersionSet versions,
                            std::vector<Position::Move> &found) {
  for (; member < block.members.size() && versions != 0; ++member) {
    Span<const TypeInfo *> types = block.members[member].choices();
    for (uint32_t choice = 0; choice < types.size(); ++choice) {
      const RecordInfo &record = *types[choice]->record;
      path.push_back({&block, member, choice});
      if (record.isBlock()) {
        collectFirst(path, record, 0, false, versions & record.versions, found);
      } else if ((versions & record.versions) != 0) {
        auto entry = positions.try_emplace(path, Position{path, &record}).first;
        found.push_back({.to = &entry->second, .versions = versions});
      }
      path.pop_back();
    }
    if (VersionSet required = block.members[member].requiredIn;
        required != 0 && !mayPass)
      versions &= block.versions & ~required;
    mayPass = false;
  }
}

BlockMap::BlockMap(const std::vector<const DialectInfo *> &dialects) {
  for (const DialectInfo *dialect : dialects) {
    for (const RecordInfo &block : dialect->records) {
      if (!block.isBlock() || block.inBlockOnly)
        continue;
      std::vector<Slot> path;
      std::vector<Position::Move> first;
      collectFirst(path, block, 0, false, block.versions, first);
      for (const Position::Move &move : first) {
        // A block goes before those that it contains.
        auto isInside = [&](const Position::Move &other) {
          return std::any_of(move.to->path.begin() + 1, move.to->path.end(),
                             [&](const Slot &slot) {
                               return slot.block ==
                                      other.to->path.front().block;
                             });
        };
        std::vector<Position::Move> &known = openings[move.to->line];
        known.insert(std::find_if(known.begin(), known.end(), isInside), move);
      }
    }
  }
}

static bool takesAnyText(const RecordInfo &line) {
  return line.opensWithText && line.keywords.empty() &&
         std::none_of(line.steps.begin(), line.steps.end(),
                      [](const Step &step) {
                        return step.op == Op::Signed ||
                               step.op == Op::Unsigned || step.op == Op::Float;
                      });
}

void BlockMap::findMoves(Position &position) {
  std::vector<const RecordInfo *> lines;
  std::vector<Slot> path = position.path;
  while (!path.empty()) {
    Slot slot = path.back();
    path.pop_back();
    const Member &member = slot.block->members[slot.member];
    bool repeats = member.repeats();
    std::vector<Position::Move> next;
    collectFirst(path, *slot.block, slot.member + (repeats ? 0 : 1), repeats,
                 everyVersion, next);
    // Or else it would take the lines that are meant to end its run.
    std::stable_partition(next.begin(), next.end(),
                          [](const Position::Move &move) {
                            return !takesAnyText(*move.to->line);
                          });
    for (Position::Move move : next) {
      const Position &to = *move.to;
      move.kept = path.size() + 1;
      if (repeats && member.flags.empty() &&
          move.kept == position.path.size() && move.kept == to.path.size() &&
          to.path.back().member == slot.member) {
        const TypeInfo &element = *member.field->type->element;
        move.elementSize = element.size;
        move.lineOffset =
            element.kind == ValueKind::OneOf ? alternativeOffset : 0;
      }
      size_t choice = std::ranges::find(lines, to.line) - lines.begin();
      if (choice == lines.size()) {
        lines.push_back(to.line);
        position.moves.emplace_back();
      }
      position.moves[choice].push_back(move);
    }
  }
  auto firstLate = std::ranges::find_if(lines, &RecordInfo::opensWithText);
  size_t late = lines.end() - firstLate;
  position.expected = &choices.try_emplace(lines, lines, late).first->second;
}

} // namespace tracegen
