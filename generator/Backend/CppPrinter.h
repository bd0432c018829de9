// Writes the printers of a dialect's lines.

#ifndef TRACEGEN_BACKEND_CPPPRINTER_H
#define TRACEGEN_BACKEND_CPPPRINTER_H

#include "Backend/CppConstants.h"
#include "Grammar.h"

namespace tracegen {

class CppPrinters {
public:
  CppPrinters(const Grammar &grammar, CppConstants &constants, CodeWriter &out)
      : grammar(grammar), constants(constants), out(out) {}

  /// Writes the function `print_NAME`, after all that it needs.
  void emit(const model::Record &line);

private:
  const std::string &openingOf(Span<Step> shared);

  const Grammar &grammar;
  CppConstants &constants;
  CodeWriter &out;
  std::map<std::pair<const Step *, size_t>, std::string> openings;
};

} // namespace tracegen

#endif // TRACEGEN_BACKEND_CPPPRINTER_H
