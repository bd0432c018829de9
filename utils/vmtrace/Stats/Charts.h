// The charts that a kind of event has the data for.

#ifndef VMTRACE_STATS_CHARTS_H
#define VMTRACE_STATS_CHARTS_H

#include "Stats/Statistics.h"

namespace tracegen {

/// Durations and sizes over time, and a histogram of durations, as HTML.
std::string renderCharts(const KindStatistics &kind);

} // namespace tracegen

#endif // VMTRACE_STATS_CHARTS_H
