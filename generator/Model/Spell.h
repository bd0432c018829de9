// Writes parts of the model the way a grammar does, for people to read.

#ifndef TRACEGEN_MODEL_SPELL_H
#define TRACEGEN_MODEL_SPELL_H

#include "Model/Model.h"

namespace tracegen::model {

/// Returns, for example, `%-8.2f`.
std::string spell(const Conversion &conversion);

/// Returns the format with its splices written out. A list of pairs is shown as
/// `{key=value ...}`.
std::string spell(const Format &format, const Dialect &dialect);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_SPELL_H
