// How closely a grammar fits the lines that it recognises.

#ifndef VMTRACE_CHECK_PRECISION_H
#define VMTRACE_CHECK_PRECISION_H

#include "Records/RecordFilter.h"
#include "Support/Table.h"

#include "llvm/ADT/DenseMap.h"

namespace tracegen {

/// A `%s` takes any text, and a loose reading any blanks, so coverage alone
/// does not show a format that is too lazy or slightly wrong.
class Precision {
public:
  /// Returns how many of the record's lines matched only loosely.
  uint64_t add(const Record &record);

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

  /// A place in a line's struct.
  struct Place {
    const RecordInfo *line = nullptr;
    std::string path;
    /// A struct's fields.
    uint64_t sureNumbers = 0;
    std::vector<uint32_t> numberPresences = {};
    std::vector<std::pair<const FieldInfo *, Place>> otherFields = {};
    /// A OneOf's alternatives, or a list's element.
    std::vector<Place> parts = {};
    Holder holder = {};
  };

  static Place placeOf(const TypeInfo &type, const RecordInfo &line,
                       const std::string &path);
  void addValue(Value value, Place &place);
  void addString(std::string_view text, Place &place);

  uint64_t inFields = 0;
  uint64_t inStrings = 0;
  llvm::DenseMap<const RecordInfo *, std::unique_ptr<Place>> lines;
  /// Those that hold numbers, in the order in which they first did.
  std::vector<const Place *> holders;
};

} // namespace tracegen

#endif // VMTRACE_CHECK_PRECISION_H
