#include "Grammar.h"

#include "Analysis/Examples.h"
#include "Model/Build.h"
#include "Syntax/TableGen.h"

namespace tracegen {

std::unique_ptr<Grammar>
Grammar::load(std::unique_ptr<llvm::MemoryBuffer> file,
              llvm::ArrayRef<std::string> includeDirs, Diagnostics &diagnostics,
              llvm::ArrayRef<llvm::MemoryBufferRef> shipped) {
  std::optional<syntax::Defs> defs =
      syntax::readTableGen(std::move(file), includeDirs, diagnostics, shipped);
  if (!defs)
    return nullptr;
  std::unique_ptr<model::Dialect> dialect =
      model::buildDialect(*defs, diagnostics);
  if (!dialect)
    return nullptr;
  auto grammar = std::make_unique<Grammar>(std::move(dialect));
  verifyExamples(grammar->model(), grammar->lowered(), diagnostics);
  return diagnostics.errorCount() == 0 ? std::move(grammar) : nullptr;
}

} // namespace tracegen
