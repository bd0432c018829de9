// Resolves a grammar's defs into the model, and checks them.

#ifndef TRACEGEN_MODEL_BUILD_H
#define TRACEGEN_MODEL_BUILD_H

#include "Model/Model.h"
#include "Syntax/Defs.h"
#include "Syntax/Diagnostics.h"

namespace tracegen::model {

/// Returns null if the grammar has errors.
std::unique_ptr<Dialect> buildDialect(const syntax::Defs &defs,
                                      Diagnostics &diagnostics);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_BUILD_H
