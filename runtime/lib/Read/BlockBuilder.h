// Assembles matched lines into the structs of nested blocks.

#ifndef TRACEGEN_LIB_READ_BLOCKBUILDER_H
#define TRACEGEN_LIB_READ_BLOCKBUILDER_H

#include "Read/BlockMap.h"

namespace tracegen {

inline void noteSpelling(BlockSetting &setting, const Match &line) {
  // The line was tried as the block's versions first. If it fits only others,
  // they are the better guess for the lines to come.
  setting.versions = at<Meta>(line.data).versions;
  setting.hasLooseLines |= line.mode == Mode::Loose;
  // In a code block, every line is indented.
  if (line.lacksIndent)
    setting.margin = Margin::None;
}

/// Takes a block's setting past a line that follows the last one by `move`.
/// Returns false if the block's versions do not have that move.
bool advance(BlockSetting &setting, const Position::Move &move,
             const Match &line);

class BlockBuilder {
public:
  BlockBuilder(Arena &arena, VersionSet versions)
      : arena(arena), atStart{versions, versions} {}

  void start(const Position::Move &opening, const Match &line, Margin margin);

  /// Adds the line that follows the last one by `move`. Returns false if the
  /// block's versions do not have that move.
  bool add(const Position::Move &move, const Match &line) {
    if (move.elementSize == 0)
      return addInNewPlace(move, line);
    OpenBlock &block = blocks[depth - 1];
    block.alone = false;
    char *element = addElement(block, move.elementSize);
    // Unless the element is a OneOf, the line overwrites this.
    at<uint64_t>(element) = move.to->path.back().choice;
    noteSpelling(current, line);
    noteLine(line);
    std::memcpy(element + move.lineOffset, line.data, line.info->type->size);
    return true;
  }

  /// Notes other output between two of the block's lines.
  void skip(const Match &other) {
    bytes += other.bytes;
    lines += other.lines;
  }

  /// Closes every block, and returns the outermost.
  const void *finish();

  const BlockSetting &setting() const { return current; }

  /// The memory that the block takes, its text included.
  size_t size() const { return bytes + arena.size(); }

private:
  struct OpenBlock {
    Slot slot;
    Buffer data;
    /// The elements so far of the member in `slot`, if it repeats.
    Buffer elements;
    size_t count = 0;
    /// All that it has is a line that may stand alone.
    bool alone = false;
  };

  bool addInNewPlace(const Position::Move &move, const Match &line);

  char *addElement(OpenBlock &block, size_t size) {
    char *element = block.elements.reserve(size);
    block.elements.commit(element + size);
    ++block.count;
    bytes += size;
    return element;
  }

  void noteLine(const Match &line) {
    bytes += line.bytes;
    at<Meta>(line.data).linesBefore = lines;
    lines += line.lines;
  }

  void moveTo(OpenBlock &block, Slot slot);
  void endMember(OpenBlock &block);
  void place(OpenBlock &block, const void *record, size_t size);
  void closeInnermost();

  Arena &arena;
  const BlockSetting atStart;
  /// The first `depth` are open; the rest keep their memory for later.
  std::vector<OpenBlock> blocks;
  size_t depth = 0;
  BlockSetting current;
  size_t bytes = 0;
  uint32_t lines = 0;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_READ_BLOCKBUILDER_H
