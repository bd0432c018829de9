// The pattern of one FileCheck directive, in FileCheck's syntax.

#ifndef VMTRACE_FILECHECK_DIRECTIVE_H
#define VMTRACE_FILECHECK_DIRECTIVE_H

#include <string>
#include <vector>

namespace tracegen {

/// Whether lit would read a colon after `text` as one of its keywords'.
bool endsInLitKeyword(std::string_view text);

/// Keeps text from being read as syntax, by FileCheck or by lit.
class Directive {
public:
  explicit Directive(std::string_view prefix) : prefix(prefix) {}

  /// Adds the first character of `text`, and returns its length.
  size_t addCharacter(std::string_view text);
  /// `regex` has no parentheses.
  void addRegex(std::string_view regex);
  /// Defines the variable if there is a `regex`, or else uses it.
  void addVariable(std::string_view name, std::string_view regex = {});

  /// The groups in the regular expression that FileCheck makes of it.
  unsigned groups() const { return groupCount; }
  /// The group that defines the variable, from 1; or 0.
  unsigned groupOf(std::string_view name) const;
  size_t size() const { return text.size(); }
  bool endsInBlank() const { return text.ends_with(' '); }

  const std::string &str() const { return text; }

private:
  bool endsInLiteral(char byte) const;
  bool colonWouldMakeDirective() const;
  void escapeOpenBracket();

  std::string_view prefix;
  std::string text;
  /// Where the literal text that ends `text` begins.
  size_t literalStart = 0;
  bool endsInRegex = false;
  unsigned groupCount = 0;
  std::vector<std::pair<std::string_view, unsigned>> definitions;
};

} // namespace tracegen

#endif // VMTRACE_FILECHECK_DIRECTIVE_H
