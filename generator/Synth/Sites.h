// Where in a log each line can stand.

#ifndef TRACEGEN_SYNTH_SITES_H
#define TRACEGEN_SYNTH_SITES_H

#include "Synth/Random.h"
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

/// Compares fields alone: not versions, and not layout.
bool sameValue(Value left, Value right);

/// A line, and a place that the grammar gives it.
struct Site {
  Route route;
  const RecordInfo *line = nullptr;
  VersionSet versions = 0;
};

/// Returns the sites in definition order. A record that always opens a block
/// has none outside it.
std::vector<Site> sitesOf(const DialectInfo &dialect);

/// The lines of a top-level record, still without data.
struct Outline {
  std::vector<PlacedLine> lines;
  /// Indexes the line that stands at the site.
  size_t focus = 0;
};

/// Chooses the lines of a record that has the site, and `density` percent of
/// its optional members.
Outline outlineAround(const Site &site, unsigned version, unsigned density,
                      Random &random);

} // namespace tracegen

#endif // TRACEGEN_SYNTH_SITES_H
