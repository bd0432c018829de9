// Says what a line was read as, or why it was not.

#ifndef VMTRACE_EXPLAIN_EXPLANATION_H
#define VMTRACE_EXPLAIN_EXPLANATION_H

#include "Explain/Finding.h"
#include "Records/RecordFilter.h"

namespace tracegen {

/// Longer lines are not compared with each record.
inline constexpr size_t maxExplainedBytes = size_t(16) << 10;

struct ExplainRequest {
  std::string_view file;
  uint64_t line = 0;
  const DialectSet &dialects;
  /// Which of the nearest records to show, and how many.
  const RecordFilter &filter;
  size_t top = 0;
};

std::string explain(const Finding &finding, const ExplainRequest &request);

} // namespace tracegen

#endif // VMTRACE_EXPLAIN_EXPLANATION_H
