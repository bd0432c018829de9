// The units and dates that logs spell out.

#ifndef VMTRACE_RECORDS_UNITS_H
#define VMTRACE_RECORDS_UNITS_H

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace tracegen {

/// The seconds in a unit such as `ms` or `min`.
std::optional<double> secondsIn(llvm::StringRef unit);

/// The bytes in a unit such as `K` or `MiB`. No unit is a byte.
std::optional<double> bytesIn(llvm::StringRef unit);

/// Reads `2024-03-09T14:30:05.123+0100` as seconds since 1970. Without a zone,
/// it is taken as UTC.
std::optional<double> parseDate(llvm::StringRef text);

} // namespace tracegen

#endif // VMTRACE_RECORDS_UNITS_H
