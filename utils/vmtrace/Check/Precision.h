// How closely a grammar fits the lines that it recognises.

#ifndef VMTRACE_CHECK_PRECISION_H
#define VMTRACE_CHECK_PRECISION_H

#include "Records/RecordFilter.h"
#include "Support/Table.h"

#include "tracegen/Printer.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringRef.h"

namespace tracegen {

/// A `%s` takes any text, and a loose reading any blanks, so coverage alone
/// does not show a format that is too lazy or slightly wrong.
class Precision {
public:
  /// Returns how many lines of the log it spans that matched only loosely.
  uint64_t add(const PrintedLine &line);

  /// Says what share of the numbers became fields.
  std::string describeNumbers() const;

  /// Lists the string fields that hold the most numbers.
  Table tabulateStrings(const RecordFilter &filter, size_t most) const;

private:
  struct Holder {
    uint64_t numbers = 0;
    /// The first value that held one.
    std::string example;
  };

  void addString(const RecordInfo &line, std::string_view path,
                 std::string_view text);

  uint64_t inFields = 0;
  uint64_t inStrings = 0;
  /// By line and field.
  llvm::MapVector<std::pair<const RecordInfo *, llvm::StringRef>, Holder>
      holders;
};

} // namespace tracegen

#endif // VMTRACE_CHECK_PRECISION_H
