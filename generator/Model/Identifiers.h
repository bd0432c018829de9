// The names that a grammar's names take in C and C++.

#ifndef TRACEGEN_MODEL_IDENTIFIERS_H
#define TRACEGEN_MODEL_IDENTIFIERS_H

#include "Model/Model.h"
#include "Syntax/Diagnostics.h"

namespace tracegen::model {

/// Turns `.` and `-` into `_`, and puts an `n` before a name that starts with
/// no letter. Adds a `_` to a keyword, to what could be a macro and to a name
/// that generated code needs.
std::string cppName(std::string_view name);

/// Like cppName, and also keeps clear of the C library's global names.
std::string cppNamespace(const Dialect &dialect);

/// Returns the C++ type of a bool, a number or a string; or else nothing.
std::string_view cppScalarType(ValueKind kind);

/// Spells a scalar's type or a def's, so that it holds in any namespace.
std::string cppQualifiedName(const Type &type, const Dialect &dialect);

/// Reports different names that would be the same in C++.
void verifyCppNames(const Dialect &dialect, Diagnostics &diagnostics);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_IDENTIFIERS_H
