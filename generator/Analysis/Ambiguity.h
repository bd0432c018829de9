// Finds the lines that a grammar prints and then reads as something else.

#ifndef TRACEGEN_ANALYSIS_AMBIGUITY_H
#define TRACEGEN_ANALYSIS_AMBIGUITY_H

#include "Lower/Tables.h"
#include "Syntax/Diagnostics.h"

namespace tracegen {

/// Warns of fields that cannot be split, of groups, alternatives and versions
/// that cannot be told apart, and of shadowed records.
void findAmbiguities(const Tables &tables, Diagnostics &diagnostics);

/// Returns the lines that are read as another version's, with other values,
/// even if the grammar allows it.
std::set<const RecordInfo *> findAmbiguousVersions(const Tables &tables);

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_AMBIGUITY_H
