// The dialects that ship with tracegen. Link `tracegen::dialects` to use them.

#ifndef TRACEGEN_BUILTINS_H
#define TRACEGEN_BUILTINS_H

#include "tracegen/Descriptor.h"

#include <vector>

namespace tracegen {

/// Returns the dialects in order of name.
std::vector<const DialectInfo *> builtinDialects();

/// Returns the prefixes that CI systems and containers put before each line.
const DialectInfo &builtinWrappers();

} // namespace tracegen

#endif // TRACEGEN_BUILTINS_H
