// Decides whether a log's last line, which has no line end, can be trusted.

#ifndef TRACEGEN_LIB_MATCH_CUTLINE_H
#define TRACEGEN_LIB_MATCH_CUTLINE_H

#include "Print/Respelling.h"

namespace tracegen {

/// Whether `actual`, which matched as `canonical`, ends in a number that more
/// digits could have followed.
bool mayStopInNumber(const RecordInfo &line, CanonicalLine canonical,
                     std::string_view actual);

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_CUTLINE_H
