// Any bytes, as one line that people can read.

#ifndef TRACEGEN_SYNTAX_PRINTABLE_H
#define TRACEGEN_SYNTAX_PRINTABLE_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace tracegen {

/// Spells out whatever a terminal would obey or garble instead of showing.
std::string printable(llvm::StringRef text);

} // namespace tracegen

#endif // TRACEGEN_SYNTAX_PRINTABLE_H
