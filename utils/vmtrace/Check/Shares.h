// Checks a table's percentages against the column that they come from.

#ifndef VMTRACE_CHECK_SHARES_H
#define VMTRACE_CHECK_SHARES_H

#include "tracegen/Record.h"

#include <string>

namespace tracegen {

/// Returns a message for each Share column, in any table inside `record`, that
/// rounding cannot explain. Abridged tables are passed over.
std::vector<std::string> findWrongShares(const Record &record);

} // namespace tracegen

#endif // VMTRACE_CHECK_SHARES_H
