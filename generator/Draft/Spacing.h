// Explains the blanks before a column: as text, as a width or as an indent.

#ifndef TRACEGEN_DRAFT_SPACING_H
#define TRACEGEN_DRAFT_SPACING_H

#include "Draft/Columns.h"

namespace tracegen::draft {

struct Spacing {
  /// The blanks that are the format's own text.
  std::string literal;
  /// The width that the column is padded to, on its left.
  size_t width = 0;
  /// So many columns before it are together padded to `paddedWidth`, on their
  /// right.
  size_t paddedColumns = 0;
  size_t paddedWidth = 0;
  /// The blanks of each level, if the rest is an indent.
  size_t indent = 0;
  /// Some lines have blanks here and some none, by no rule.
  bool isErratic = false;
};

/// Only the lines that have the column count.
Spacing spacingBefore(const std::vector<Column> &columns, size_t index);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_SPACING_H
