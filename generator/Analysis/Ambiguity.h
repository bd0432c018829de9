// Finds the lines that a grammar prints and then reads as something else.

#ifndef TRACEGEN_ANALYSIS_AMBIGUITY_H
#define TRACEGEN_ANALYSIS_AMBIGUITY_H

#include "Lower/Tables.h"
#include "Syntax/Diagnostics.h"

namespace tracegen {

/// Warns of fields that cannot be split, of groups and alternatives that cannot
/// be told apart, and of shadowed records.
void findAmbiguities(const Tables &tables, Diagnostics &diagnostics);

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_AMBIGUITY_H
