// Works out which fields a line can lack, and what shows an optional group.

#ifndef TRACEGEN_MODEL_PRESENCE_H
#define TRACEGEN_MODEL_PRESENCE_H

#include "Model/Context.h"

namespace tracegen::model {

/// Sets each field's `optional` and `versions`, and each group's witnesses.
/// Reports a field that one line has twice, and a group that leaves no trace in
/// the record, so that a printer could not tell whether to print it.
void settlePresence(Type &type, VersionSet versions, Context &context);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_PRESENCE_H
