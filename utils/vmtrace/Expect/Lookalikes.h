// Finds the lines that were not recognised, yet begin like a chosen record.

#ifndef VMTRACE_EXPECT_LOOKALIKES_H
#define VMTRACE_EXPECT_LOOKALIKES_H

#include "Events/Selection.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/Regex.h"

namespace tracegen {

class Lookalikes {
public:
  struct Line {
    std::string file;
    uint64_t number;
    std::string text;
    /// What it begins like.
    const RecordInfo *type;
  };

  Lookalikes(const Selection &selection, const DialectSet &dialects);

  /// Takes each top-level record.
  void add(const Record &record, std::string_view file);
  /// Takes each event, as one may be made of lines that are Text.
  void add(const LoggedEvent &logged);

  /// Returns the first of them, once the logs have been read.
  std::vector<Line> lines() const;

private:
  struct Pattern {
    llvm::Regex regex;
    const RecordInfo *type;
  };

  bool counts(const RecordInfo &type) const;

  bool choosesTypes;
  std::vector<const DialectInfo *> wrappers;
  std::vector<Pattern> patterns;
  /// The types that are put together from Text.
  llvm::SmallPtrSet<const RecordInfo *, 4> outlined;
  llvm::SmallPtrSet<const DialectInfo *, 4> seenDialects;
  llvm::DenseMap<const DialectInfo *, size_t> kept;
  std::vector<Line> found;
};

} // namespace tracegen

#endif // VMTRACE_EXPECT_LOOKALIKES_H
