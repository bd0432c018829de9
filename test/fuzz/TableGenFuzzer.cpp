// Any text is a grammar that generates code, or gets an error.

#include "Backend/Cpp.h"
#include "Fuzzer.h"

using namespace tracegen;

void fuzz(std::string_view input) {
  // Only the built-in prelude may be included: other names are real files.
  if (input.find("include") != std::string_view::npos)
    return;
  // Reading it takes most of the time, and is of no use without a dialect.
  std::string text(input);
  if (text.find("Dialect<") != std::string::npos)
    text.insert(0, "include \"Trace.td\"\n");
  Diagnostics diagnostics(llvm::nulls());
  auto grammar =
      Grammar::load(llvm::MemoryBuffer::getMemBuffer(text), {}, diagnostics);
  if (!grammar)
    return expectNothing(diagnostics.errorCount() == 0 ? "refused in silence"
                                                       : "");
  emitCppDecls(*grammar, /*inlineNamespace=*/"", llvm::nulls());
  emitCppDefs(*grammar, llvm::nulls());
}
