// Reads what a grammar says that a record means.

#ifndef VMTRACE_RECORDS_MEANING_H
#define VMTRACE_RECORDS_MEANING_H

#include "tracegen/Record.h"

#include <optional>
#include <string>

namespace tracegen {

/// The value, if it is present and a finite number.
std::optional<double> numberOf(Value value);

enum class Quantity { Instant, Duration, Size };

/// The first of `measures` that the record has, in seconds or bytes. A date is
/// seconds since 1970.
std::optional<double> readMeasure(Value record, Span<Measure> measures,
                                  Quantity quantity);

/// The first of a subject's or a reason's `choices` that the record has and
/// that is not empty, as text.
std::optional<std::string> readName(Value record,
                                    Span<std::string_view> choices);

} // namespace tracegen

#endif // VMTRACE_RECORDS_MEANING_H
