// Writes patterns as FileCheck directives.

#ifndef VMTRACE_FILECHECK_CHECKWRITER_H
#define VMTRACE_FILECHECK_CHECKWRITER_H

#include "FileCheck/Pattern.h"
#include "Support/Output.h"

namespace tracegen {

struct CheckStyle {
  std::string prefix;
  Order order = Order::Same;
  /// Whether the log may hold no line but those that are checked.
  bool forbidsAll = false;
  /// Or else, a pattern for the lines that it may not hold, if there are any.
  std::string forbidden = {};
  /// Whether each directive follows the number of its line in the first run.
  bool showsLines = false;
};

void writeChecks(Run run, const Dictionary &dictionary, const CheckStyle &style,
                 Output &output);

} // namespace tracegen

#endif // VMTRACE_FILECHECK_CHECKWRITER_H
