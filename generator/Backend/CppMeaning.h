// Spells a record's meaning as a C++ constant.

#ifndef TRACEGEN_BACKEND_CPPMEANING_H
#define TRACEGEN_BACKEND_CPPMEANING_H

#include "Backend/CppConstants.h"

namespace tracegen {

/// Returns an initialiser, having written the arrays that it names.
std::string spellMeaning(const Meaning &meaning, CppConstants &constants);

} // namespace tracegen

#endif // TRACEGEN_BACKEND_CPPMEANING_H
