#include "Draft/FormatWriter.h"

#include "Draft/Conversions.h"
#include "Draft/Spacing.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace tracegen::draft {

using Kind = Token::Kind;

static constexpr unsigned deepest = 3;
static constexpr size_t mostSpellings = 8;

static std::vector<std::string_view> textsOf(const std::vector<Run> &cells) {
  std::vector<std::string_view> texts;
  texts.reserve(cells.size());
  for (Run cell : cells)
    texts.push_back(textOf(cell));
  return texts;
}

static std::set<std::string_view> valuesOf(const std::vector<Run> &cells) {
  std::vector<std::string_view> texts = textsOf(cells);
  return {texts.begin(), texts.end()};
}

static std::string hole(std::string_view name, std::string_view type) {
  return fmt::format("{{{}:{}}}", name, type);
}

static bool isOptional(const Column &column) {
  return column.filled().size() != column.cells.size();
}

/// Whether a gap and the anchor after it share their blanks as in `(old x)` and
/// `(x)`: the blank that comes and goes with the gap follows it.
static bool ownsNextBlank(const Column &gap) {
  return isOptional(gap) && std::ranges::all_of(gap.cells, [](Run cell) {
           const Token *next = cell.data() + cell.size();
           return cell.empty() ? next->isGlued()
                               : cell[0].isGlued() && next->blanks == " ";
         });
}

static std::string dateTokenFor(const std::vector<std::string_view> &dates) {
  auto [shortest, longest] =
      std::ranges::minmax(dates, {}, &std::string_view::size);
  // With a blank in it, only its length shows where it ends.
  bool hasBlank = longest[10] == ' ';
  return fmt::format(R"(Token<"[0-9][-0-9{}{}:.+TZ]{}">)", hasBlank ? " " : "",
                     llvm::StringRef(longest).contains(',') ? "," : "",
                     hasBlank && shortest.size() == longest.size()
                         ? fmt::format("{{{}}}", longest.size() - 1)
                         : "+");
}

std::string FormatWriter::write(const std::vector<Run> &rows,
                                const Pattern &pattern, Lead lead) {
  ++depth;
  std::vector<Column> columns = columnsOf(rows, pattern);
  std::vector<std::string> leads(columns.size());
  std::vector<std::string> bodies(columns.size());
  for (size_t index = 0; index < columns.size(); ++index) {
    // A choice writes the blanks of each of its branches.
    bool isSpaced =
        (index > 0 ? !ownsNextBlank(columns[index - 1]) : lead == Lead::Keep) &&
        !isOptional(columns[index]) && !columns[index].holdsNotes;
    Spacing spacing = isSpaced ? spacingBefore(columns, index) : Spacing();
    if (spacing.paddedColumns != 0) {
      bodies[index - spacing.paddedColumns].insert(
          0, fmt::format("{{pad -{}}}", spacing.paddedWidth));
      bodies[index - 1] += "{end}";
    }
    leads[index] = spacing.literal;
    if (spacing.indent != 0)
      leads[index] +=
          hole(names.claim("depth"), fmt::format("indent {}", spacing.indent));
    if (spacing.isErratic)
      leads[index] += hole(names.claim("blanks"),
                           definitions.addPart("Blanks", R"(Token<"[ \t]*">)"));
    bodies[index] = writeColumn(columns, index, spacing.width);
  }
  --depth;
  std::string format;
  for (size_t index = 0; index < columns.size(); ++index)
    format += leads[index] + bodies[index];
  return format;
}

std::string FormatWriter::writeMessage(Run example) {
  words = "message";
  return (example.front().isGlued() ? "" : " ") +
         hole(names.claim("message"), "%s");
}

std::string FormatWriter::writeColumn(const std::vector<Column> &columns,
                                      size_t index, size_t width) {
  const Column &column = columns[index];
  const Token *first = column.filled().front().data();
  if (column.holdsNotes)
    return writeNotes(column);
  if (!column.isGap &&
      (first->kind == Kind::Number || first->kind == Kind::Hex))
    return writeNumber(column.cells, width);

  const Column *next =
      index + 1 < columns.size() ? &columns[index + 1] : nullptr;
  bool precedesHole = next ? next->isGap || next->cells[0][0].isNumeric() ||
                                 next->cells[0][0].kind == Kind::Name
                           : true;
  Extent extent = precedesHole || first[-1].kind == Kind::Edge ? Extent::OneWord
                                                               : Extent::Free;
  std::string body = column.separator ? writeList(column)
                     : column.isGap
                         ? writeChoice(column, extent,
                                       next && ownsNextBlank(column) ? " " : "")
                         : writeAnchor(column.cells, extent);
  return width == 0 ? body : fmt::format("{{pad {}}}{}{{end}}", width, body);
}

