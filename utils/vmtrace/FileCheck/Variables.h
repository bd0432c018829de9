// Decides which addresses are the same thing, and names them.

#ifndef VMTRACE_FILECHECK_VARIABLES_H
#define VMTRACE_FILECHECK_VARIABLES_H

#include "FileCheck/Pattern.h"

#include <deque>
#include <unordered_map>

namespace tracegen {

struct Variable {
  std::string name;
  const Piece *definition = nullptr;
  /// Its places pad it differently, so it holds no leading zeros.
  bool dropsZeros = false;
};

/// Points into the run that it is made from.
class Variables {
public:
  explicit Variables(const Run &run);

  /// Returns null for an address that appears once.
  const Variable *find(const Piece &address) const;

private:
  std::deque<Variable> variables;
  std::unordered_map<const Piece *, const Variable *> byPlace;
};

} // namespace tracegen

#endif // VMTRACE_FILECHECK_VARIABLES_H
