// Statistics as one page that needs no script and no network.

#ifndef VMTRACE_STATS_HTML_H
#define VMTRACE_STATS_HTML_H

#include "Stats/Report.h"

namespace tracegen {

/// The first report gives the page its title.
std::string renderPage(const std::vector<Report> &reports);

} // namespace tracegen

#endif // VMTRACE_STATS_HTML_H
