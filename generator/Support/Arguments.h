// Parses a command line in which a file's name may start with '@'.

#ifndef TRACEGEN_SUPPORT_ARGUMENTS_H
#define TRACEGEN_SUPPORT_ARGUMENTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace tracegen {

/// Build systems pass a compiler's options in a response file, as `@FILE`.
enum class ResponseFiles { Never, UnlessNameExists };

/// Fills in the `cl::opt`s. Returns false after reporting a wrong call.
///
/// LLVM takes every word `@NAME` for a response file, and has no switch to stop
/// it. So such an operand reaches its option as another path to the same file.
[[nodiscard]] bool parseArguments(const std::string &program,
                                  llvm::ArrayRef<char *> arguments,
                                  llvm::StringRef overview,
                                  ResponseFiles responseFiles);

/// Returns an operand as the user typed it.
std::string asTyped(llvm::StringRef operand);

} // namespace tracegen

#endif // TRACEGEN_SUPPORT_ARGUMENTS_H
