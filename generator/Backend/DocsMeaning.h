// Describes a record's meaning for its reference page.

#ifndef TRACEGEN_BACKEND_DOCSMEANING_H
#define TRACEGEN_BACKEND_DOCSMEANING_H

#include "tracegen/Meaning.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <string>
#include <vector>

namespace tracegen {

/// Returns the items of a Markdown list. `link` links a record's name.
std::vector<std::string>
describeMeaning(const Meaning &meaning,
                llvm::function_ref<std::string(const std::string &)> link);

} // namespace tracegen

#endif // TRACEGEN_BACKEND_DOCSMEANING_H
