// Tries the examples that a grammar gives for its records.

#ifndef TRACEGEN_ANALYSIS_EXAMPLES_H
#define TRACEGEN_ANALYSIS_EXAMPLES_H

#include "Lower/Tables.h"
#include "Syntax/Diagnostics.h"

namespace tracegen {

/// Reports each example that is not read as its own record, or does not print
/// back from its fields alone.
void verifyExamples(const model::Dialect &dialect, const Tables &tables,
                    Diagnostics &diagnostics);

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_EXAMPLES_H
