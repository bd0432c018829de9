// Finds the headers that a source file includes, with no configured build.

#ifndef TRACEGEN_DRAFT_SOURCE_HEADERS_H
#define TRACEGEN_DRAFT_SOURCE_HEADERS_H

#include "Draft/Source/Lexer.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace tracegen::draft {

/// Visits each header that `file` includes in quotes, directly or not, after
/// those that it includes itself. A header is looked for in `includeDirs`, and
/// in each folder above the file that names it.
void forEachHeader(const std::string &path, Lexemes file,
                   llvm::ArrayRef<std::string> includeDirs,
                   llvm::function_ref<void(Lexemes)> visit);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_SOURCE_HEADERS_H
