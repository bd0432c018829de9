// Finds a field that a line holds but did not print.

#ifndef TRACEGEN_LIB_PRINT_DROPPEDFIELD_H
#define TRACEGEN_LIB_PRINT_DROPPEDFIELD_H

#include "tracegen/Record.h"

#include <optional>
#include <string>

namespace tracegen {

struct DroppedField {
  std::string path;
  /// Goes after "field 'PATH' of RECORD".
  std::string problem;
};

/// `printed` has an address for each field that was printed and could have been
/// absent: that of its presence flag if it is optional, or else its own.
std::optional<DroppedField> findDroppedField(const Record &line,
                                             unsigned version,
                                             Span<const void *> printed);

} // namespace tracegen

#endif // TRACEGEN_LIB_PRINT_DROPPEDFIELD_H
