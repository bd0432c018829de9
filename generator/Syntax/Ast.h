// A TableGen file as it is written.

#ifndef TRACEGEN_SYNTAX_AST_H
#define TRACEGEN_SYNTAX_AST_H

#include "Syntax/Defs.h"
#include "Syntax/Tree.h"

namespace tracegen::syntax {

/// Each kind is followed by its children.
enum class AstKind {
  Name,

  Include,   ///< StringPiece; once it is read, the statements in the file
  Class,     ///< Name, Parameter*, Parent*, then the body's items
  Def,       ///< Name, Parent*, then the body's items
  Defvar,    ///< Name, Value
  LetIn,     ///< Let+, then statements
  Parameter, ///< type, Name, Value?
  Parent,    ///< Name, Value*
  Field,     ///< type, Name, Value?
  Let,       ///< Name, Value

  BuiltinType,
  ListType, ///< type
  // A class is a type too, as a Name.

  Value, ///< One of the kinds below or a Name; several, if `#` joins them
  Unset,
  Boolean,
  Integer,
  String,      ///< StringPiece+
  StringPiece, ///< The text between two quotes
  List,        ///< Value*, then the elements' type if it is given
  Dag,         ///< DagArgument+, of which the first is the operator
  DagArgument, ///< Value?, Label?
  Label,
  Instance, ///< Name, Value*
};

using Ast = Tree<AstKind>;

/// A directive or an `include`, which are found before the rest is parsed.
enum class DirectiveKind {
  Section, ///< Include*, then one of the next five unless the file ends first
  Ifdef,   ///< Macro
  Ifndef,  ///< Macro
  Define,  ///< Macro
  Else,
  Endif,
  Macro,
  Include,
};
using Directive = Tree<DirectiveKind>;

/// Returns the Section that `text` starts with. As in TableGen, a comment in a
/// branch that is not `active` counts only at the start of a line. Throws
/// FatalError.
Directive parseSection(std::string_view text, bool active);

/// Parses `text`, which is a copy of `original` with directives and the
/// branches not taken blanked out. Throws FatalError.
std::vector<Ast> parseStatements(std::string_view text, const char *original);

/// Appends the bytes that a StringPiece stands for.
void appendStringPiece(const Ast &piece, String &string);

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_AST_H
