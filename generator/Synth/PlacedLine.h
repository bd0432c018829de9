// A log as a flat list of lines, each with its place in the blocks around it.

#ifndef TRACEGEN_SYNTH_PLACEDLINE_H
#define TRACEGEN_SYNTH_PLACEDLINE_H

#include "tracegen/Record.h"

#include "llvm/ADT/SmallVector.h"

#include <vector>

namespace tracegen {

/// An element of one of a block's members.
struct Seat {
  const RecordInfo *block = nullptr;
  uint32_t member = 0;
  uint32_t element = 0;

  bool operator==(const Seat &) const = default;
};

/// From the outermost block in. Empty for a line that stands alone.
using Route = llvm::SmallVector<Seat, 2>;

/// A line of a log. Blocks are compared and built as sequences of these.
struct PlacedLine {
  Route route;
  const RecordInfo *info = nullptr;
  const void *data = nullptr;
  /// A block around it lacks a required member.
  bool incomplete = false;
  /// Those that a made-up line was filled for.
  FlagSet flags = 0;

  Value value() const { return {info->type, data}; }
  const Meta &meta() const { return at<Meta>(data); }
};

/// Appends the record's lines, in the order of the log.
void flatten(const Record &record, std::vector<PlacedLine> &lines);

/// Whether both are the same line in the same place, with the same fields.
bool operator==(const PlacedLine &left, const PlacedLine &right);

} // namespace tracegen

#endif // TRACEGEN_SYNTH_PLACEDLINE_H
