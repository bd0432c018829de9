// Reviews a change to a grammar.

#ifndef TRACEGEN_DIFF_DIFF_H
#define TRACEGEN_DIFF_DIFF_H

#include "Grammar.h"

namespace tracegen {

/// Lists what changed and what that breaks. Returns whether old logs still
/// parse and old code still compiles.
bool emitDiff(const Grammar &before, const Grammar &after,
              Diagnostics &diagnostics, llvm::raw_ostream &os);

} // namespace tracegen

#endif // TRACEGEN_DIFF_DIFF_H
