// Units and dates, as logs spell them.

#ifndef TRACEGEN_LIB_EVENTS_UNITS_H
#define TRACEGEN_LIB_EVENTS_UNITS_H

#include <optional>
#include <string_view>

namespace tracegen {

/// The seconds in `ms`, `minutes`…
std::optional<double> secondsIn(std::string_view unit);

/// The bytes in `K`, `MiB`… or in no unit at all.
std::optional<double> bytesIn(std::string_view unit);

/// Seconds since 1970, from ISO 8601. With no zone it is taken as UTC.
std::optional<double> parseDate(std::string_view text);

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_UNITS_H
