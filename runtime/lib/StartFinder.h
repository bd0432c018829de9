// Finds where a record could start in the middle of a line.

#ifndef TRACEGEN_LIB_STARTFINDER_H
#define TRACEGEN_LIB_STARTFINDER_H

#include "Dispatcher.h"

#include <bitset>

namespace tracegen {

/// A record that opens with a number or a blank could start almost anywhere, so
/// it is looked for only in lines that have one of its keywords.
class KeywordFilter {
public:
  explicit KeywordFilter(Span<const RecordInfo *> records);

  bool mayHoldKeyword(std::string_view line) const;

private:
  /// By the hash of four bytes: whether some keyword ends in them.
  std::vector<uint8_t> quads;
  std::vector<std::string_view> shortWords;
  bool isEmpty = true;
};

class StartFinder {
public:
  enum class Starts {
    All,
    /// Enough for a line that the KeywordFilter has passed over.
    WithoutKeywords,
    /// Only these are evidence enough to overrule another match.
    Literal,
  };

  /// Takes, in their order, those of `records` that may start in mid-line.
  StartFinder(Span<const RecordInfo *> records, Starts starts);

  /// Returns the first place in [from, limit) where some could start, and puts
  /// them in `found`; or else returns null.
  const char *find(std::string_view line, const char *from, const char *limit,
                   std::vector<const RecordInfo *> &found);

private:
  void buildTables();
  bool shortStartFits(const char *p);

  Dispatcher dispatcher;
  /// By the hash of four bytes: whether some record starts with them.
  std::vector<uint8_t> quads;
  /// By two bytes, for records whose start is shorter or not named. Each entry
  /// is worked out when first needed.
  enum Answer : uint8_t { No, Yes, Unknown };
  std::vector<Answer> pairs;
  std::bitset<256> opensShortStart;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_STARTFINDER_H
