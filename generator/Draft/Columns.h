// Cuts the lines of a cluster into columns, each of which is one element of a
// format.

#ifndef TRACEGEN_DRAFT_COLUMNS_H
#define TRACEGEN_DRAFT_COLUMNS_H

#include "Draft/Pattern.h"

#include <optional>
#include <string>

namespace tracegen::draft {

struct Column {
  /// Otherwise each cell is one token, and all have the same key.
  bool isGap = false;
  /// One for each line. A gap's may be empty.
  std::vector<Run> cells;
  /// Set if each cell is a list: what stands between its items.
  std::optional<std::string> separator = {};
  /// Each cell is Notes or empty, and other lines may have other notes.
  bool holdsNotes = false;

  std::vector<Run> filled() const;
};

std::vector<Column> columnsOf(const std::vector<Run> &rows,
                              const Pattern &pattern);

/// Splits at each `separator`, which is blanks, or a mark and any blanks.
std::vector<Run> itemsOf(Run list, std::string_view separator);

/// Groups runs by a hash, the largest group first.
std::vector<std::vector<Run>> groupBy(const std::vector<Run> &runs,
                                      uint64_t (*hash)(Run));

/// Like `outlineOf`, but a key counts with its text.
uint64_t itemShapeOf(Run item);

/// A gap with more outlines of numbers than this is no choice between them.
inline constexpr size_t mostBranches = 3;

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_COLUMNS_H
