// Reads what a grammar says that one record means.

#ifndef TRACEGEN_LIB_EVENTS_MEASURES_H
#define TRACEGEN_LIB_EVENTS_MEASURES_H

#include "tracegen/Event.h"

namespace tracegen {

/// An event as its own record tells it, before any other is taken into account.
Event readEvent(const Record &record);

/// How long after its block the record began, if it says.
std::optional<double> readOffset(const Record &record);

/// Whether the record meets one of its `plainIf` conditions.
bool isPlain(const Record &record);

/// Sets the duration, and what follows from it while nothing is nested.
void setDuration(Event &event, std::optional<double> duration);

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_MEASURES_H
