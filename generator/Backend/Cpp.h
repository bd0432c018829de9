// The C++ back end: records, their tables and their parsers.

#ifndef TRACEGEN_BACKEND_CPP_H
#define TRACEGEN_BACKEND_CPP_H

#include "Grammar.h"

namespace tracegen {

/// Writes the header: a struct for each record, and `visit`. They are in an
/// inline namespace, if one is named.
void emitCppDecls(const Grammar &grammar, std::string_view inlineNamespace,
                  llvm::raw_ostream &os);

/// Writes the source that goes with it: tables and parsers.
void emitCppDefs(const Grammar &grammar, llvm::raw_ostream &os);

} // namespace tracegen

#endif // TRACEGEN_BACKEND_CPP_H
