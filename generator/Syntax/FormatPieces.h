// A format or a list of pairs, cut into pieces whose groups are not yet nested.

#ifndef TRACEGEN_SYNTAX_FORMATPIECES_H
#define TRACEGEN_SYNTAX_FORMATPIECES_H

#include "Syntax/Argument.h"
#include "Syntax/Defs.h"
#include "Syntax/Tree.h"
#include "tracegen/Conversion.h"

namespace tracegen::syntax {

/// Each kind is followed by its children.
enum class PieceKind {
  Text,
  Doubled, ///< `{{`, `}}` or, in pairs, `%%`
  Field,   ///< Word; Conversion, Pattern or Word; Argument*
  Keyword, ///< Word, Argument*; a splice looks the same
  Word,
  Argument,
  Pattern,

  Conversion, ///< Flags, Width, Precision?, Length?, Letter
  Flags,
  Width,
  Precision,
  Length,
  Letter,

  Blanks,
  Pair, ///< Word, then Text and Doubled around a Conversion or a Field
};

using Piece = Tree<PieceKind>;

/// These throw FatalError.
std::vector<Piece> splitFormat(const String &format);
std::vector<Piece> splitPairs(const String &pairs);
/// Leaves out a width or a precision that is `*`.
Conversion readConversion(const Piece &conversion);
Argument readArgument(const Piece &conversion);
/// Reads a decimal number, which `what` names in an error.
int readNumber(const Piece &digits, const std::string &what, int min, int max);

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_FORMATPIECES_H
