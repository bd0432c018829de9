// Writes the parsers of a dialect's lines.

#ifndef TRACEGEN_BACKEND_CPPPARSER_H
#define TRACEGEN_BACKEND_CPPPARSER_H

#include "Backend/CppConstants.h"
#include "Grammar.h"

namespace tracegen {

/// The function for some steps that several lines open with.
struct CppOpening {
  struct Needs {
    /// The most entries that it leaves among the choices.
    size_t room = 0;
    size_t choices = 0;
    size_t pads = 0;
  };

  std::string name;
  size_t steps = 0;
  Needs needs;
};

class CppParsers {
public:
  CppParsers(const Grammar &grammar, CppConstants &constants, CodeWriter &out)
      : grammar(grammar), constants(constants), out(out) {}

  /// Writes the function `parseNAME`, after all that it needs.
  void emit(const model::Record &line);

private:
  const CppOpening *openingOf(const model::Record &line);

  const Grammar &grammar;
  CppConstants &constants;
  CodeWriter &out;
  std::map<std::pair<const Step *, size_t>, CppOpening> openings;
};

} // namespace tracegen

#endif // TRACEGEN_BACKEND_CPPPARSER_H
