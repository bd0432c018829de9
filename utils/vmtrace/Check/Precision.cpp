#include "Check/Precision.h"

#include "Records/Names.h"
#include "Support/Display.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace tracegen {

/// Counts the words that start with a digit. So `0x1f`, `1.5ms` and `1,024` are
/// one each, and `utf8` is none.
static uint64_t countNumbers(std::string_view text) {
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

static uint64_t countLooseLines(const PrintedLine &line) {
  const Layout *layout = line.record.meta().layout;
  if (!layout)
    return 0;
  uint64_t count = 0;
  bool isLoose = false;
  const Respelling *blanks = layout->blanks.begin();
  const Respelling *spelling = layout->spellings.begin();
  for (uint32_t index = 0; index <= line.words.size(); ++index) {
    Word::Kind kind = index == line.words.size() ? Word::Kind::LineBreak
                                                 : line.words[index].kind;
    if (blanks != layout->blanks.end() && blanks->word == index) {
      isLoose = true;
      ++blanks;
    }
    if (spelling != layout->spellings.end() && spelling->word == index) {
      isLoose |= kind == Word::Kind::Value;
      ++spelling;
    }
    if (kind == Word::Kind::LineBreak)
      count += std::exchange(isLoose, false);
  }
  return count;
}

uint64_t Precision::add(const PrintedLine &line) {
  for (const Word &word : line.words) {
    std::string_view text = line.text.substr(word.begin, word.end - word.begin);
    bool isExtra = word.kind == Word::Kind::ExtraValue;
    if (!isExtra && word.kind != Word::Kind::Value)
      continue;
    if (isExtra ? at<ExtraPair>(word.value).number.present
                : word.conversion.isNumber())
      ++inFields;
    else
      addString(*line.record.info, isExtra ? "extra" : word.path, text);
  }
  return countLooseLines(line);
}

void Precision::addString(const RecordInfo &line, std::string_view path,
                          std::string_view text) {
  uint64_t count = countNumbers(text);
  if (count == 0)
    return;
  if (isDateOrTime(text)) {
    ++inFields;
    return;
  }
  inStrings += count;
  Holder &holder = holders[{&line, path}];
  constexpr size_t longestExample = 256;
  if (std::exchange(holder.numbers, holder.numbers + count) == 0)
    holder.example = text.substr(0, longestExample);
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
  std::vector sorted(holders.begin(), holders.end());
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
