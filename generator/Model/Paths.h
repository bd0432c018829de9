// Checks the paths by which a grammar points at fields.

#ifndef TRACEGEN_MODEL_PATHS_H
#define TRACEGEN_MODEL_PATHS_H

#include "Model/Context.h"

namespace tracegen::model {

/// Returns the type of the value at `path`, or null if there is none. See
/// tracegen::Measure for how a path is followed.
const Type *typeAt(const Type &type, std::string_view path);

/// Returns the versions in which some line has a value at `path`.
VersionSet versionsAt(const Type &type, std::string_view path);

/// Like typeAt, but reports a path that leads nowhere.
const Type *verifyPath(const Type &type, std::string_view path, llvm::SMLoc loc,
                       Context &context);

void verifyVaries(const syntax::Value &list, const Type &type,
                  Context &context);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_PATHS_H
