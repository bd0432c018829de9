// Reads what a record says that its fields mean.

#ifndef TRACEGEN_MODEL_MEANING_H
#define TRACEGEN_MODEL_MEANING_H

#include "Model/Context.h"

namespace tracegen::model {

/// Sets the record's meaning and shares. `usualTimestamp` counts where the def
/// has none of its own.
void buildMeaning(const syntax::Def &def, const syntax::Value &usualTimestamp,
                  Record &record, Type &type, Context &context);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_MEANING_H
