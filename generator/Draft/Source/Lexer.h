// Splits C, C++ or Java source into lexemes. That is enough to find printf
// calls, and unlike a compiler it needs no configured build.

#ifndef TRACEGEN_DRAFT_SOURCE_LEXER_H
#define TRACEGEN_DRAFT_SOURCE_LEXER_H

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace tracegen::draft {

struct Lexeme {
  enum class Kind : uint8_t {
    Identifier,
    /// `text` is its value. A character literal is one too.
    String,
    Number,
    Punctuation,
    /// A `#` and the word after it, which is `text`.
    Directive,
    EndOfDirective,
  };

  Kind kind = Kind::Punctuation;
  std::string text;
  unsigned line = 0;
  bool followsBlank = false;

  bool is(std::string_view spelling) const {
    return kind != Kind::String && kind != Kind::Directive && text == spelling;
  }
  bool isDirective(std::string_view name) const {
    return kind == Kind::Directive && text == name;
  }
  bool isIdentifier() const { return kind == Kind::Identifier; }
  bool isString() const { return kind == Kind::String; }
};

using Lexemes = std::span<const Lexeme>;

std::vector<Lexeme> lex(std::string_view source);

/// `code` opens with a bracket. Returns the index of its match, or the size.
size_t findClosing(Lexemes code);

/// Splits at each `separator` that is in no bracket.
std::vector<Lexemes> splitAt(Lexemes code, std::string_view separator);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_SOURCE_LEXER_H
