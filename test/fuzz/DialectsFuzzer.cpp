// Any log comes back byte for byte, and generated parsers equal the engine.

#include "Fuzzer.h"
#include "Laws.h"

using namespace tracegen;

void fuzz(std::string_view input) {
  // A reader's start-up grows with its dialects, so the first byte may pick
  // one.
  static const std::vector<const DialectInfo *> dialects = builtinDialects();
  if (input.empty())
    return;
  size_t chosen = static_cast<unsigned char>(input.front());
  ReaderOptions options{dialects, {&builtinWrappers()}};
  if (chosen < dialects.size())
    options.dialects = {dialects[chosen]};
  expectNothing(findBrokenLaw(input.substr(1), options));
}
