// Reads the subset of TableGen that grammars are written in.

#ifndef TRACEGEN_SYNTAX_TABLEGEN_H
#define TRACEGEN_SYNTAX_TABLEGEN_H

#include "Syntax/Defs.h"
#include "Syntax/Diagnostics.h"

#include "llvm/Support/MemoryBuffer.h"

#include <optional>

namespace tracegen::syntax {

/// Parses and evaluates `file`. An include is looked for beside the file that
/// names it, then in `includeDirs`, then in `shipped`. `Trace.td` is built in.
///
/// Returns nothing after a syntax error. After other errors it returns the
/// defs that are sound, so that one run can report more.
std::optional<Defs>
readTableGen(std::unique_ptr<llvm::MemoryBuffer> file,
             llvm::ArrayRef<std::string> includeDirs, Diagnostics &diagnostics,
             llvm::ArrayRef<llvm::MemoryBufferRef> shipped = {});

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_TABLEGEN_H
