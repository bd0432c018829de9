// Takes a grammar from its text to tables that the runtime can run.

#ifndef TRACEGEN_GRAMMAR_H
#define TRACEGEN_GRAMMAR_H

#include "Lower/Tables.h"
#include "Syntax/Diagnostics.h"

#include "llvm/Support/MemoryBuffer.h"

namespace tracegen {

class Grammar {
public:
  /// Parses, checks and lowers a grammar, and tries its examples. Returns null
  /// after errors. `diagnostics` keeps the text, and must outlive the result.
  /// An include that is not on the disk is looked for in `shipped`.
  static std::unique_ptr<Grammar>
  load(std::unique_ptr<llvm::MemoryBuffer> file,
       llvm::ArrayRef<std::string> includeDirs, Diagnostics &diagnostics,
       llvm::ArrayRef<llvm::MemoryBufferRef> shipped = {});

  explicit Grammar(std::unique_ptr<model::Dialect> checked)
      : dialect(std::move(checked)), lowering(*dialect) {}

  const model::Dialect &model() const { return *dialect; }
  const Tables &lowered() const { return lowering; }
  const DialectInfo &info() const { return lowering.dialect(); }

private:
  std::unique_ptr<model::Dialect> dialect;
  Tables lowering;
};

} // namespace tracegen

#endif // TRACEGEN_GRAMMAR_H
