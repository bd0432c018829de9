#include "FileCheck/Directive.h"

#include "Support/Display.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace tracegen {

bool endsInLitKeyword(std::string_view text) {
  static constexpr std::string_view keywords[] = {
      "RUN", "REQUIRES", "UNSUPPORTED", "XFAIL", "DEFINE", "ALLOW_RETRIES"};
  return llvm::any_of(keywords, [&](std::string_view keyword) {
    return text.ends_with(keyword);
  });
}

bool Directive::endsInLiteral(char byte) const {
  return text.size() > literalStart && text.back() == byte;
}

/// Both tools find their keywords anywhere on a line. A test's other prefixes
/// are unknown, but are in capitals by custom.
bool Directive::colonWouldMakeDirective() const {
  std::string_view literal = std::string_view(text).substr(literalStart);
  if (literal.ends_with("{LITERAL}") || endsInLitKeyword(literal))
    return true;
  size_t start = literal.size();
  while (start > 0 && (llvm::isAlnum(literal[start - 1]) ||
                       literal[start - 1] == '-' || literal[start - 1] == '_'))
    --start;
  llvm::StringRef word = literal.substr(start);
  return word == llvm::StringRef(prefix) ||
         literal.substr(start).starts_with(std::string(prefix) + "-") ||
         (llvm::any_of(word, llvm::isAlpha) && word == word.upper());
}

void Directive::escapeOpenBracket() {
  if (!endsInLiteral('['))
    return;
  text.pop_back();
  addRegex("\\[");
}

size_t Directive::addCharacter(std::string_view rest) {
  char byte = rest.front();
  size_t length = printablePrefix(rest);
  // JavaScript ends a comment at U+2028 and U+2029.
  if (length == 0 || rest.starts_with("\u2028") || rest.starts_with("\u2029")) {
    length = 1;
    addRegex("[^ -~]");
  } else if (byte == '{' && endsInLiteral('{')) {
    addRegex("[{]");
  } else if (byte == ':' && colonWouldMakeDirective()) {
    addRegex(":");
  } else if (byte == '.' && text.ends_with("END")) {
    addRegex("\\.");
  } else if (rest.starts_with("\\u")) {
    // Java reads this escape even in a comment.
    addRegex("\\\\");
  } else {
    if (byte == '[')
      escapeOpenBracket();
    text += rest.substr(0, length);
  }
  return length;
}

void Directive::addRegex(std::string_view regex) {
  if (endsInLiteral('{')) {
    text.pop_back();
    addRegex("[{]");
  }
  if (endsInRegex && text.size() == literalStart) {
    text.erase(text.size() - 2);
  } else {
    text += "{{";
    ++groupCount;
  }
  text.append(regex).append("}}");
  literalStart = text.size();
  endsInRegex = true;
}

void Directive::addVariable(std::string_view name, std::string_view regex) {
  escapeOpenBracket();
  text.append("[[").append(name);
  if (!regex.empty()) {
    text.append(":").append(regex);
    definitions.emplace_back(name, ++groupCount);
  }
  text += "]]";
  literalStart = text.size();
  endsInRegex = false;
}

unsigned Directive::groupOf(std::string_view name) const {
  for (auto [defined, group] : definitions)
    if (defined == name)
      return group;
  return 0;
}

} // namespace tracegen
