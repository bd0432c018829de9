// The tree that each parser builds, and the error that stops one.

#ifndef TRACEGEN_SYNTAX_TREE_H
#define TRACEGEN_SYNTAX_TREE_H

#include "llvm/Support/SMLoc.h"

#include <string>
#include <string_view>
#include <vector>

namespace tracegen::syntax {

/// The deepest that brackets, comments or a format's groups may nest.
constexpr unsigned maxNesting = 64;

template <typename Kind>
struct Tree {
  Kind kind{};
  llvm::SMLoc loc;
  /// What the rule matched.
  std::string_view text;
  std::vector<Tree> children;

  /// Returns the first child of a kind, or null.
  const Tree *find(Kind wanted) const {
    for (const Tree &child : children)
      if (child.kind == wanted)
        return &child;
    return nullptr;
  }
};

/// Thrown where there is no going on. It never leaves generator/Syntax.
struct FatalError {
  llvm::SMLoc loc;
  std::string message;
};

inline std::string quote(std::string_view text) {
  return std::string("'").append(text).append("'");
}

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_TREE_H
