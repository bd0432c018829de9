// Makes a record of a line that some source prints.

#ifndef TRACEGEN_DRAFT_SOURCE_RECORDWRITER_H
#define TRACEGEN_DRAFT_SOURCE_RECORDWRITER_H

#include "Draft/Definitions.h"
#include "Draft/Source/Pieces.h"

namespace tracegen::draft {

/// Adds the parts that it needs to `definitions`, but not the record itself.
/// `names` has those of the prefix's fields.
Definition writeRecord(const Pieces &line, Names names,
                       Definitions &definitions);

/// How much a line says for itself, in what it always prints: its text that is
/// not blank, and its numbers.
size_t substanceOf(const Pieces &line);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_SOURCE_RECORDWRITER_H
