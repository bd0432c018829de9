// Reads what a grammar says that a record means.

#ifndef VMTRACE_RECORDS_MEANING_H
#define VMTRACE_RECORDS_MEANING_H

#include "tracegen/Record.h"

#include <optional>

namespace tracegen {

/// The value, if it is present and a finite number.
std::optional<double> numberOf(Value value);

} // namespace tracegen

#endif // VMTRACE_RECORDS_MEANING_H
