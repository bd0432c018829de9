// A table of text, and its layout in a terminal.

#ifndef VMTRACE_SUPPORT_TABLE_H
#define VMTRACE_SUPPORT_TABLE_H

#include <string>
#include <vector>

namespace tracegen {

struct Table {
  enum class Align { Left, Right };
  struct Column {
    std::string heading;
    Align align = Align::Right;
  };
  struct Row {
    /// May hold text from a log. Empty ones at the end may be left out.
    std::vector<std::string> cells;
    /// The length of the row's bar, on any scale. Bars are drawn if any row
    /// has one.
    double bar = 0;
  };

  std::string title;
  std::vector<Column> columns;
  std::vector<Row> rows = {};
  /// How many more rows there would be.
  size_t omitted = 0;

  double longestBar() const;

  /// Lays the table out in aligned columns, escaping and shortening its cells.
  std::string render() const;
};

/// Adds columns, cells or figures.
template <typename T>
void append(std::vector<T> &items, std::initializer_list<T> more) {
  items.insert(items.end(), more);
}

} // namespace tracegen

#endif // VMTRACE_SUPPORT_TABLE_H
