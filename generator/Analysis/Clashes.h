// Finds the lines that one dialect takes from another.

#ifndef TRACEGEN_ANALYSIS_CLASHES_H
#define TRACEGEN_ANALYSIS_CLASHES_H

#include "Lower/Tables.h"
#include "Syntax/Diagnostics.h"

namespace tracegen {

/// A dialect among those that are loaded together.
struct LoadedDialect {
  const DialectInfo *info = nullptr;
  /// Null for a built-in one.
  const Tables *tables = nullptr;
  Diagnostics *diagnostics = nullptr;
};

/// `dialects` are in the reader's order. Two built-in ones are not compared.
void findClashes(llvm::ArrayRef<LoadedDialect> dialects);

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_CLASHES_H
