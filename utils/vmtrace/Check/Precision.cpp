#include "Check/Precision.h"

#include "Records/Names.h"
#include "Support/Display.h"

#include "tracegen/Printer.h"
#include "tracegen/Steps.h"
#include "tracegen/detail/ScanDigits.h"
#include "tracegen/detail/Search.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace tracegen {

/// Counts the words that start with a digit. So `0x1f`, `1.5ms` and `1,024` are
/// one each, and `utf8` is none.
static uint64_t countNumbers(std::string_view text) {
  auto digitsIn = [](auto chunk) {
    return detail::bytesInRange(chunk.bytes, '0', '9');
  };
  if (detail::findFirst<detail::WordChunk>(text.begin(), text.end(),
                                           digitsIn) == text.end())
    return 0;
  uint64_t count = 0;
  bool inWord = false;
  char last = 0;
  for (char byte : text) {
    count += !inWord && llvm::isDigit(byte);
    inWord = llvm::isAlnum(byte) || byte == '_' || (inWord && byte == '.') ||
             (llvm::isDigit(last) && byte == ',');
    last = byte;
  }
  return count;
}

/// No conversion reads a date or a time of day, so a string is its field.
static bool isDateOrTime(std::string_view text) {
  return text.find_first_not_of("0123456789:+-.TZ") == std::string_view::npos &&
         (llvm::is_contained(text, ':') || llvm::count(text, '-') == 2);
}

/// A line break's spelling is no looseness.
static bool isLoose(const Layout *layout) {
  return layout && (!layout->blanks.empty() ||
                    llvm::any_of(layout->spellings, [](const Respelling &word) {
                      return word.text.find_first_of("\r\n") == word.text.npos;
                    }));
}

static uint64_t countLooseLines(const PrintedLine &line) {
  const Layout &layout = *line.record.meta().layout;
  uint64_t count = 0;
  bool differs = false;
  const Respelling *blanks = layout.blanks.begin();
  const Respelling *spelling = layout.spellings.begin();
  for (uint32_t index = 0; index <= line.words.size(); ++index) {
    Word::Kind kind = index == line.words.size() ? Word::Kind::LineBreak
                                                 : line.words[index].kind;
    if (blanks != layout.blanks.end() && blanks->word == index) {
      differs = true;
      ++blanks;
    }
    if (spelling != layout.spellings.end() && spelling->word == index) {
      differs |= kind == Word::Kind::Value;
      ++spelling;
    }
    if (kind == Word::Kind::LineBreak)
      count += std::exchange(differs, false);
  }
  return count;
}

/// Only printing shows which of a record's several lines a word is on.
static uint64_t countLooseLines(const Record &record) {
  if (!isLoose(record.meta().layout))
    return 0;
  if (llvm::none_of(record.info->steps,
                    [](const Step &step) { return step.op == Op::LineBreak; }))
    return 1;
  uint64_t count = 1;
  Printer printer({.onLine = [&](const PrintedLine &line) {
    count = countLooseLines(line);
  }});
  Buffer text;
  return printer.print(record, text) ? count : 1;
}

static bool isNumber(ValueKind kind) {
  return kind == ValueKind::Signed || kind == ValueKind::Unsigned ||
         kind == ValueKind::Hex || kind == ValueKind::Float;
}

/// A line does not spell a depth or a width.
static bool isSpelt(const RecordInfo &line, std::string_view path) {
  return llvm::none_of(line.steps, [&](const Step &step) {
    return (step.op == Op::Indent || step.op == Op::PadEnd) &&
           step.text == path;
  });
}

