// Makes the derived columns of made-up tables agree with their rows.

#ifndef TRACEGEN_SYNTH_SHARES_H
#define TRACEGEN_SYNTH_SHARES_H

#include "Synth/PlacedLine.h"

namespace tracegen {

/// Overwrites the shares in the lines of one top-level record. Returns whether
/// there were any.
bool computeShares(const std::vector<PlacedLine> &lines, unsigned version);

} // namespace tracegen

#endif // TRACEGEN_SYNTH_SHARES_H
