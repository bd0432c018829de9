// Says why a line is not a record.

#ifndef TRACEGEN_ANALYSIS_MISMATCH_H
#define TRACEGEN_ANALYSIS_MISMATCH_H

#include "tracegen/ScanText.h"

#include <optional>
#include <string>

namespace tracegen {

/// The furthest that a record's format got in a line.
struct Mismatch {
  const Step *step = nullptr;
  size_t offset = 0;
  /// What the format needs there, in the grammar's words.
  std::string expected;
};

/// Returns nothing if the line matches, with some setting of the flags that its
/// `{if}` groups test.
std::optional<Mismatch> findMismatch(const RecordInfo &line,
                                     std::string_view text, Mode mode);

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_MISMATCH_H
