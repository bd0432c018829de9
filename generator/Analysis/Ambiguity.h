// Proves that each line a grammar can print is read back as it was meant.

#ifndef TRACEGEN_ANALYSIS_AMBIGUITY_H
#define TRACEGEN_ANALYSIS_AMBIGUITY_H

#include "Lower/Tables.h"
#include "Syntax/Diagnostics.h"

namespace tracegen {

/// Warns of each way in which one is not, and of each record for which that is
/// not known. See Note [Proof by product] and Note [Neutral text].
void findAmbiguities(const Tables &tables, Diagnostics &diagnostics);

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_AMBIGUITY_H
