// A grammar that was compiled at run time.

#ifndef VMTRACE_RECORDS_LOADEDGRAMMAR_H
#define VMTRACE_RECORDS_LOADEDGRAMMAR_H

#include "Grammar.h"

namespace tracegen {

struct LoadedGrammar {
  /// It owns the grammar's text.
  Diagnostics diagnostics{llvm::errs()};
  std::unique_ptr<Grammar> grammar;
};

} // namespace tracegen

#endif // VMTRACE_RECORDS_LOADEDGRAMMAR_H
