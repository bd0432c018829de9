// Folds extensions into the defs that they extend, so that the rest of the
// model sees one dialect.

#ifndef TRACEGEN_MODEL_EXTENSIONS_H
#define TRACEGEN_MODEL_EXTENSIONS_H

#include "Syntax/Defs.h"
#include "Syntax/Diagnostics.h"

namespace tracegen::model {

/// The `let`s that a Change shares with a record.
inline constexpr const char *changeableNames[] = {"subject", "reason"};
inline constexpr const char *changeableMeasures[] = {
    "timestamp", "duration", "sizeBefore", "sizeAfter", "capacity"};

/// Gives `dialect` the name and the versions of its Extensions, and each Change
/// its versions. Gives each Change's meaning to its target. Returns the names
/// that the dialect had before.
std::vector<std::string> applyExtensions(syntax::Defs &defs,
                                         syntax::Def &dialect,
                                         Diagnostics &diagnostics);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_EXTENSIONS_H
