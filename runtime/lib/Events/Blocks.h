// The events of the lines and blocks inside a block.

#ifndef TRACEGEN_LIB_EVENTS_BLOCKS_H
#define TRACEGEN_LIB_EVENTS_BLOCKS_H

#include "Events/Plan.h"
#include "tracegen/Event.h"

namespace tracegen {

/// `events` holds a top-level record's event. This appends those of the parts
/// that have something of their own to say, or that are wanted as pieces.
void addParts(std::vector<Event> &events, const Plan &plan);

/// Gives a table that `mayOverlap` others, and has no duration, its rows'.
/// Call it once they are nested.
void totalTable(std::vector<Event> &events);

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_BLOCKS_H
