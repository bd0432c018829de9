// Proves that one grammar reads all the logs of another as that one does.

#ifndef TRACEGEN_DIFF_INCLUSION_H
#define TRACEGEN_DIFF_INCLUSION_H

#include "Diff/Replay.h"

namespace tracegen::diff {

/// For each record of `writer` that has no break in `outcomes` yet, finds one,
/// or proves that there is none, or notes that it is not proved.
void proveInclusion(const Grammar &writer, const Grammar &reader,
                    const Subjects &subjects, Outcomes &outcomes);

} // namespace tracegen::diff

#endif // TRACEGEN_DIFF_INCLUSION_H
