// Finds the long runs of steps that several lines open with, such as a
// dialect's prefix, so that their code is generated once.

#ifndef TRACEGEN_LOWER_OPENINGS_H
#define TRACEGEN_LOWER_OPENINGS_H

#include "tracegen/Steps.h"

namespace tracegen {

/// Returns the steps that `line` shares, as the first line that has them holds
/// them; or none. They are whole groups, and hold no list, choice or break.
Span<Step> sharedOpeningOf(const RecordInfo &line);

} // namespace tracegen

#endif // TRACEGEN_LOWER_OPENINGS_H
