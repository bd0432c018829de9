// Says why a line is not a record.

#ifndef TRACEGEN_ANALYSIS_MISMATCH_H
#define TRACEGEN_ANALYSIS_MISMATCH_H

#include "Lower/Tables.h"
#include "tracegen/Steps.h"

#include <optional>
#include <string>

namespace tracegen {

/// Where a line departs from a record's format.
struct Mismatch {
  const Step *step = nullptr;
  size_t offset = 0;
  /// What the format needs there, in the grammar's words.
  std::string expected;
  /// How far into a literal that is.
  size_t literalOffset = 0;
  /// In a list of pairs, the key whose value is wrong.
  std::string_view key = {};
};

/// How near a line comes to a record.
struct Likeness {
  /// Counts the format's own bytes that the line has, blanks aside, and the
  /// numbers and tokens that it has in the right places.
  size_t score = 0;
  /// None if the line matches.
  std::optional<Mismatch> mismatch;
  /// The format got to a line break at the end of the text.
  bool wantsAnotherLine = false;
};

/// Tries the line with each setting of the flags that its `{if}` groups test.
Likeness compare(const RecordInfo &line, std::string_view text, Mode mode);

/// Returns nothing if the line matches in `mode`. A difference that no loose
/// match would forgive goes before one of spelling.
std::optional<Mismatch> findMismatch(const RecordInfo &line,
                                     std::string_view text, Mode mode);

/// Returns what the grammar asks for there, or no place for the line's end.
llvm::SMLoc locate(const Mismatch &mismatch, const Tables &tables);

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_MISMATCH_H
