// What a stretch of source prints.

#ifndef TRACEGEN_DRAFT_SOURCE_PIECES_H
#define TRACEGEN_DRAFT_SOURCE_PIECES_H

#include <string>
#include <vector>

namespace tracegen::draft {

struct Piece;
using Pieces = std::vector<Piece>;

struct Piece {
  enum class Kind {
    Text,    ///< `text`
    Hole,    ///< By the conversion `text`
    Unknown, ///< Whatever some other function prints
    Break,   ///< The end of a line
    Return,  ///< The end of the function
    Choice,  ///< One of `branches`, which may be empty
    Loop,    ///< Its one branch, any number of times
  };

  Kind kind = Kind::Text;
  std::string text = {};
  /// Of the call that prints it.
  unsigned line = 0;
  /// The name of a hole's argument.
  std::string argument = {};
  /// A `%s` whose argument is one of these literals.
  std::vector<std::string> spellings = {};
  std::vector<Pieces> branches = {};
};

/// Spells them much as printf would. Equal pieces are spelt alike.
std::string describe(const Pieces &pieces);

/// Whether any of them, at any depth, is of this kind.
bool contains(const Pieces &pieces, Piece::Kind kind);

/// Appends a choice, in its simplest form.
void addChoice(std::vector<Pieces> branches, Pieces &pieces);

/// Returns each line that a function may print, with no Break or Return.
std::vector<Pieces> linesOf(const Pieces &function);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_SOURCE_PIECES_H
