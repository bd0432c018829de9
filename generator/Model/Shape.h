// What every line of a format has in common.

#ifndef TRACEGEN_MODEL_SHAPE_H
#define TRACEGEN_MODEL_SHAPE_H

#include "Model/Model.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace tracegen::model {

/// Returns the formats, one of which stands for the element in a line. There
/// are none for an element that has text of its own.
llvm::SmallVector<const Format *> branchesOf(const Element &element);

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

/// Whether the spelling, or the choice of alternatives, depends on the version.
bool dependsOnVersion(const Type &type, VersionSet versions);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_SHAPE_H
