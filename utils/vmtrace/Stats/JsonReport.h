// Statistics for other programs.

#ifndef VMTRACE_STATS_JSONREPORT_H
#define VMTRACE_STATS_JSONREPORT_H

#include "Stats/Statistics.h"

#include "tracegen/Buffer.h"

namespace tracegen {

/// Appends one object. Each list of subjects or reasons has at most `top`.
void writeJsonReport(const Statistics &current, const Statistics *baseline,
                     size_t top, Buffer &out);

} // namespace tracegen

#endif // VMTRACE_STATS_JSONREPORT_H
