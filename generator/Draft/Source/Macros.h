// Expands the macros and string constants that the given sources define.

#ifndef TRACEGEN_DRAFT_SOURCE_MACROS_H
#define TRACEGEN_DRAFT_SOURCE_MACROS_H

#include "Draft/Source/Lexer.h"

#include <map>

namespace tracegen::draft {

class Macros {
public:
  /// It starts with those of <inttypes.h>, and of a 64-bit Linux.
  Macros();

  /// Takes `NAME`, `NAME=BODY` or `NAME(A, B)=BODY`, as a compiler's `-D` does.
  void define(std::string_view option);

  /// Of an included file's macros, only those that may be part of a format are
  /// expanded.
  enum class Origin { Given, Included };

  /// Of a macro's definitions, the first whose `#if`s hold is kept; failing
  /// that, the first.
  void learn(Lexemes file, Origin origin);

  /// A function that prints is left alone, though it may be a macro.
  void forget(const std::string &name) { macros.erase(name); }

  /// The only directives in the result are `if`, `else` and `endif`, with no
  /// conditions. What `#if 0` hides is gone.
  std::vector<Lexeme> expand(Lexemes file) const;

private:
  struct Macro {
    bool takesArguments = false;
    bool isActive = true;
    bool isExpanded = true;
    Origin origin = Origin::Given;
    std::vector<std::string> parameters;
    std::vector<Lexeme> body;
  };
  struct Expansion;

  void add(Lexemes definition, bool isActive, Origin origin = Origin::Given);
  void learnConstant(Lexemes code, size_t assignment);
  bool holds(const Lexeme &directive, Lexemes condition) const;
  void expand(Lexemes code, Expansion &expansion) const;
  static std::vector<Lexeme> substitute(const Macro &macro, Lexemes arguments);

  std::map<std::string, Macro, std::less<>> macros;
};

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_SOURCE_MACROS_H