Field &FormatWriter::addField(const std::vector<Run> &cells, Field::Kind kind) {
  std::string name = columnOf(cells[0][0], heading);
  return fields.emplace_back(
      Field{names.claim(name.empty() ? nameOf(cells) : name), kind});
}

std::string FormatWriter::wordPart() {
  return definitions.addPart("Word", R"(Token<"[^ ]+">)");
}

std::string FormatWriter::writeAnchor(const std::vector<Run> &cells,
                                      Extent extent) {
  const Token &token = cells[0][0];
  bool differs = valuesOf(cells).size() > 1;
  switch (token.kind) {
  case Kind::Edge:
  case Kind::Notes:
    break;
  case Kind::Mark:
    // Programs go over from `this' to 'this'.
    if (std::ranges::none_of(cells, [](Run cell) { return cell[0].is('`'); }))
      break;
    return hole(names.claim("quote"), "[`']");
  case Kind::Carets:
    words += "carets ";
    return hole(names.claim("carets"), "[~^]+");
  case Kind::Word:
    words.append(token.text.substr(0, differs ? 1 : token.text.size())) += ' ';
    if (!differs)
      break;
    fields.push_back({names.claim("id"), Field::Kind::Number});
    return asLiteral(token.text.substr(0, 1)) + hole(fields.back().name, "%d");
  case Kind::Name:
    return writeString(cells, extent);
  case Kind::Number:
  case Kind::Hex:
    return writeNumber(cells, 0);
  case Kind::Date:
    return hole(addField(cells, Field::Kind::Date).name,
                definitions.addPart("DateTime", dateTokenFor(textsOf(cells))));
  case Kind::Unit:
    return writeUnit(cells);
  case Kind::Pairs:
    return writePairs(cells);
  }
  return asLiteral(token.text);
}

std::string FormatWriter::writeNumber(const std::vector<Run> &cells,
                                      size_t width) {
  const Token *first = cells[0].data();
  std::optional<NumberFormat> format = chooseConversion(textsOf(cells));
  if (!format)
    return writeString(cells, Extent::OneWord);
  Field &field =
      addField(cells, first->kind == Kind::Hex ? Field::Kind::Other
                                               : Field::Kind::Number);
  if (format->conversion == "%d" && isAmong(field.name, "hour minute second") &&
      first->text.size() == 2)
    format->conversion = "%02d";
  const Token *next = first + 1;
  if (next->kind == Kind::Unit)
    field.unit = next++->text;
  field.precedesArrow = next->isOneOf("-=") && next[1].is('>');
  const Token *start = first - 1 - first[-1].isOneOf("[(");
  field.isStamp =
      first[-1].is('@') || (start->kind == Kind::Edge && next->isOneOf("]):"));
  // A bare `12.345: ` or `[12.345]` that opens a line is an uptime.
  if (field.isStamp && start->kind == Kind::Edge &&
      format->conversion.ends_with('f') && field.unit.empty())
    field.unit = "s";
  if (field.isStamp && start->kind == Kind::Edge &&
      !timeMeasureOf(field.unit).empty())
    field.name = names.claim("uptime");

  std::string &conversion = format->conversion;
  size_t flagsEnd = conversion.find_first_not_of("%,+");
  if (width != 0 && conversion[flagsEnd] == '0')
    return fmt::format("{{pad {}}}{}{{end}}", width,
                       hole(field.name, conversion));
  if (width != 0)
    conversion.insert(flagsEnd, std::to_string(width));
  return format->prefix + hole(field.name, conversion);
}

