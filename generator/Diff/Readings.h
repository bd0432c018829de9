// Compares what two grammars read in the same line.

#ifndef TRACEGEN_DIFF_READINGS_H
#define TRACEGEN_DIFF_READINGS_H

#include "tracegen/Record.h"

#include <optional>
#include <string>

namespace tracegen::diff {

/// Describes the first field that both types have, and that `read` gives
/// another value than `meant` does. A number is the same in any type.
std::optional<std::string> findMisreading(Value meant, Value read);

/// Whether `read` keeps as undeclared some pairs that `meant` declares.
bool hasMoreExtras(Value meant, Value read);

} // namespace tracegen::diff

#endif // TRACEGEN_DIFF_READINGS_H
