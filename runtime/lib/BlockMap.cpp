#include "BlockMap.h"

namespace tracegen {

/// Returns the types of the records that can stand in a member.
static Span<const TypeInfo *> choicesOf(const Member &member) {
  const TypeInfo *const *type = &member.field->type;
  if ((*type)->kind == ValueKind::List)
    type = &(*type)->element;
  if ((*type)->kind == ValueKind::OneOf)
    return (*type)->alternatives;
  return {type, 1};
}

/// Adds the places of the lines that can come next in `block`, from `member`
/// on. `mayPass` says that this member need not be filled, even if required.
void BlockMap::collectFirst(std::vector<Slot> &path, const RecordInfo &block,
                            uint32_t member, bool mayPass,
                            std::vector<Position *> &found) {
  for (; member < block.members.size(); ++member) {
    Span<const TypeInfo *> types = choicesOf(block.members[member]);
    for (uint32_t choice = 0; choice < types.size(); ++choice) {
      const RecordInfo &record = *types[choice]->record;
      path.push_back({&block, member, choice});
      if (record.isBlock())
        collectFirst(path, record, 0, false, found);
      else
        found.push_back(&positions.try_emplace(path, Position{path, &record})
                             .first->second);
      path.pop_back();
    }
    if (block.members[member].required && !mayPass)
      break;
    mayPass = false;
  }
}

BlockMap::BlockMap(const std::vector<const DialectInfo *> &dialects) {
  for (const DialectInfo *dialect : dialects) {
    for (const RecordInfo &block : dialect->records) {
      if (!block.isBlock() || block.inBlockOnly)
        continue;
      std::vector<Slot> path;
      std::vector<Position *> first;
      collectFirst(path, block, 0, false, first);
      for (Position *position : first) {
        // A block goes before those that it contains.
        auto isInside = [&](const Position *other) {
          return std::any_of(position->path.begin() + 1, position->path.end(),
                             [&](const Slot &slot) {
                               return slot.block == other->path.front().block;
                             });
        };
        std::vector<Position *> &known = openings[position->line];
        known.insert(std::find_if(known.begin(), known.end(), isInside),
                     position);
      }
    }
  }
}

void BlockMap::findMoves(Position &position) {
  std::vector<const RecordInfo *> lines;
  std::vector<Slot> path = position.path;
  while (!path.empty()) {
    Slot slot = path.back();
    path.pop_back();
    const Member &member = slot.block->members[slot.member];
    const TypeInfo *element = member.field->type->element;
    bool repeats = element != nullptr;
    std::vector<Position *> next;
    collectFirst(path, *slot.block, slot.member + (repeats ? 0 : 1), repeats,
                 next);
    for (Position *to : next) {
      if (std::find(lines.begin(), lines.end(), to->line) != lines.end())
        continue;
      lines.push_back(to->line);
      Position::Move &move =
          position.moves.emplace_back(Position::Move{to, path.size() + 1});
      if (repeats && member.flags.empty() &&
          move.kept == position.path.size() && move.kept == to->path.size() &&
          to->path.back().member == slot.member) {
        move.elementSize = element->size;
        move.lineOffset =
            element->kind == ValueKind::OneOf ? alternativeOffset : 0;
      }
    }
  }
  auto firstLate = std::find_if(lines.begin(), lines.end(),
                                [](auto *line) { return line->opensWithText; });
  size_t late = lines.end() - firstLate;
  position.expected = &choices.try_emplace(lines, lines, late).first->second;
}

} // namespace tracegen
