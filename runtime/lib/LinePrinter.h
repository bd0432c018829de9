// Prints one line canonically, by its steps.

#ifndef TRACEGEN_LIB_LINEPRINTER_H
#define TRACEGEN_LIB_LINEPRINTER_H

#include "tracegen/Printer.h"
#include "tracegen/Steps.h"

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

  /// Prints one step and returns the next, or null after a refusal.
  const Step *run(const Step &step);
  const Step *jump(const Step &step) const;
  const Step *refuse(std::string_view path, std::string_view problem);

  void literal(std::string_view text);
  void value(Conversion conversion, const void *data, std::string_view path,
             bool varies);
  void addWord(Word word, size_t start);
  const Step *string(const Step &step);
  const Step *spellings(const Step &step);
  const Step *indent(const Step &step);
  const Step *padEnd(const Step &step);
  bool hasWitness(const Step &step) const;

  const Step *pairs(const Step &step);
  void collectPairs(const Step &step);
  void reorderPairs();
  bool declaredPair(const PairsInfo &info, const PairForm &form);
  bool extraPair(const Step &step, const ExtraPair &extra);

  Request line;
  Buffer *out = nullptr;
  size_t lineStart = 0;
  const void *base = nullptr;
  std::vector<OpenPad> pads;
  std::vector<OpenList> lists;
  std::vector<PairItem> pairItems;
  std::vector<char> fieldPrinted;

  std::vector<Word> wordList;
  /// The next literal starts a word, though no blank precedes it.
  bool wordEnded = false;
  std::vector<std::string_view> keyList;
  std::string refusal;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_LINEPRINTER_H
