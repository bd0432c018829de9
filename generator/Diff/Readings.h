// Compares what two grammars read in the same line.

#ifndef TRACEGEN_DIFF_READINGS_H
#define TRACEGEN_DIFF_READINGS_H

#include "Synth/PlacedLine.h"

#include <optional>
#include <string>

namespace tracegen::diff {

/// Describes what goes wrong when a line is read as `read`, which may be null.
/// Only the fields that both have count, and a number is the same in any type.
std::optional<std::string> findLineProblem(const PlacedLine &meant,
                                           const PlacedLine *read,
                                           const RecordInfo *counterpart);

/// Whether `read` keeps as undeclared some pairs that `meant` declares.
bool hasMoreExtras(Value meant, Value read);

} // namespace tracegen::diff

#endif // TRACEGEN_DIFF_READINGS_H
