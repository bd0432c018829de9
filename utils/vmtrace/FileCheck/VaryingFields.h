// The `--varies` of a command line.

#ifndef VMTRACE_FILECHECK_VARYINGFIELDS_H
#define VMTRACE_FILECHECK_VARYINGFIELDS_H

#include "Records/DialectSet.h"

#include "llvm/ADT/SmallVector.h"

namespace tracegen {

/// Where a line stands in its top-level record.
struct LinePlace {
  /// The blocks around it, and then its own type.
  llvm::SmallVector<const RecordInfo *, 4> records;
  /// The members that lead to it, as in `begin.`.
  std::string route;
};

class VaryingFields {
public:
  /// Looks the names up. Returns false after reporting an unknown one.
  [[nodiscard]] bool resolve(const DialectSet &dialects);

  bool contains(const LinePlace &place, std::string_view path) const;

private:
  struct Field {
    /// Empty for any.
    std::string record;
    /// Part of a path, with a dot at each end.
    std::string path;
  };

  llvm::cl::list<std::string> names{
      "varies", llvm::cl::CommaSeparated, llvm::cl::value_desc("A,B"),
      llvm::cl::desc("Make these fields patterns, each as PATH or RECORD.PATH"),
      llvm::cl::cat(commandOptions())};
  std::vector<Field> fields;
};

} // namespace tracegen

#endif // VMTRACE_FILECHECK_VARYINGFIELDS_H