Precision::Place Precision::placeOf(const TypeInfo &type,
                                    const RecordInfo &line,
                                    const std::string &path) {
  Place place{&line, path};
  for (const FieldInfo &field : type.fields) {
    std::string inner = (path.empty() ? "" : path + ".").append(field.name);
    ValueKind kind = field.type->kind;
    if (!isNumber(kind) && kind != ValueKind::Bool)
      place.otherFields.emplace_back(&field, placeOf(*field.type, line, inner));
    else if (isNumber(kind) && isSpelt(line, inner) && field.optional)
      place.numberPresences.push_back(field.offset + field.type->size);
    else if (isNumber(kind) && isSpelt(line, inner))
      ++place.sureNumbers;
  }
  for (const TypeInfo *alternative : type.alternatives)
    place.parts.push_back(placeOf(*alternative, line, path));
  if (type.element)
    place.parts.push_back(placeOf(*type.element, line, path));
  return place;
}

uint64_t Precision::add(const Record &record) {
  if (record.info->isBlock()) {
    uint64_t loose = 0;
    forEachPart(record, [&](const Record &part) { loose += add(part); });
    return loose;
  }
  std::unique_ptr<Place> &place = lines[record.info];
  if (!place)
    place =
        std::make_unique<Place>(placeOf(*record.info->type, *record.info, ""));
  addValue(record.value(), *place);
  return countLooseLines(record);
}

void Precision::addValue(Value value, Place &place) {
  switch (value.type->kind) {
  case ValueKind::Bool:
    return;
  case ValueKind::Signed:
  case ValueKind::Unsigned:
  case ValueKind::Hex:
  case ValueKind::Float:
    ++inFields;
    return;
  case ValueKind::String:
    return addString(value.get<std::string_view>(), place);
  case ValueKind::Struct:
    inFields += place.sureNumbers;
    for (uint32_t presence : place.numberPresences)
      inFields += at<bool>(value.data, presence);
    for (auto &[field, part] : place.otherFields)
      if (Value held = value.field(*field))
        addValue(held, part);
    return;
  case ValueKind::OneOf:
    return addValue(value.chosen(), place.parts[value.get<uint64_t>()]);
  case ValueKind::List:
    for (size_t index = 0; index < value.listSize(); ++index)
      addValue(value.listElement(index), place.parts[0]);
    return;
  case ValueKind::Extras:
    for (const ExtraPair &pair : value.get<Span<ExtraPair>>())
      if (pair.number)
        ++inFields;
      else
        addString(pair.text, place);
  }
}

void Precision::addString(std::string_view text, Place &place) {
  uint64_t count = countNumbers(text);
  if (count == 0)
    return;
  if (isDateOrTime(text)) {
    ++inFields;
    return;
  }
  inStrings += count;
  constexpr size_t longestExample = 256;
  Holder &holder = place.holder;
  if (std::exchange(holder.numbers, holder.numbers + count) == 0) {
    holder.example = text.substr(0, longestExample);
    holders.push_back(&place);
  }
}

std::string Precision::describeNumbers() const {
  uint64_t all = inFields + inStrings;
  if (all == 0)
    return "no numbers";
  return fmt::format("{} ({} of {})", formatShare(inFields, all),
                     formatCount(inFields), formatCount(all, "number"));
}

Table Precision::tabulateStrings(const RecordFilter &filter,
                                 size_t most) const {
  // Alternatives may have fields of one name.
  llvm::MapVector<std::pair<const RecordInfo *, llvm::StringRef>, Holder>
      fields;
  for (const Place *place : holders)
    if (auto [entry, isNew] =
            fields.insert({{place->line, place->path}, place->holder});
        !isNew)
      entry->second.numbers += place->holder.numbers;
  std::vector sorted(fields.begin(), fields.end());
  std::ranges::stable_sort(sorted, std::greater(), [](const auto &entry) {
    return entry.second.numbers;
  });
  Table table{"Numbers left in strings",
              {{"numbers"},
               {"field", Table::Align::Left},
               {"example", Table::Align::Left}}};
  for (const auto &[field, holder] : sorted) {
    if (!filter.accepts(*field.first))
      continue;
    if (table.rows.size() == most)
      ++table.omitted;
    else
      table.rows.push_back(
          {{formatCount(holder.numbers),
            qualifiedName(*field.first) + "." + field.second.str(),
            holder.example}});
  }
  return table;
}

} // namespace tracegen
