// Says what one step that failed had expected, and exactly where.

#ifndef TRACEGEN_ANALYSIS_EXPECTATION_H
#define TRACEGEN_ANALYSIS_EXPECTATION_H

#include "Analysis/Mismatch.h"

namespace tracegen {

/// Returns the first byte that the step, tried at `start`, could not take.
/// `expected` is left empty.
Mismatch locateFailure(const Step &step, std::string_view text, size_t start,
                       Mode mode);

/// Fills in `expected`. Within a literal, it moves back to the word's start.
void describeFailure(Mismatch &failure, std::string_view text);

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_EXPECTATION_H
