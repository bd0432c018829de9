// Finds the wrappers' prefixes of a line that is no record. The reader leaves
// those in its Text.

#ifndef TRACEGEN_ANALYSIS_WRAPPING_H
#define TRACEGEN_ANALYSIS_WRAPPING_H

#include "tracegen/Descriptor.h"

#include <vector>

namespace tracegen {

struct Wrapping {
  const RecordInfo *wrapper;
  /// Where in the line its prefix ends.
  size_t end;
};

/// Returns them outermost first.
std::vector<Wrapping> findWrappings(Span<const DialectInfo *> wrappers,
                                    std::string_view line);

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_WRAPPING_H
