// Writes the functions that turn a dialect's structs into JSON.

#ifndef TRACEGEN_BACKEND_CPPJSONWRITER_H
#define TRACEGEN_BACKEND_CPPJSONWRITER_H

#include "Backend/CodeWriter.h"
#include "Grammar.h"

#include <map>

namespace tracegen {

class CppJsonWriters {
public:
  CppJsonWriters(const Grammar &grammar, CodeWriter &out)
      : grammar(grammar), out(out) {}

  /// Writes a struct's GeneratedJsonWriter, and returns its name.
  std::string emit(const model::Type &type);

private:
  const std::string &writerOfPrefix(const model::Type &line, size_t count);

  const Grammar &grammar;
  CodeWriter &out;
  /// By their statements.
  std::map<std::string, std::string> prefixWriters;
};

} // namespace tracegen

#endif // TRACEGEN_BACKEND_CPPJSONWRITER_H
