// What can come at each step of a line.

#ifndef TRACEGEN_LOWER_LOOKAHEAD_H
#define TRACEGEN_LOWER_LOOKAHEAD_H

#include "tracegen/Arena.h"
#include "tracegen/Steps.h"

#include <bitset>

namespace tracegen {

using Bytes = std::bitset<256>;

Bytes bytesOf(std::string_view text);
Bytes bytesOf(const ByteSet &set);
ByteSet toByteSet(const Bytes &bytes);

/// Gives each step the operands that depend on the steps around it.
void addLookahead(std::vector<Step> &steps, Arena &arena);

/// Returns, for each step, the bytes that a canonical line can have where the
/// step begins. The line's end counts as `lineStops`.
std::vector<Bytes> firstBytesOf(Span<Step> steps);

} // namespace tracegen

#endif // TRACEGEN_LOWER_LOOKAHEAD_H
