#include "Model/Leftovers.h"

#include "llvm/Support/Regex.h"

#include <fmt/core.h>

namespace tracegen::model {

static std::string describe(const std::string &leftover) {
  if (leftover == "%%")
    return "'%%' is two signs here; outside a hole, '%' is plain text";
  if (leftover == "%n")
    return "'%n' is plain text here; a line's own end is not written, and a "
           "break within a record is '\\n'";
  return fmt::format("'{0}' is plain text here; a field is written "
                     "'{{name:{0}}}'",
                     leftover);
}

void warnOfLeftovers(const syntax::Format &format, PrintfStyle style,
                     Diagnostics &diagnostics) {
  // A bare word that goes on, such as `%sp` or `%d0`, may well be a register.
  static const llvm::Regex leftover("(%%)|(%[-+#,.*0-9]+[hlz]*[duoxXpfgs])|"
                                    "(%[hlz]*[duoxXpfgscn])([^A-Za-z0-9_]|$)");
  for (const syntax::FormatNode &node : format) {
    warnOfLeftovers(node.body, style, diagnostics);
    warnOfLeftovers(node.otherwise, style, diagnostics);
    if (node.kind != syntax::FormatNode::Kind::Literal)
      continue;
    if (llvm::SmallVector<llvm::StringRef> groups;
        leftover.match(node.text, &groups))
      diagnostics.warn(Warning::PrintfLeftover, node.loc,
                       describe((groups[1] + groups[2] + groups[3]).str()));
    else if (style == PrintfStyle::Java &&
             node.text.find("%n") != std::string::npos)
      diagnostics.warn(Warning::PrintfLeftover, node.loc, describe("%n"));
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
