// Finds the files that are parts of one rotated log.

#ifndef VMTRACE_EVENTS_ROTATION_H
#define VMTRACE_EVENTS_ROTATION_H

#include "tracegen/Reader.h"

namespace tracegen {

/// Groups the files whose names differ only as rotation makes them differ and
/// whose times follow one another, in that order. Other files stand alone.
std::vector<std::vector<std::string>>
groupRotations(const std::vector<std::string> &paths,
               const ReaderOptions &options);

} // namespace tracegen

#endif // VMTRACE_EVENTS_ROTATION_H
