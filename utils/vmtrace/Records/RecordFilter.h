// The `--records` of a command line.

#ifndef VMTRACE_RECORDS_RECORDFILTER_H
#define VMTRACE_RECORDS_RECORDFILTER_H

#include "Records/DialectSet.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace tracegen {

class RecordFilter {
public:
  /// Looks the names up. Returns false after reporting an unknown one.
  [[nodiscard]] bool resolve(const DialectSet &dialects);

  bool acceptsEverything() const { return chosen.empty(); }
  bool accepts(const RecordInfo &record) const {
    return chosen.empty() || chosen.contains(&record);
  }

  /// Calls `visit` with `record` if it is chosen, or else with the outermost
  /// chosen records inside it.
  template <typename Visitor>
  void select(const Record &record, Visitor &&visit) const {
    if (accepts(*record.info))
      visit(record);
    else
      forEachPart(record, [&](const Record &part) { select(part, visit); });
  }

private:
  llvm::cl::list<std::string> names{
      "records", llvm::cl::CommaSeparated, llvm::cl::value_desc("A,B"),
      llvm::cl::desc("Keep only these records, each as NAME or DIALECT.NAME"),
      llvm::cl::cat(commandOptions())};
  llvm::SmallPtrSet<const RecordInfo *, 8> chosen;
};

} // namespace tracegen

#endif // VMTRACE_RECORDS_RECORDFILTER_H
