#include "ShippedGrammars.h"

#include <vector>

namespace tracegen {

llvm::ArrayRef<llvm::MemoryBufferRef> shippedGrammars() {
  static const std::vector<llvm::MemoryBufferRef> files = {
#ifndef TRACEGEN_BOOTSTRAP
#include "Grammars.inc"
#endif
  };
  return files;
}

} // namespace tracegen
