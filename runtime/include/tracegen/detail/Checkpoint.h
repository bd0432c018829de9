// All that a Reader remembers between two top-level records. Another reader can
// go on from there, so that threads can share a log.

#ifndef TRACEGEN_DETAIL_CHECKPOINT_H
#define TRACEGEN_DETAIL_CHECKPOINT_H

#include "tracegen/Descriptor.h"

namespace tracegen {

struct Position;

/// What stands before a line's own text: nothing, the indent of a Markdown code
/// block, or a wrapper's prefix.
enum class Margin : uint8_t { None, Indent, Prefix };

/// It is valid for as long as its reader is.
struct Checkpoint {
  uint64_t offset = 0;
  uint64_t line = 1;

  /// What the line before says about lone carriage returns.
  struct Input {
    bool atStart = true;
    bool followsCarriageReturn = false;
    bool countsCarriageReturns = false;
    bool inLongLine = false;

    bool operator==(const Input &) const = default;
  } input = {};

  /// The block that may still go on; see Note [Interrupted blocks].
  const Position *position = nullptr;
  struct Block {
    VersionSet versions = 0;
    VersionSet allowed = 0;
    FlagSet flags = 0;
    unsigned patience = 0;
    bool hasLooseLines = false;
    Margin margin = Margin::None;
    bool hasGap = false;

    bool operator==(const Block &) const = default;
  } block = {};

  /// Whether two readers would read the rest alike.
  bool operator==(const Checkpoint &other) const;
};

} // namespace tracegen

#endif // TRACEGEN_DETAIL_CHECKPOINT_H
