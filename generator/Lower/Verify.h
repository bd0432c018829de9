// Checks what the engine, the printer and the back ends assume of steps.

#ifndef TRACEGEN_LOWER_VERIFY_H
#define TRACEGEN_LOWER_VERIFY_H

#include "tracegen/Steps.h"

#include <optional>
#include <string>

namespace tracegen {

/// Returns what is wrong with a line's steps, if anything is. That would be a
/// fault of the lowering, never of the grammar.
std::optional<std::string> verifySteps(Span<Step> steps);

} // namespace tracegen

#endif // TRACEGEN_LOWER_VERIFY_H
