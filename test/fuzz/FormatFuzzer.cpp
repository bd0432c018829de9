// Any text is a format, a list of pairs and a token pattern, or gets an error.

#include "Fuzzer.h"
#include "Syntax/Format.h"

using namespace tracegen;

template <typename Parse>
static void tryParser(std::string_view input, Parse parse) {
  Diagnostics diagnostics(llvm::nulls());
  auto buffer = llvm::MemoryBuffer::getMemBufferCopy(input);
  syntax::String string{std::string(input), {}};
  for (size_t index = 0; index <= input.size(); ++index)
    string.locs.push_back(
        llvm::SMLoc::getFromPointer(buffer->getBufferStart() + index));
  diagnostics.sources().AddNewSourceBuffer(std::move(buffer), {});
  if (parse(string, diagnostics).has_value() != (diagnostics.errorCount() == 0))
    expectNothing("the result and the errors disagree");
}

void fuzz(std::string_view input) {
  tryParser(input, syntax::parseFormat);
  tryParser(input, syntax::parsePairs);
  tryParser(input, syntax::parseTokenPattern);
}
