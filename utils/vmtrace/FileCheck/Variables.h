// Decides which addresses are the same thing, and names them.

#ifndef VMTRACE_FILECHECK_VARIABLES_H
#define VMTRACE_FILECHECK_VARIABLES_H

#include "FileCheck/Pattern.h"

#include <string>

namespace tracegen {

struct Variable {
  std::string name;
  /// Its places pad it differently, so it holds no leading zeros.
  bool dropsZeros = false;
};

/// Sets `variable` and `defines` in each address that appears more than once.
/// The result is indexed by `variable`.
std::deque<Variable> assignVariables(Run &run, const Dictionary &dictionary);

} // namespace tracegen

#endif // VMTRACE_FILECHECK_VARIABLES_H
