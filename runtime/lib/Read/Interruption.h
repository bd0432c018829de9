// Waits for a block to go on after other output.

#ifndef TRACEGEN_LIB_READ_INTERRUPTION_H
#define TRACEGEN_LIB_READ_INTERRUPTION_H

#include "Read/BlockBuilder.h"

namespace tracegen {

// Note [Interrupted blocks]
// A foreign line may mean that the block is over, or that another thread spoke.
// So the lines after it are read as top-level ones, but one that the block
// expects takes the block up again. The more that the block lacks, the longer
// it waits.
class Interruption {
public:
  Interruption() = default;
  /// `position` must have been explored.
  Interruption(Position &position, const BlockSetting &setting);

  Interruption(const Checkpoint &checkpoint, BlockMap &map);
  void note(Checkpoint &checkpoint) const {
    checkpoint.position = *this ? position : nullptr;
    checkpoint.block = {
        setting.versions,      setting.allowed, setting.flags, patience,
        setting.hasLooseLines, setting.margin,  hasGap};
  }

  /// Whether the block can still go on.
  explicit operator bool() const { return patience != 0; }
  bool blockIsComplete() const { return !lacksMember; }

  /// Finds what the line is, as Recognizer::recognize does. If it is the
  /// block's, `moves` are the ways to it; if not, they are none.
  bool recognize(const RawLine &line, Recognizer &recognizer, Match &match,
                 Span<Position::Move> &moves);

  /// The same, but a line that is a top-level record is read as one.
  bool recognizePiece(const RawLine &line, Recognizer &recognizer, Match &match,
                      Span<Position::Move> &moves);

  Span<Position::Move> movesTo(const RecordInfo &line) const;

  /// Goes on past a line of the block, which it leaves as it is. Returns false
  /// if the block's versions have none of the `moves` to it.
  bool follow(Span<Position::Move> moves, const Match &line, BlockMap &map);

  /// Notes a line that is not the block's.
  void pass() {
    --patience;
    hasGap = true;
  }

private:
  bool isTooLateFor(const RecordInfo &line) const {
    return hasGap && line.followsDirectly;
  }
  bool recognizeMember(const RawLine &line, bool isRecord,
                       Recognizer &recognizer, Match &match,
                       Span<Position::Move> &moves);

  BlockSetting setting;
  Position *position = nullptr;
  bool lacksMember = false;
  /// Something has come since the block's last line.
  bool hasGap = true;
  unsigned patience = 0;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_READ_INTERRUPTION_H
