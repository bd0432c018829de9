// The JSON Schema back end.

#ifndef TRACEGEN_BACKEND_JSONSCHEMA_H
#define TRACEGEN_BACKEND_JSONSCHEMA_H

#include "Grammar.h"

namespace tracegen {

/// Writes the schema (draft 2020-12) of one line that JsonWriter writes for a
/// log of this dialect.
void emitJsonSchema(const Grammar &grammar, llvm::raw_ostream &os);

} // namespace tracegen

#endif // TRACEGEN_BACKEND_JSONSCHEMA_H
