// Splits a line of an unknown log into words, values and punctuation.

#ifndef TRACEGEN_DRAFT_TOKENS_H
#define TRACEGEN_DRAFT_TOKENS_H

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tracegen::draft {

struct Token {
  enum class Kind : uint8_t {
    Edge,   ///< The line's start or its end.
    Mark,   ///< One byte of punctuation.
    Word,   ///< Taken to be the format's own text, until other lines differ.
    Name,   ///< A string that looks like a value: a path, a quotation.
    Number, ///< Decimal, or hexadecimal with no `0x`.
    Hex,    ///< With its `0x`.
    Date,   ///< In ISO 8601, with a time.
    Unit,   ///< Of time or of size, after a number.
    Notes,  ///< Words in parentheses that stand apart: `(young) (forced)`.
    Carets, ///< A run of `^` and `~`, which points at the line above.
    Pairs,  ///< The `key=value` list that ends a line.
  };

  Kind kind = Kind::Edge;
  std::string_view blanks;
  std::string_view text;
  /// Equal for two tokens that can stand in the same place of a format.
  uint64_t key = 0;
  /// What to call its field, if its looks say.
  std::string_view role;

  bool is(char mark) const { return kind == Kind::Mark && text[0] == mark; }
  bool isOneOf(std::string_view marks) const {
    return kind == Kind::Mark && marks.find(text[0]) != std::string_view::npos;
  }
  bool isNumeric() const {
    return kind == Kind::Number || kind == Kind::Hex || kind == Kind::Date ||
           kind == Kind::Pairs;
  }
  bool isText() const { return kind == Kind::Word || kind == Kind::Name; }
  bool isGlued() const { return blanks.empty(); }
};

/// A run of a line's tokens. An Edge stands on each side of a line, so a run's
/// neighbours can always be looked at.
using Run = std::span<const Token>;

/// The role of the word that opens a row of cells.
inline constexpr std::string_view recordRole = "record";

enum class FindPairs { No, Yes };

/// Replaces `tokens` with those of `line`, which they point into.
void tokenize(std::string_view line, std::vector<Token> &tokens,
              FindPairs findPairs = FindPairs::Yes);

/// The texts within the parentheses of a Notes token.
std::vector<std::string_view> notesIn(const Token &token);

/// From its first token to its last, without the blanks before it.
std::string_view textOf(Run run);

bool hasNumber(Run run);

/// A hash of the tokens' keys.
uint64_t shapeOf(Run run);
/// The same, where any phrase is like any other.
uint64_t outlineOf(Run run);

/// Each returns the Trace.td class that measures in this unit, or nothing.
std::string_view timeMeasureOf(std::string_view unit);
std::string_view sizeMeasureOf(std::string_view unit);

/// Whether `word` is among the blank-separated `words`.
bool isAmong(std::string_view word, std::string_view words);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_TOKENS_H
