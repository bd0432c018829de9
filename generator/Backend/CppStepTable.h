// Writes a line's steps as a C++ constant.

#ifndef TRACEGEN_BACKEND_CPPSTEPTABLE_H
#define TRACEGEN_BACKEND_CPPSTEPTABLE_H

#include "Backend/CppConstants.h"

namespace tracegen {

/// Returns the name of the array.
std::string emitStepTable(const RecordInfo &record, CppConstants &constants);

} // namespace tracegen

#endif // TRACEGEN_BACKEND_CPPSTEPTABLE_H
