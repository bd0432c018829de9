// Resolves a grammar's defs into the model, and checks them.

#ifndef TRACEGEN_MODEL_BUILD_H
#define TRACEGEN_MODEL_BUILD_H

#include "Model/Model.h"
#include "Syntax/Defs.h"
#include "Syntax/Diagnostics.h"

namespace tracegen::model {

/// Returns null if the grammar has errors. It rewrites `defs`, to say in full
/// what extensions and unnamed members stand for.
std::unique_ptr<Dialect> buildDialect(syntax::Defs &defs,
                                      Diagnostics &diagnostics);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_BUILD_H
