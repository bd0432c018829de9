// Finds where a record could start in the middle of a line.

#ifndef TRACEGEN_LIB_DISPATCH_STARTFINDER_H
#define TRACEGEN_LIB_DISPATCH_STARTFINDER_H

#include "Dispatch/Dispatcher.h"
#include "Dispatch/Sieve.h"
#include "Input/LineInput.h"

namespace tracegen {

/// A record that opens with a number or a blank could start almost anywhere, so
/// it is looked for only in lines that have its keywords.
bool isFoundByKeyword(const RecordInfo &record);

class StartFinder {
public:
  enum class Starts {
    All,
    /// Leaves out the records that are found by keyword.
    WithoutKeywords,
    /// Literal text that is no ordinary word, which could be a string's own
    /// prose. Only this is evidence enough to overrule another match.
    Sure,
  };

  /// Takes, in their order, those of `records` that may start in mid-line.
  StartFinder(Span<const RecordInfo *> records, Starts starts);

  /// Returns the first place in [from, limit) where some could start, and puts
  /// them in `found`; or else returns null.
  const char *find(const RawLine &line, const char *from, const char *limit,
                   std::vector<const RecordInfo *> &found);

  /// A quick test, which `find` does not need first.
  bool mayFind(const RawLine &line, const char *from, const char *limit) const {
    return hasUnnamedStart || !line.hasSlack ||
           named.next(from, limit, /*hasSlack=*/true) != limit;
  }

private:
  bool canOpenWith(char byte);
  bool isNamed(std::string_view rest) const;

  Dispatcher dispatcher;
  /// The records' `startsWith`, sorted.
  std::vector<std::string_view> words;
  Sieve named;
  bool hasUnnamedStart = false;
  /// For each first byte, once it has been worked out.
  enum class Answer : uint8_t { Unknown, No, Yes };
  Answer openings[256] = {};
};

} // namespace tracegen

#endif // TRACEGEN_LIB_DISPATCH_STARTFINDER_H
