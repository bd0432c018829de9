// Prints one line canonically, by its steps.

#ifndef TRACEGEN_LIB_PRINT_LINEPRINTER_H
#define TRACEGEN_LIB_PRINT_LINEPRINTER_H

#include "Print/TextValue.h"
#include "Support/Snippet.h"
#include "Support/Stack.h"
#include "tracegen/Printer.h"
#include "tracegen/Steps.h"

#include <unordered_map>

namespace tracegen {

class LinePrinter {
public:
  struct Request {
    const RecordInfo *info = nullptr;
    const void *data = nullptr;
    unsigned version = 0;
    FlagSet flags = 0;
    /// The keys of its pairs, if not in the grammar's order.
    Span<std::string_view> order = {};
    /// Whether to fill in `words` and `pairKeys`.
    bool trackWords = false;
    /// Whether to refuse a record with a field that the line does not show.
    bool needsEveryField = false;
  };

  /// Appends the line, without a line end. After a refusal, part of it may
  /// have been appended.
  bool print(const Request &request, Buffer &buffer);

  Span<Word> words() const { return wordList; }
  Span<std::string_view> pairKeys() const { return keyList; }
  const std::string &error() const { return refusal; }

private:
  struct OpenPad {
    size_t start;
    size_t firstWord;
  };
  struct OpenList {
    const void *outerBase;
    AnyList elements;
    size_t index;
  };
  /// A pair to print: a declared one, or else an extra one.
  struct PairItem {
    std::string_view key;
    const PairForm *form;
    const ExtraPair *extra;
  };

  /// What is worked out once about a list of pairs.
  struct PairsPlan {
    /// For each key: the separator, the quoted key and the assignment.
    std::vector<Snippet> openings;
    /// Of each field, once.
    std::vector<uint32_t> presentOffsets;
  };

  bool runSteps(const Request &request, Buffer &buffer);
  /// Prints one step and returns the next, or null after a refusal.
  const Step *run(const Step &step);
  const Step *jump(const Step &step) const;
  const Step *enterGroupIf(bool enters, const Step &step);
  bool verifyNothingDropped();
  const Step *refuse(std::string_view path, std::string_view problem);

  TRACEGEN_FOLD void append(std::string_view text) {
    out->commit(copyText(out->reserve(text.size()), text));
  }

  TRACEGEN_FOLD void literal(std::string_view text) {
    append(text);
    if (line.trackWords)
      addLiteralWords(text);
  }

  TRACEGEN_FOLD void value(const Conversion &conversion, const void *data,
                           const std::string_view &path, bool varies) {
    size_t start = out->size();
    appendValue(conversion, data);
    if (line.trackWords)
      addValueWord({Word::Kind::Value, varies, 0, 0, conversion, data, path},
                   start);
  }

  /// See findDroppedField.
  TRACEGEN_FOLD void notePrinted(uint32_t offset) {
    if (line.needsEveryField)
      printedFields.push_back(&at<char>(base, offset));
  }

  void appendValue(const Conversion &conversion, const void *data);
  void addLiteralWords(std::string_view text);
  void addValueWord(const Word &value, size_t start);
  void addWord(Word word, size_t start);
  const Step *string(const Step &step);
  const Step *spellings(const Step &step);
  const Step *indent(const Step &step);
  const Step *padEnd(const Step &step);

  const Step *pairs(const Step &step);
  const PairsPlan &planFor(const PairsInfo &info);
  void collectPairs(const Step &step, const PairsPlan &plan);
  void reorderPairs();
  bool declaredPair(const PairsInfo &info, const PairForm &form);
  bool extraPair(const Step &step, const ExtraPair &extra);

  Request line;
  Buffer *out = nullptr;
  size_t lineStart = 0;
  const void *base = nullptr;
  std::vector<OpenPad> pads;
  std::vector<OpenList> lists;
  std::unordered_map<const PairsInfo *, PairsPlan> plans;
  Stack<PairItem> pairItems;
  std::vector<char> fieldPrinted;
  std::vector<const void *> printedFields;
  /// Only a line that passed over some steps can have dropped a field.
  bool skippedSteps = false;

  std::vector<Word> wordList;
  /// The next literal starts a word, though no blank precedes it.
  bool wordEnded = false;
  std::vector<std::string_view> keyList;
  std::string refusal;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_PRINT_LINEPRINTER_H
