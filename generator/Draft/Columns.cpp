#include "Draft/Columns.h"

#include <algorithm>
#include <map>
#include <utility>

namespace tracegen::draft {

using Kind = Token::Kind;
using Columns = std::vector<Column>;

std::vector<Run> Column::filled() const {
  std::vector<Run> runs = cells;
  std::erase_if(runs, [](Run run) { return run.empty(); });
  return runs;
}

std::vector<Run> itemsOf(Run list, std::string_view separator) {
  std::vector<Run> items;
  size_t start = 0;
  for (size_t index = 0; index < list.size(); ++index) {
    bool isMark = list[index].is(separator[0]);
    if (isMark ||
        (separator[0] == ' ' && index > 0 && !list[index].isGlued())) {
      items.push_back(list.subspan(start, index - start));
      start = index + isMark;
    }
  }
  if (!list.empty())
    items.push_back(list.subspan(start));
  return items;
}

std::vector<std::vector<Run>> groupBy(const std::vector<Run> &runs,
                                      uint64_t (*hash)(Run)) {
  std::map<uint64_t, size_t> indexes;
  std::vector<std::vector<Run>> groups;
  for (Run run : runs) {
    auto [entry, isNew] = indexes.try_emplace(hash(run), groups.size());
    if (isNew)
      groups.emplace_back();
    groups[entry->second].push_back(run);
  }
  std::ranges::stable_sort(groups, std::greater(), &std::vector<Run>::size);
  return groups;
}

uint64_t itemShapeOf(Run item) {
  if (!hasNumber(item))
    return 0;
  return outlineOf(item) +
         (item.size() > 1 && item[1].is('=') ? item[0].key : 0);
}

namespace {

constexpr size_t longestItem = 12;
constexpr size_t mostItemShapes = 24;
constexpr size_t fewestItems = 4;

/// The columns from `first` to `last`, as one gap.
Column joined(const Columns &columns, size_t first, size_t last) {
  Column gap{true, {}};
  for (size_t row = 0; row < columns[first].cells.size(); ++row) {
    Run end = columns[last].cells[row];
    gap.cells.emplace_back(columns[first].cells[row].data(),
                           end.data() + end.size());
  }
  return gap;
}

void replace(Columns &columns, size_t first, size_t last, Column gap) {
  columns[first] = std::move(gap);
  columns.erase(columns.begin() + static_cast<int>(first) + 1,
                columns.begin() + static_cast<int>(last) + 1);
}

std::vector<Run> allItems(const Column &column, std::string_view separator) {
  std::vector<Run> items;
  for (Run cell : column.cells)
    for (Run item : itemsOf(cell, separator))
      items.push_back(item);
  return items;
}

/// Alignment takes a list's first item as anchors, and the others as a gap that
/// opens with the separator.
void findUniformLists(Columns &columns) {
  for (size_t gap = 1; gap < columns.size(); ++gap) {
    std::vector<Run> filled = columns[gap].filled();
    if (!columns[gap].isGap ||
        groupBy(columns[gap].cells, outlineOf).size() < 3)
      continue;
    const Token &opening = filled.front().front();
    std::string separator = " ";
    if (opening.isOneOf(",;|/+") && opening.isGlued())
      separator = std::string(opening.text).append((&opening)[1].blanks);
    for (size_t length = 1; length <= std::min(gap, longestItem); ++length) {
      Column list = joined(columns, gap - length, gap);
      std::vector<Run> items = allItems(list, separator);
      if (list.filled().size() == list.cells.size() &&
          groupBy(items, outlineOf).size() == 1 && !items.front().empty() &&
          (hasNumber(items.front()) || separator != " ")) {
        list.separator = separator;
        replace(columns, gap - length, gap, std::move(list));
        gap -= length;
        break;
      }
    }
  }
}

/// Whether it holds numbers, in too many arrangements to list.
bool isIrregular(const Column &column) {
  if (!column.isGap || column.separator)
    return false;
  std::vector<Run> numeric = column.cells;
  std::erase_if(numeric, [](Run cell) { return !hasNumber(cell); });
  return groupBy(numeric, outlineOf).size() > mostBranches ||
         std::ranges::any_of(numeric, [](Run cell) {
           return std::ranges::count_if(cell, &Token::isNumeric) > 8;
         });
}

bool followsBlank(const Column &column) {
  return std::ranges::all_of(column.cells, [](Run cell) {
    const Token *first = cell.data();
    return !first->isGlued() || first->kind == Kind::Edge ||
           first[-1].kind == Kind::Edge;
  });
}

/// Where a few kinds of item recur in any order, they are one list.
void findMixedList(Columns &columns) {
  auto found = std::ranges::find_if(columns, isIrregular);
  if (found == columns.end())
    return;
  size_t first = found - columns.begin();
  size_t last = columns.size() - 1;
  while (!columns[last].isGap ||
         std::ranges::none_of(columns[last].cells, hasNumber))
    --last;
  while (first > 0 && !followsBlank(columns[first]))
    --first;
  while (last + 1 < columns.size() && !followsBlank(columns[last + 1]))
    ++last;
  Column list = joined(columns, first, last);
  std::vector<Run> items = allItems(list, " ");
  size_t shapes = groupBy(items, itemShapeOf).size();
  std::vector<Token> outside;
  for (const Column &column : columns)
    if (!column.isGap &&
        (&column < &columns[first] || &column > &columns[last]))
      outside.push_back(column.cells[0][0]);
  // A few irregular words are columns; and a list alone would take any line.
  if (items.size() < fewestItems * list.cells.size() ||
      weightOf(outside) == 0 || shapes > mostItemShapes ||
      items.size() < 4 * shapes ||
      3 * std::ranges::count_if(items, hasNumber) < std::ssize(items) ||
      list.filled().size() != list.cells.size())
    return;
  list.separator = " ";
  replace(columns, first, last, std::move(list));
}

bool isFreeText(const Column &column) {
  return column.isGap && !column.separator &&
         (isIrregular(column) || std::ranges::none_of(column.cells, hasNumber));
}

bool isPhrase(const Column &column) {
  return isFreeText(column) && groupBy(column.filled(), shapeOf).size() > 1 &&
         std::ranges::any_of(column.cells,
                             [](Run cell) { return cell.size() > 1; });
}

/// Punctuation and names that happen to be in every value of a string are no
/// part of the format.
void joinStrings(Columns &columns) {
  auto kindAt = [&](size_t index) {
    return columns[index].isGap ? Kind::Edge : columns[index].cells[0][0].kind;
  };
  auto isValue = [&](size_t index) {
    return kindAt(index) == Kind::Name &&
           !isAmong(columns[index].cells[0][0].role, "level tags month");
  };
  for (size_t index = 0; index < columns.size(); ++index) {
    if (!isPhrase(columns[index]))
      continue;
    size_t first = index;
    size_t last = index;
    if (first > 0 && isValue(first - 1))
      --first;
    for (size_t next = index + 1; next < columns.size(); ++next) {
      if (isPhrase(columns[next]) || (isValue(next) && next == last + 1))
        last = next;
      else if (!isValue(next) && !isFreeText(columns[next]) &&
               kindAt(next) != Kind::Mark)
        break;
    }
    // Nor is the other half of a bracket that the string holds.
    auto isOpen = [&] {
      int depth = 0;
      for (size_t inner = first; inner <= last; ++inner)
        if (kindAt(inner) == Kind::Mark)
          depth += columns[inner].cells[0][0].isOneOf("([{<") -
                   columns[inner].cells[0][0].isOneOf(")]}>");
      return depth > 0;
    };
    while (last + 1 < columns.size() && kindAt(last + 1) == Kind::Mark &&
           columns[last + 1].cells[0][0].isOneOf(")]}>") && isOpen())
      ++last;
    replace(columns, first, last, joined(columns, first, last));
    index = first;
  }
}

/// A sample may show only one value of a field. A long format can spare the
/// word `unstable_if`, and any can spare the `b` of `a: b`.
void freeLikelyValues(Columns &columns, const Pattern &pattern) {
  constexpr int longFormat = 24;
  bool isLong = weightOf(pattern.anchors) >= longFormat;
  bool hasKeyword = false;
  for (Column &column : columns) {
    const Token *word = column.cells[0].data();
    if (column.isGap || word->kind != Kind::Word ||
        !std::exchange(hasKeyword, true))
      continue;
    bool isLabel = word[1].isOneOf("=:(<#") || word[1].isNumeric() ||
                   word[-1].kind == Kind::Number;
    column.isGap =
        (isLong && isIdentifier(*word) && word->text.size() > 4 && !isLabel) ||
        (isIdentifier(*word) && word[-1].is('>') && word[-2].isOneOf("=-")) ||
        (word[-1].is(':') && word[1].kind == Kind::Edge && !isVerb(*word));
  }
}

/// The same English words in every line are the format's own.
void findNotes(Columns &columns) {
  for (Column &column : columns) {
    std::vector<Run> cells = column.filled();
    if (!std::ranges::all_of(cells, [](Run cell) {
          return cell.size() == 1 && cell[0].kind == Kind::Notes;
        }))
      continue;
    Token word = cells[0][0];
    word.kind = Kind::Word;
    word.text = notesIn(word).front();
    column.holdsNotes =
        column.isGap ||
        (isIdentifier(word) && word.text.find(' ') == std::string_view::npos) ||
        std::ranges::any_of(
            cells, [&](Run cell) { return cell[0].text != cells[0][0].text; });
    column.isGap = column.holdsNotes;
  }
}

Columns align(const std::vector<Run> &rows, const Pattern &pattern) {
  size_t count = pattern.anchors.size();
  Columns columns(2 * count + 1);
  std::map<uint64_t, std::vector<size_t>> placesByShape;
  for (Run row : rows) {
    auto [entry, isNew] = placesByShape.try_emplace(shapeOf(row));
    if (isNew)
      entry->second = locate(pattern, row);
    size_t done = 0;
    for (size_t anchor = 0; anchor <= count; ++anchor) {
      size_t place = anchor < count ? entry->second[anchor] : row.size();
      columns[2 * anchor].isGap = true;
      columns[2 * anchor].cells.push_back(row.subspan(done, place - done));
      if (anchor < count)
        columns[2 * anchor + 1].cells.push_back(row.subspan(place, 1));
      done = place + 1;
    }
  }
  std::erase_if(columns,
                [](const Column &column) { return column.filled().empty(); });
  return columns;
}

/// Where each row has the same number of cells or words, their places say more
/// than their tokens do. Returns nothing if alignment will do.
Columns splitByPlace(const std::vector<Run> &rows) {
  bool hasCells = rows[0][0].role == recordRole;
  if (rows[0].back().kind != Kind::Edge)
    return {};
  std::vector<std::vector<Run>> places;
  for (Run row : rows) {
    size_t place = 0;
    for (size_t start = 0, end = 1; start < row.size(); ++end) {
      if (end + 1 < row.size() && !hasCells && row[end].isGlued())
        continue;
      places.resize(std::max(places.size(), place + 1));
      places[place++].push_back(row.subspan(start, end - start));
      start = end;
    }
  }
  auto isWild = [](const std::vector<Run> &cells) {
    return groupBy(cells, outlineOf).size() > mostBranches;
  };
  if (places.back().size() != rows.size() ||
      (!hasCells && std::ranges::none_of(places, isWild)))
    return {};
  Columns columns;
  for (const std::vector<Run> &cells : places)
    if (isWild(cells))
      columns.push_back({true, cells});
    else
      std::ranges::move(align(cells, commonPattern(cells)),
                        std::back_inserter(columns));
  return columns;
}

} // namespace

Columns columnsOf(const std::vector<Run> &rows, const Pattern &pattern) {
  Columns columns = splitByPlace(rows);
  if (columns.empty()) {
    columns = align(rows, pattern);
    findUniformLists(columns);
    findMixedList(columns);
    joinStrings(columns);
  }
  freeLikelyValues(columns, pattern);
  findNotes(columns);
  return columns;
}

} // namespace tracegen::draft
