// Reads a `key=value` list that is spelt as some version spells it.

#ifndef TRACEGEN_DETAIL_SCANPAIRS_H
#define TRACEGEN_DETAIL_SCANPAIRS_H

#include "tracegen/Steps.h"

namespace tracegen {

/// Stores the pairs that start at `p` in `record`, narrows `versions` to those
/// that print them so, and returns their end. Returns null if there are none,
/// or if one is undeclared, out of order or spelt another way.
///
/// With `previous`, goes on from the end of that key's value.
const char *scanPairs(const PairsInfo &pairs, const char *p, const char *end,
                      VersionSet &versions, void *record,
                      const PairKey *previous = nullptr);

/// The same for one key's value.
const char *scanValueOf(const PairsInfo &pairs, const PairKey &key,
                        const char *p, const char *end, VersionSet &versions,
                        void *record);

/// Marks all the list's fields absent.
void clearPairs(const PairsInfo &pairs, void *record);

} // namespace tracegen

#endif // TRACEGEN_DETAIL_SCANPAIRS_H
