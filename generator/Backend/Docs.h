// The documentation back end.

#ifndef TRACEGEN_BACKEND_DOCS_H
#define TRACEGEN_BACKEND_DOCS_H

#include "Grammar.h"

namespace tracegen {

/// Writes the dialect's reference, in Markdown.
void emitDocs(const Grammar &grammar, llvm::raw_ostream &os);

} // namespace tracegen

#endif // TRACEGEN_BACKEND_DOCS_H
