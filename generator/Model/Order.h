// Puts a grammar's defs in the order in which they are built and tried.

#ifndef TRACEGEN_MODEL_ORDER_H
#define TRACEGEN_MODEL_ORDER_H

#include "Syntax/Defs.h"
#include "Syntax/Diagnostics.h"

namespace tracegen::model {

/// Moves each record before the one that it `precedes`, also among the choices
/// of a member that repeats. What it needs moves with it, and what a Change
/// needs moves before its target. All else stays in order.
void reorderDefs(syntax::Defs &defs, Diagnostics &diagnostics);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_ORDER_H
