#include "Draft/Spacing.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace tracegen::draft {
namespace {

constexpr size_t widest = 200;

/// Returns the commonest value, and how often it occurs.
template <typename T>
std::pair<T, size_t> modeOf(const std::vector<T> &values) {
  std::map<T, size_t> counts;
  for (const T &value : values)
    ++counts[value];
  return *std::ranges::max_element(
      counts, {}, [](const auto &entry) { return entry.second; });
}

/// One line's blanks, and the lengths of what stands on each side of them.
struct Spaced {
  size_t before;
  size_t blanks;
  size_t after;
};

/// Returns the sum that nearly all have, unless their text is too long for it.
std::optional<size_t> commonTotal(const std::vector<Spaced> &lines,
                                  size_t fewestBlanks) {
  std::vector<size_t> totals;
  for (const Spaced &line : lines)
    if (line.blanks > fewestBlanks)
      totals.push_back(line.before + line.blanks + line.after);
  if (totals.empty())
    return std::nullopt;
  size_t total = modeOf(totals).first;
  auto fitting = std::ranges::count_if(lines, [&](const Spaced &line) {
    size_t own = line.before + line.blanks + line.after;
    return own == total || (own > total && line.blanks == fewestBlanks);
  });
  // One padded value among longer ones is chance.
  if (totals.size() * 8 < lines.size() ||
      fitting * 10 < std::ssize(lines) * 9 || total > widest)
    return std::nullopt;
  return total;
}

bool hasFixedBlanks(const Column &column) {
  return std::ranges::all_of(column.cells, [&](Run cell) {
    return !cell.empty() && cell[0].blanks == column.cells[0][0].blanks;
  });
}

/// Tries the columns before `index` as one left-aligned cell of a table.
bool findLeftPad(const std::vector<Column> &columns, size_t index,
                 bool isNumber, Spacing &spacing) {
  constexpr size_t mostColumns = 4;
  const std::vector<Run> &cells = columns[index].cells;
  for (size_t count = 1; count <= std::min(index, mostColumns); ++count) {
    const Column &first = columns[index - count];
    if (first.filled().size() != cells.size())
      return false;
    for (bool alignsRight : {false, true}) {
      std::vector<Spaced> lines;
      size_t longest = 0;
      for (size_t row = 0; row < cells.size(); ++row) {
        const Token &own = cells[row][0];
        size_t before = own.blanks.data() - first.cells[row][0].text.data();
        size_t after = alignsRight ? own.text.size() : 0;
        lines.push_back({before, own.blanks.size(), after});
        longest = std::max(longest, after);
      }
      std::optional<size_t> total = commonTotal(lines, spacing.literal.size());
      if (total && (isNumber || !alignsRight) &&
          *total > longest + spacing.literal.size()) {
        spacing.paddedColumns = count;
        spacing.paddedWidth = *total - longest - spacing.literal.size();
        spacing.width = longest;
        return true;
      }
    }
    if (!hasFixedBlanks(first))
      return false;
  }
  return false;
}

} // namespace

Spacing spacingBefore(const std::vector<Column> &columns, size_t index) {
  const Column &column = columns[index];
  std::vector<Run> cells = column.filled();
  std::vector<std::string_view> blanks;
  std::vector<Spaced> lines;
  for (Run cell : cells) {
    blanks.push_back(cell[0].blanks);
    lines.push_back({0, blanks.back().size(), textOf(cell).size()});
  }
  auto [commonest, count] = modeOf(blanks);
  size_t fewest = std::ranges::min(lines, {}, &Spaced::blanks).blanks;
  const Token *first = cells[0].data();
  bool isNumber = !column.isGap && first->kind == Token::Kind::Number;
  bool opensLine = first[-1].kind == Token::Kind::Edge;
  bool hasTabs = std::ranges::any_of(blanks, [](std::string_view run) {
    return run.find('\t') != std::string_view::npos;
  });
  bool isFixed = count == cells.size();
  bool followsBracket = first[-1].isOneOf("([");
  bool isValue = column.isGap || first->isText() || first->isNumeric();
  if ((isFixed && !(isNumber && fewest + followsBracket > 1)) ||
      (hasTabs && fewest > 0))
    return {std::string(commonest)};

  bool mayTouch = fewest == 0 || opensLine || followsBracket ||
                  (first[-1].is('=') && first[-1].isGlued());
  Spacing spacing{mayTouch ? "" : " "};
  if (!hasTabs && cells.size() == column.cells.size()) {
    if (auto total = commonTotal(lines, spacing.literal.size());
        total && isValue) {
      spacing.width = *total - spacing.literal.size();
      return spacing;
    }
    if (!isFixed && findLeftPad(columns, index, isNumber, spacing))
      return spacing;
    size_t step = 0;
    for (const Spaced &line : lines)
      step = std::gcd(step, line.blanks - fewest);
    if ((isValue || opensLine) && !isNumber &&
        (step == 2 || step == 4 || (opensLine && step != 0))) {
      spacing.indent = step % 2 == 0 ? 2 : 1;
      spacing.literal.assign(opensLine || fewest == 0 ? fewest % spacing.indent
                                                      : 2 - fewest % 2,
                             ' ');
      return spacing;
    }
  }
  // Other runs of blanks are read loosely, and kept as layout.
  if (fewest > 0 || opensLine || first->kind == Token::Kind::Edge)
    return {std::string(commonest)};
  return {.isErratic = true};
}

} // namespace tracegen::draft