std::string FormatWriter::writeUnit(const std::vector<Run> &cells) {
  std::set<std::string_view> units = valuesOf(cells);
  if (units.size() == 1)
    return asLiteral(*units.begin());
  std::string name = "unit";
  Field *number = fields.empty() ? nullptr : &fields.back();
  if (number && !number->unit.empty())
    name = number->unitField = names.claim(number->name + "_unit");
  else
    name = names.claim(name);
  return hole(name, definitions.addPart("Unit", R"(Token<"[^ -@[-`{-~]+">)"));
}

std::string FormatWriter::writeString(const std::vector<Run> &cells,
                                      Extent extent) {
  std::set<std::string_view> values = valuesOf(cells);
  if (std::ranges::all_of(values, [](std::string_view value) {
        return value == "true" || value == "false";
      }))
    return hole(addField(cells, Field::Kind::Other).name, "%b");
  Field &field = addField(cells, Field::Kind::String);
  field.differs = values.size() > 1;
  bool isWord = extent == Extent::OneWord &&
                std::ranges::none_of(values, [](std::string_view value) {
                  return value.empty() || value.find(' ') != value.npos;
                });
  freeStrings += !isWord;

  bool isClosedSet =
      field.name != "version" && values.size() > 1 &&
      values.size() <= mostSpellings && cells.size() >= 3 * values.size() &&
      std::ranges::all_of(values, [](std::string_view value) {
        return !value.empty() && std::ranges::all_of(value, [](char c) {
          return llvm::isAlnum(c) || c == ' ' || c == '_' || c == '-';
        });
      });
  if (!isClosedSet)
    return hole(field.name, isWord ? wordPart() : "%s");
  // A spelling must come before any that it starts with.
  std::vector<std::string> spellings;
  for (std::string_view value : values)
    spellings.insert(std::ranges::find_if(spellings,
                                          [&](const std::string &other) {
                                            return value.starts_with(other);
                                          }),
                     std::string(value));
  decltype(Definition::lets) lets;
  if (isWord)
    lets.emplace_back("others", wordPart());
  return hole(field.name,
              definitions.addPart(camelCase(field.name) + "Kind",
                                  fmt::format(R"(Enum<["{}"]>)",
                                              llvm::join(spellings, "\", \"")),
                                  lets));
}

/// Each arrangement of numbers is a branch, and any text is the last.
std::string FormatWriter::writeChoice(const Column &column, Extent extent,
                                      std::string_view trailer) {
  bool mayBeEmpty = isOptional(column);
  std::vector<Run> numeric;
  std::vector<Run> texts;
  for (Run cell : column.filled())
    (hasNumber(cell) ? numeric : texts).push_back(cell);
  std::vector<std::vector<Run>> branches = groupBy(numeric, outlineOf);
  // A number in the odd name is part of that name.
  if (branches.size() > mostBranches || depth > deepest ||
      groupBy(texts, shapeOf).size() > 2 * groupBy(numeric, shapeOf).size()) {
    branches.clear();
    texts = column.filled();
  }
  std::ranges::stable_sort(branches, std::greater(), [](const auto &branch) {
    return branch.front().size();
  });

  std::vector<std::string> formats;
  for (const std::vector<Run> &branch : branches)
    formats.push_back(write(branch, commonPattern(branch),
                            mayBeEmpty ? Lead::Keep : Lead::Drop)
                          .append(trailer));
  std::string last;
  if (!texts.empty()) {
    std::set<std::string_view> values = valuesOf(texts);
    std::string lead;
    if (mayBeEmpty &&
        std::ranges::none_of(texts, [](Run text) { return text[0].isGlued(); }))
      lead = texts[0][0].blanks;
    bool isFlag =
        values.size() == 1 && mayBeEmpty && texts[0][0].kind != Kind::Name;
    bool isAbsence = values.size() == 1 && !branches.empty() &&
                     isAmong(*values.begin(), "nil null NULL none None - ?");
    last = lead + (isFlag || isAbsence ? asLiteral(*values.begin())
                                       : writeString(texts, extent));
    last += trailer;
    std::string flag = snakeCase(*values.begin());
    if (isFlag)
      last = fmt::format("{{opt {}}}{}{{end}}",
                         names.claim(flag.empty() ? "marked" : flag), last);
    else if (mayBeEmpty && !(lead.empty() && last.ends_with(":%s}")))
      last = "{opt}" + last + "{end}";
  } else if (!mayBeEmpty) {
    last = formats.back();
    formats.pop_back();
  }
  for (const std::string &format : llvm::reverse(formats))
    last = fmt::format("{{opt}}{}{}{}{{end}}", format,
                       last.empty() ? "" : "{else}", last);
  return last;
}

std::string FormatWriter::writeNotes(const Column &column) {
  size_t most = 0;
  for (Run cell : column.filled())
    most = std::max(most, notesIn(cell[0]).size());
  std::string opening, closing;
  for (; most != 0; --most, closing += "{end}") {
    fields.push_back({names.claim("note"), Field::Kind::String});
    opening += "{opt} (" + hole(fields.back().name, "%s") + ")";
  }
  return opening + closing;
}

std::string FormatWriter::writeItem(const std::vector<Run> &items,
                                    const std::string &name) {
  FormatWriter writer(definitions);
  writer.depth = depth;
  std::string format =
      std::ranges::any_of(items, hasNumber)
          ? writer.write(items, commonPattern(items), Lead::Drop)
          : "{_:" + definitions.addPart("Item", R"(Token<"[^ ,;|]+">)") + "}";
  if (writer.fields.size() == 1 && format.starts_with('{') &&
      std::ranges::count(format, '{') == 1)
    format.replace(1, writer.fields[0].name.size(), "_");
  std::string own = camelCase(writer.words);
  return definitions.addPart((own.empty() ? name : own) + "Item",
                             "Fragment<" + quoted(format) + ">",
                             {{"varies", R"(["*"])"}});
}

std::string FormatWriter::writeList(const Column &column) {
  std::string separator = column.separator.value_or(" ");
  std::vector<Run> items;
  for (Run cell : column.cells)
    llvm::append_range(items, itemsOf(cell, separator));
  std::string name = nameOf(column.cells);
  name = names.claim(isAmong(name, "name number value") ? "items" : name);
  fields.push_back({name});

  std::vector<std::vector<Run>> kinds = groupBy(items, itemShapeOf);
  std::string type = camelCase(name);
  std::string element;
  if (kinds.size() == 1) {
    element = writeItem(items, type);
  } else {
    std::vector<std::string> alternatives;
    for (const std::vector<Run> &kind : kinds)
      if (hasNumber(kind.front()))
        if (std::string item = writeItem(kind, type);
            !llvm::is_contained(alternatives, item))
          alternatives.push_back(item);
    alternatives.push_back(definitions.addPart(
        "OtherItem", "Fragment<\"{_:" + wordPart() + "}\">"));
    element = definitions.addPart(
        "Any" + type, "OneOf<[" + llvm::join(alternatives, ", ") + "]>");
  }
  return hole(name, definitions.addPart(
                        type + "List",
                        fmt::format("List<{}, {}>", element, quoted(separator)),
                        {{"nonEmpty", "true"}}));
}

std::string FormatWriter::writePairs(const std::vector<Run> &cells) {
  std::vector<std::vector<Token>> lines(cells.size());
  llvm::MapVector<llvm::StringRef, std::vector<Run>> valuesByKey;
  for (size_t row = 0; row < cells.size(); ++row) {
    tokenize(textOf(cells[row]), lines[row], FindPairs::No);
    for (Run pair :
         itemsOf(Run(lines[row]).subspan(1, lines[row].size() - 2), " "))
      if (pair.size() > 2)
        valuesByKey[pair[0].text].push_back(pair.subspan(2));
  }

  std::vector<std::string> pairs;
  for (const auto &[key, values] : valuesByKey) {
    std::vector<std::string_view> numbers;
    std::set<std::string_view> suffixes;
    for (Run value : values) {
      suffixes.insert(textOf(value.subspan(1)));
      if (value[0].kind == values[0][0].kind &&
          (value[0].kind == Kind::Number || value[0].kind == Kind::Hex))
        numbers.push_back(value[0].text);
    }
    std::optional<NumberFormat> format;
    if (numbers.size() == values.size() && suffixes.size() == 1)
      format = chooseConversion(numbers);
    std::string suffix(format ? *suffixes.begin() : "");
    std::string name = snakeCase(key);
    name = names.claim(name.empty() ? "value" : name);
    fields.push_back({name, format ? Field::Kind::Number : Field::Kind::String,
                      suffix == "%" ? "" : suffix});
    fields.back().differs = valuesOf(values).size() > 1;
    std::string conversion = format ? format->conversion : "%s";
    pairs.push_back(
        fmt::format("{}={}{}{}", key.str(), format ? format->prefix : "",
                    name == key && conversion.find(' ') == std::string::npos
                        ? conversion
                        : hole(name, conversion),
                    suffix == "%" ? "%%" : suffix));
  }
  return "{" +
         definitions.addPart(camelCase(words) + "Values",
                             "Pairs<" + quoted(llvm::join(pairs, " ")) + ">") +
         "}";
}

} // namespace tracegen::draft
