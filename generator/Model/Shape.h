// What every line of a format has in common.

#ifndef TRACEGEN_MODEL_SHAPE_H
#define TRACEGEN_MODEL_SHAPE_H

#include "Model/Model.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tracegen::model {

/// Calls `visit` for each element, those of nested types included.
void walk(const Format &format,
          llvm::function_ref<void(const Element &)> visit);

/// The same, but only for the elements of the type that holds the format.
void walkOwn(const Format &format,
             llvm::function_ref<void(const Element &)> visit);

bool canBeEmpty(const Format &format);
bool canBeBlank(const Format &format);

/// Whether the first thing in a line can be a string of any bytes.
bool opensWithText(const Format &format);

/// If every line opens with a literal of four or more non-blank bytes, returns
/// how those literals begin.
std::vector<std::string> landmarksOf(const Format &format);

/// Returns a few runs of non-blank text, the longer the better, one of which
/// every first line contains. They are not those that are `taken`.
std::vector<std::string> keywordsOf(const Format &format,
                                    const std::vector<std::string> &taken = {});

/// Whether the spelling, or the choice of alternatives, depends on the version.
bool dependsOnVersion(const Type &type, VersionSet versions);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_SHAPE_H
