#include "Read/BlockBuilder.h"

namespace tracegen {

bool advance(BlockSetting &setting, const Position::Move &move,
             const Match &line) {
  VersionSet &fitting = at<Meta>(line.data).versions;
  if ((setting.versions & move.versions) == 0 || (fitting & move.versions) == 0)
    return false;
  fitting &= move.versions;
  setting.allowed &= move.versions;
  noteSpelling(setting, line);
  const Slot &slot = move.to->path.back();
  for (const FlagBinding &flag : slot.block->members[slot.member].flags)
    setting.flags = at<bool>(line.data, flag.offset)
                        ? setting.flags | flag.bit
                        : setting.flags & ~flag.bit;
  return true;
}

void BlockBuilder::start(const Position::Move &opening, const Match &line,
                         Margin margin) {
  current = atStart;
  current.margin = margin;
  bytes = 0;
  lines = 0;
  [[maybe_unused]] bool added = addInNewPlace(opening, line);
  assert(added && "BlockMap::opening checks the versions");
}

bool BlockBuilder::addInNewPlace(const Position::Move &move,
                                 const Match &line) {
  BlockSetting next = current;
  if (!advance(next, move, line))
    return false;

  const Position &position = *move.to;
  while (depth > move.kept)
    closeInnermost();
  if (depth != 0)
    moveTo(blocks[depth - 1], position.path[depth - 1]);
  for (; depth < position.path.size(); ++depth) {
    if (depth == blocks.size())
      blocks.emplace_back();
    OpenBlock &block = blocks[depth];
    block.slot = position.path[depth];
    block.alone = false;
    block.data.clear();
    block.data.append('\0', block.slot.block->type->size);
    at<Meta>(block.data.data()).linesBefore = lines;
  }

  current = next;
  noteLine(line);
  OpenBlock &block = blocks[depth - 1];
  place(block, line.data, line.info->type->size);
  block.alone =
      line.info->mayStandAlone && block.slot.member == 0 && block.count == 0;
  return true;
}

void BlockBuilder::moveTo(OpenBlock &block, Slot slot) {
  if (slot.member != block.slot.member)
    endMember(block);
  block.slot = slot;
  block.alone = false;
}

void BlockBuilder::endMember(OpenBlock &block) {
  if (block.count == 0)
    return;
  const FieldInfo &field = *block.slot.block->members[block.slot.member].field;
  at<AnyList>(block.data.data(), field.offset) = {
      arena.copy(block.elements.view()).data(), block.count};
  bytes -= block.elements.size();
  block.elements.clear();
  block.count = 0;
}

void BlockBuilder::place(OpenBlock &block, const void *record, size_t size) {
  const FieldInfo &field = *block.slot.block->members[block.slot.member].field;
  const TypeInfo *type = field.type;
  char *target = block.data.data() + field.offset;
  if (type->kind == ValueKind::List) {
    type = type->element;
    target = addElement(block, type->size);
  } else if (field.optional) {
    at<bool>(target, type->size) = true;
  }
  if (type->kind == ValueKind::OneOf) {
    at<uint64_t>(target) = block.slot.choice;
    target += alternativeOffset;
  }
  std::memcpy(target, record, size);
}

void BlockBuilder::closeInnermost() {
  OpenBlock &block = blocks[--depth];
  endMember(block);
  const RecordInfo &info = *block.slot.block;
  Meta &meta = at<Meta>(block.data.data());
  VersionSet fitting = current.versions & info.versions;
  meta.versions = fitting != 0 ? fitting : info.versions;
  VersionSet complete = meta.versions;
  for (size_t later = block.slot.member + 1;
       later < info.members.size() && !block.alone; ++later)
    complete &= ~info.members[later].requiredIn;
  meta.incomplete = complete == 0;
  if (complete != 0)
    meta.versions = complete;
  if (depth != 0)
    place(blocks[depth - 1], block.data.data(), block.data.size());
}

const void *BlockBuilder::finish() {
  while (depth != 0)
    closeInnermost();
  return blocks.front().data.data();
}

} // namespace tracegen
