// Gives a def the spellings that its Changes add.

#ifndef TRACEGEN_MODEL_CHANGES_H
#define TRACEGEN_MODEL_CHANGES_H

#include "Model/Context.h"

namespace tracegen::model {

/// Parses the format of a Line, a Fragment or a Pairs, with each Change's as a
/// branch for its versions. Returns nothing after an error.
std::optional<syntax::Format> parseChangedFormat(const syntax::Def &def,
                                                 Context &context);

/// Lists a record's own examples, and those of its Changes.
std::vector<Example> examplesOf(const syntax::Def &def, Context &context);

/// Checks that each record means in a changed version what it did before. Call
/// it once all are built.
void verifyChanges(Context &context);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_CHANGES_H
