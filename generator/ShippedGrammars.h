// The text of the grammars that come with tracegen.

#ifndef TRACEGEN_SHIPPEDGRAMMARS_H
#define TRACEGEN_SHIPPEDGRAMMARS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace tracegen {

/// Each is named by its path from the project's root, as `grammars/v8/v8-gc.td`
/// is. A program that calls this links `tracegen_shipped_grammars`.
llvm::ArrayRef<llvm::MemoryBufferRef> shippedGrammars();

} // namespace tracegen

#endif // TRACEGEN_SHIPPEDGRAMMARS_H
