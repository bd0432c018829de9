#include "Model/Leftovers.h"

#include "llvm/Support/Regex.h"

#include <fmt/core.h>

namespace tracegen::model {

void warnOfLeftovers(const syntax::Format &format, Diagnostics &diagnostics) {
  // A bare word that goes on, such as `%sp` or `%d0`, may well be a register.
  static const llvm::Regex leftover("(%%)|(%[-+#,.0-9]+[hlz]*[duxXpfgs])|"
                                    "(%[hlz]*[duxXpfgsc])([^A-Za-z0-9_]|$)");
  for (const syntax::FormatNode &node : format) {
    warnOfLeftovers(node.body, diagnostics);
    warnOfLeftovers(node.otherwise, diagnostics);
    llvm::SmallVector<llvm::StringRef> groups;
    if (node.kind != syntax::FormatNode::Kind::Literal ||
        !leftover.match(node.text, &groups))
      continue;
    diagnostics.warn(
        Warning::PrintfLeftover, node.loc,
        groups[1].empty()
            ? fmt::format("'{0}' is plain text here; a field is written "
                          "'{{name:{0}}}'",
                          (groups[2] + groups[3]).str())
            : "'%%' is two signs here; outside a hole, '%' is plain text");
  }
}

void warnOfFinalBreak(const syntax::String &format, Diagnostics &diagnostics) {
  if (size_t first = format.text.find('\n');
      first != std::string::npos && first + 1 == format.text.size())
    diagnostics.warn(Warning::PrintfLeftover, format.locAt(first),
                     "this asks for an empty line after the record; a line's "
                     "own end is not written");
}

} // namespace tracegen::model
