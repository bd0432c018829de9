// Checks the declarations by which one record names others.

#ifndef TRACEGEN_MODEL_EVENTLINKS_H
#define TRACEGEN_MODEL_EVENTLINKS_H

#include "Model/Context.h"

namespace tracegen::model {

/// A record may name itself or a later one, so call this once all are defined.
void verifyEventLinks(Context &context);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_EVENTLINKS_H
