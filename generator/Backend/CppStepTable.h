// Writes a line's steps as a C++ constant.

#ifndef TRACEGEN_BACKEND_CPPSTEPTABLE_H
#define TRACEGEN_BACKEND_CPPSTEPTABLE_H

#include "Backend/CppConstants.h"

namespace tracegen {

/// Returns the name of the array.
std::string emitStepTable(Span<Step> steps, CppConstants &constants);

} // namespace tracegen

#endif // TRACEGEN_BACKEND_CPPSTEPTABLE_H
