#include "Draft/Names.h"

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"

#include <algorithm>

namespace tracegen::draft {

using Kind = Token::Kind;
using llvm::StringRef;

std::string snakeCase(std::string_view text) {
  constexpr size_t longest = 40;
  std::string name;
  char last = ' ';
  for (char c : text) {
    if (llvm::isAlpha(c) || (llvm::isDigit(c) && !name.empty())) {
      bool startsWord = !llvm::isAlnum(last) ||
                        (llvm::toLower(c) != c && llvm::toUpper(last) != last);
      if (startsWord && name.size() >= longest)
        break;
      if (startsWord && !name.empty())
        name += '_';
      name += llvm::toLower(c);
    }
    last = c;
  }
  return name;
}

std::string camelCase(std::string_view text) {
  constexpr size_t mostWords = 4;
  std::string snake = snakeCase(text);
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(snake, words, "_");
  if (words.size() > mostWords)
    words.resize(mostWords);
  while (words.size() > 1 &&
         isAmong(words.back(), "a at by for from in of on the to with"))
    words.pop_back();
  std::string name;
  for (StringRef word : words)
    name += llvm::toUpper(word.front()) + word.drop_front().str();
  return name;
}

Names Names::forFields() {
  Names names;
  names.reserved = "before byte else end extra if opt pad since";
  names.suffix = "_value";
  return names;
}

Names Names::forDefs() {
  Names names;
  names.reserved =
      "Block Bytes C Change Checked Date Dialect Enum Extension FirstOf "
      "Fragment Java Kilobytes "
      "Line List Measure Megabytes Micros Millis Nanos OfSize OfTime OneOf "
      "Pairs Part PrintfStyle Record RunningShare Scaled Seconds Share Sum "
      "Text Token WithUnit Wrapper";
  names.suffix = "Line";
  return names;
}

std::string Names::claim(const std::string &wanted) {
  std::string stem = wanted;
  if (isAmong(stem, reserved))
    stem += suffix;
  std::string name = stem;
  for (unsigned number = 2; !taken.insert(name).second; ++number)
    name =
        stem + (llvm::isDigit(stem.back()) ? "_" : "") + std::to_string(number);
  return name;
}

namespace {

bool isFiller(const Token &token) {
  return isAmong(token.text, "a an and as at by for from in into is of on "
                             "the to was were with x");
}

/// The words that end at `last`.
std::string phraseEndingAt(const Token *last, int mostWords) {
  if (last->kind != Kind::Word)
    return "";
  const Token *first = last;
  while (last - first + 1 < mostWords && first[-1].kind == Kind::Word &&
         first->blanks.size() == 1)
    --first;
  while (first != last && isAmong(first->text, "a an and of the with"))
    ++first;
  return snakeCase(textOf({first, last + 1}));
}

/// The `label` of `label: value`, `label=value` or `"label": "value"`.
std::string labelOf(const Token *value) {
  const Token *sign = value - 1;
  if (sign->isOneOf("\"'([<"))
    --sign;
  if (!sign->isOneOf(":="))
    return "";
  if (sign[-1].is('"'))
    return phraseEndingAt(sign - 2, 1);
  bool isKey = sign->is('=') && sign->isGlued() && sign[-1].isText() &&
               !isAmong(sign[-1].text, "size time count");
  return phraseEndingAt(sign - 1, isKey ? 1 : 3);
}

std::string wordBefore(const Token *value) {
  const Token *word = value - 1;
  if (word->isOneOf("\"'([<#@"))
    --word;
  if (word->kind == Kind::Word && (isFiller(*word) || word->role == recordRole))
    return "";
  return phraseEndingAt(word, 1);
}

/// The part of `12:34:56` that `value` is, if any.
std::string clockPartOf(const Token *value) {
  auto isPart = [](const Token *part) {
    return part->kind == Kind::Number &&
           std::min(part->text.find('.'), part->text.size()) == 2;
  };
  auto goesOn = [&](const Token *part) {
    return isPart(part) && part[1].is(':') && part[1].isGlued() &&
           isPart(part + 2) && part[2].isGlued();
  };
  const Token *first = value;
  while (first[-1].is(':') && goesOn(first - 2))
    first -= 2;
  if (!goesOn(first) || !goesOn(first + 2) || value - first > 4)
    return "";
  return value == first ? "hour" : value == first + 2 ? "minute" : "second";
}

std::string unitAfter(const Token *value) {
  const Token &next = value[1];
  if (next.kind != Kind::Unit)
    return next.is('%') ? "percent" : "";
  std::string unit = next.text == "µs" ? "us" : StringRef(next.text).lower();
  return unit == "b" ? "bytes" : isAmong(unit, "k m g") ? unit + 'b' : unit;
}

/// Its part in `24M->3M(64M)`. `next` follows its unit.
std::string partInChange(const Token *value, const Token *next) {
  if (value[-1].is('>') && value[-2].isOneOf("-="))
    return "after";
  if (next->isOneOf("-=") && next[1].is('>'))
    return "before";
  bool isCapacity = value[-1].is('(') && value[-1].isGlued() &&
                    value[-2].kind == Kind::Unit && next->is(')');
  return isCapacity ? "capacity" : "";
}

std::string nameOfNumber(const Token *value) {
  if (std::string part = clockPartOf(value); !part.empty())
    return part;
  if (value[-1].is(':') && value[-2].kind == Kind::Name && value->isGlued())
    return "line";
  std::string unit = unitAfter(value);
  const Token *next = value + 1 + !unit.empty();

  std::string name = labelOf(value);
  if (name.empty() && value->kind == Kind::Number)
    name = partInChange(value, next);
  // In `3 objects, 2 pages` the noun follows; in `line 3 of` it does not.
  bool nounFollows = next->kind == Kind::Word && !isFiller(*next) &&
                     next->blanks.size() <= 1 && !next[1].isOneOf("=:") &&
                     value->kind == Kind::Number;
  if (name.empty() && nounFollows &&
      (next[1].kind == Kind::Edge || next[1].isOneOf(",.;)]")))
    name = snakeCase(next->text);
  if (name.empty())
    name = wordBefore(value);
  if (name.empty() && nounFollows)
    name = snakeCase(next->text);
  if (name.empty() && value[-1].is('@') && !unit.empty())
    name = "at";
  if (name.empty() || unit.empty() || name.ends_with(unit))
    return !name.empty()              ? name
           : !unit.empty()            ? unit
           : value->kind == Kind::Hex ? "address"
                                      : "number";
  return name + "_" + unit;
}

} // namespace

std::string nameOf(Run value) {
  const Token *first = value.data();
  if (value.size() == 1 &&
      (first->kind == Kind::Number || first->kind == Kind::Hex))
    return nameOfNumber(first);
  if (std::string label = labelOf(first); !label.empty())
    return label;
  if (!first->role.empty())
    return std::string(first->role);
  if (std::string word = wordBefore(first);
      !word.empty() && !word.ends_with("ed") && !word.ends_with("ing"))
    return word;
  return "name";
}

std::string nameOf(const std::vector<Run> &values) {
  std::string name = nameOf(values.front());
  if (std::ranges::all_of(values,
                          [&](Run value) { return nameOf(value) == name; }))
    return name;
  const Token *first = values.front().data();
  if (!std::ranges::all_of(values, hasNumber)) {
    std::string label = labelOf(first);
    bool isShared = std::ranges::all_of(
        values, [&](Run value) { return labelOf(value.data()) == label; });
    return isShared && !label.empty() ? label : "name";
  }
  std::string unit = unitAfter(first);
  if (first->kind == Kind::Hex)
    return "address";
  bool isShared = std::ranges::all_of(
      values, [&](Run value) { return unitAfter(value.data()) == unit; });
  if (isShared)
    return unit.empty() ? "value" : unit;
  // Only the unit may differ.
  return name.ends_with("_" + unit)
             ? name.substr(0, name.size() - unit.size() - 1)
             : "value";
}

std::string columnOf(const Token &value, std::string_view heading) {
  const Token *start = &value;
  const Token *end = &value;
  while (start->kind != Kind::Edge)
    --start;
  while (end->kind != Kind::Edge)
    ++end;
  Run row(start, end);
  auto numbers = std::ranges::count_if(row, &Token::isNumeric);
  if (heading.empty() || numbers < 2 ||
      std::ranges::count_if(row, &Token::isText) > numbers + 2)
    return "";

  StringRef line = textOf(row);
  for (StringRef separator : {"|", "\t", ",", "  ", " "}) {
    auto cellsOf = [&](StringRef text) {
      llvm::SmallVector<StringRef> cells;
      text.split(cells, separator);
      if (separator.front() == ' ')
        llvm::erase_if(cells, [](StringRef c) { return c.trim().empty(); });
      return cells;
    };
    auto titles = cellsOf(heading);
    auto cells = cellsOf(line);
    if (cells.size() < 2 || titles.size() != cells.size())
      continue;
    size_t index = 0;
    while (cells[index].end() <= value.text.data() && index + 1 < cells.size())
      ++index;
    StringRef title = titles[index].trim();
    title.consume_front(
        StringRef(cells[index].data(),
                  std::max(value.text.data(), cells[index].data()) -
                      cells[index].data())
            .trim());
    return snakeCase(title);
  }

  // Otherwise the title is what stands above it, in a table that is aligned.
  if (!StringRef(heading).trim().contains("  ") || !line.trim().contains("  "))
    return "";
  size_t from = value.text.data() - line.data();
  size_t last = heading.find_last_not_of(' ', from + value.text.size() - 1);
  if (last == std::string_view::npos || last + 1 < from)
    return "";
  size_t first = heading.rfind(' ', last) + 1;
  return snakeCase(heading.substr(first, heading.find(' ', last) - first));
}

} // namespace tracegen::draft
