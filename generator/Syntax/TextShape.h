// What a grammar can say of the text of a string field.

#ifndef TRACEGEN_SYNTAX_TEXTSHAPE_H
#define TRACEGEN_SYNTAX_TEXTSHAPE_H

#include <bitset>
#include <cstdint>
#include <string>

namespace tracegen::syntax {

/// A Token's pattern: `[class]` and a count, or `[first][class]` and a count.
struct TokenPattern {
  std::bitset<256> first;
  std::bitset<256> rest;
  /// Of the whole token, in bytes.
  uint32_t minLength = 1;
  uint32_t maxLength = UINT32_MAX;
};

/// One of a Token's `never`: a pattern, plain text, or one and then the other.
struct Veto {
  TokenPattern pattern = {.minLength = 0, .maxLength = 0};
  std::string suffix;
};

/// What `escaped` or `balanced` says; see TextNesting.
struct Nesting {
  std::string brackets;
  std::string quotes;
  char escape = 0;
  char closer = 0;

  bool empty() const { return brackets.empty() && closer == 0; }
};

/// What these words mean when they stand alone.
inline constexpr char usualEscape = '\\';
inline constexpr std::string_view usualBrackets = "()[]{}";

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_TEXTSHAPE_H
