// What differs between two grammars, and what that does to generated code.

#ifndef TRACEGEN_DIFF_CHANGES_H
#define TRACEGEN_DIFF_CHANGES_H

#include "Model/Model.h"

namespace tracegen::diff {

struct Change {
  std::string summary;
  /// The two spellings, if the summary does not hold them.
  std::string before = {};
  std::string after = {};
  /// If code that uses the generated API stops compiling: what it trips on.
  std::string breakage = {};
  /// What such code has to mind, though it compiles.
  std::string caveat = {};
  /// Why old logs now give wrong figures, though their fields are the same.
  std::string misreading = {};
};

/// A record of either grammar, and its counterpart if there is one.
struct RecordChanges {
  const model::Record *before = nullptr;
  const model::Record *after = nullptr;
  std::vector<Change> changes = {};
  /// It differs in where, or how loosely, it matches.
  bool matchesOtherwise = false;
};

struct Changes {
  std::vector<Change> ofDialect;
  /// Every record, changed or not: the new grammar's, then the removed ones.
  std::vector<RecordChanges> records;
};

Changes findChanges(const model::Dialect &before, const model::Dialect &after);

} // namespace tracegen::diff

#endif // TRACEGEN_DIFF_CHANGES_H
