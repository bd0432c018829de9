// Rules records out by text that all their lines have.

#ifndef TRACEGEN_LIB_DISPATCH_KEYWORDS_H
#define TRACEGEN_LIB_DISPATCH_KEYWORDS_H

#include "Dispatch/Sieve.h"
#include "Input/LineInput.h"

namespace tracegen {

bool hasKeywords(const RecordInfo &record, std::string_view text);

/// Looks, in one pass over a line, for the keywords of the records that plain
/// text would otherwise lead to: those that can open with any word, and those
/// that are found in mid-line by keyword.
class KeywordFilter {
public:
  explicit KeywordFilter(Span<const RecordInfo *> records) : records(records) {}

  /// `line` must stay as it is until the next call.
  void startLine(const RawLine &next) {
    line = &next;
    isSearched = false;
  }

  /// Whether the line lacks the keywords of the record at `index`.
  bool rulesOut(uint32_t index) {
    if (verdicts.empty()) [[unlikely]]
      chooseRecords();
    if (verdicts[index] == Verdict::NotFiltered)
      return false;
    if (!isSearched)
      search();
    return verdicts[index] == Verdict::Absent && !gaveUp;
  }

  /// Whether it may have those of a record that is found by keyword.
  bool suggestsMidLine();

private:
  enum class Verdict : uint8_t { NotFiltered, Absent, Present };
  struct Entry {
    std::string_view keyword;
    uint32_t record;
  };

  void chooseRecords();
  void search();
  std::vector<Entry> &entriesFor(char first) {
    return entries[static_cast<uint8_t>(first) % std::size(entries)];
  }

  Span<const RecordInfo *> records;
  Sieve sieve;
  std::vector<Entry> entries[64];

  const RawLine *line = nullptr;
  bool isSearched = false;
  bool gaveUp = false;
  std::vector<Verdict> verdicts;
  std::vector<uint32_t> present;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_DISPATCH_KEYWORDS_H
