// Names what a block leaves unnamed.

#ifndef TRACEGEN_MODEL_MEMBERNAMES_H
#define TRACEGEN_MODEL_MEMBERNAMES_H

#include "Syntax/Defs.h"

namespace tracegen::model {

/// Gives a name to each member of a block that has none, and to each line or
/// block that is written in its member's place.
void nameMembers(syntax::Defs &defs);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_MEMBERNAMES_H
