// Reads one call of a function that prints.

#ifndef TRACEGEN_DRAFT_SOURCE_CALLS_H
#define TRACEGEN_DRAFT_SOURCE_CALLS_H

#include "Draft/Source/Lexer.h"
#include "Draft/Source/Pieces.h"

#include <optional>

namespace tracegen::draft {

/// A function that prints.
struct Callee {
  /// Takes `NAME`, then any of `:POSITION`, `:line` and `:text`.
  static std::optional<Callee> parse(std::string_view option);
  static std::vector<Callee> standard(bool isJava);

  std::string name;
  /// The format's place among the arguments, from 1. With 0, it is the first or
  /// the second, whichever holds a string.
  unsigned position = 0;
  bool endsLine = false;
  /// It prints its argument as it is, as `puts` does.
  bool takesText = false;
};

/// Appends what the call prints. Returns why it cannot be followed, or nothing.
std::string readCall(const Callee &callee, Lexemes arguments, unsigned line,
                     Pieces &pieces);

/// Whether a string holds a conversion.
bool looksLikeFormat(std::string_view text);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_SOURCE_CALLS_H
