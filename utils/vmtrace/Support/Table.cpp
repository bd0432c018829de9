#include "Support/Table.h"

#include "Support/Display.h"

#include <algorithm>
#include <cmath>

namespace tracegen {

static constexpr size_t widestCell = 60;
/// Nothing has to line up after a last column, so it may be wider.
static constexpr size_t widestLastCell = 120;
static constexpr size_t barColumns = 12;

static std::string renderBar(double share) {
  static constexpr std::string_view eighths[] = {"",  "▏", "▎", "▍",
                                                 "▌", "▋", "▊", "▉"};
  if (!(share > 0))
    return "";
  auto length = static_cast<size_t>(std::ceil(share * barColumns * 8));
  std::string bar;
  for (; length >= 8; length -= 8)
    bar += "█";
  return bar.append(eighths[length]);
}

double Table::longestBar() const {
  double longest = 0;
  for (const Row &row : rows)
    longest = std::max(longest, row.bar);
  return longest;
}

std::string Table::render() const {
  double fullBar = longestBar();

  std::vector<Row> lines(1);
  for (const Column &column : columns)
    lines[0].cells.push_back(column.heading);
  lines.insert(lines.end(), rows.begin(), rows.end());

  std::vector<size_t> widths(columns.size());
  for (Row &line : lines) {
    line.cells.resize(columns.size());
    for (size_t i = 0; i < line.cells.size(); ++i) {
      bool isLast = i + 1 == columns.size() && fullBar == 0;
      line.cells[i] =
          shorten(escape(line.cells[i]), isLast ? widestLastCell : widestCell);
      widths[i] = std::max(widths[i], columnsOf(line.cells[i]));
    }
  }

  std::string text = title.empty() ? "" : escape(title) + "\n";
  std::string indent = title.empty() ? "" : "  ";
  for (const Row &line : lines) {
    text += indent;
    for (size_t i = 0; i < line.cells.size(); ++i) {
      std::string padding(widths[i] - columnsOf(line.cells[i]), ' ');
      text += columns[i].align == Align::Left ? line.cells[i] + padding
                                              : padding + line.cells[i];
      text += "  ";
    }
    if (fullBar > 0)
      text += renderBar(line.bar / fullBar);
    text.erase(text.find_last_not_of(' ') + 1);
    text += "\n";
  }
  if (omitted != 0)
    text += indent + "and " + formatCount(omitted) + " more\n";
  return text;
}

} // namespace tracegen
