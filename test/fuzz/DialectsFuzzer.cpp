// Any log comes back byte for byte, and generated parsers equal the engine.

#include "Fuzzer.h"
#include "Laws.h"
#include "tracegen/Builtins.h"

#include <map>

using namespace tracegen;

void fuzz(std::string_view input) {
  // The first byte picks one dialect, or else all of them.
  static const std::vector<const DialectInfo *> dialects = builtinDialects();
  static std::map<size_t, Laws> laws;
  if (input.empty())
    return;
  size_t chosen =
      std::min<size_t>(static_cast<uint8_t>(input.front()), dialects.size());
  ReaderOptions options{dialects, {&builtinWrappers()}};
  if (chosen < dialects.size())
    options.dialects = {dialects[chosen]};
  expectNothing(laws.try_emplace(chosen, options)
                    .first->second.findBroken(input.substr(1)));
}
