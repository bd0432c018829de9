// What differs between the meanings of two records.

#ifndef TRACEGEN_DIFF_MEANINGS_H
#define TRACEGEN_DIFF_MEANINGS_H

#include "Diff/Changes.h"

namespace tracegen::diff {

std::vector<Change> compareMeanings(const Meaning &before,
                                    const Meaning &after);

} // namespace tracegen::diff

#endif // TRACEGEN_DIFF_MEANINGS_H
