// Note [Long lines]
// FileCheck's time for a directive grows much faster than its length, and it
// cannot use a variable that the same directive defines past its ninth group.
// So a long line goes on in `CHECK-SAME: {{^}}`, where `^` is the end of the
// last match and nothing can come between the two.

#include "FileCheck/CheckWriter.h"

#include "FileCheck/Directive.h"
#include "FileCheck/Variables.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"

namespace tracegen {

using Kind = Piece::Kind;

static constexpr unsigned lastUsableGroup = 9;
static constexpr size_t mostPatterns = 16;
static constexpr size_t longestDirective = 1000;

static std::string_view regexFor(Breadth breadth) {
  switch (breadth) {
  case Breadth::Unsigned:
    return "[0-9]+";
  case Breadth::Signed:
    return "[-0-9]+";
  case Breadth::Decimal:
    return "[-0-9.]+";
  case Breadth::Scientific:
    return "[-+0-9.,e]+";
  case Breadth::Word:
    return "[^ ]*";
  case Breadth::Anything:
    return ".*";
  }
  llvm_unreachable("unknown breadth");
}

static std::string_view suffixFor(Relation relation) {
  switch (relation) {
  case Relation::Later:
    return ":      ";
  case Relation::NextLine:
    return "-NEXT: ";
  case Relation::SameLine:
    return "-SAME: ";
  }
  llvm_unreachable("unknown relation");
}

namespace {
class LineWriter {
public:
  LineWriter(const LinePattern &line, const Variables &variables,
             std::string_view prefix, Buffer &out)
      : line(line), variables(variables), prefix(prefix), out(out),
        directive(prefix), relation(line.relation), indent(line.indent) {}

  void write() {
    // The line's start is not anchored, since a wrapper may stand before it.
    const Piece &first = line.pieces.front();
    if (line.opensWithValue && first.text != "0x" &&
        relation != Relation::SameLine &&
        (variables.find(first) ||
         (first.kind != Kind::Varying && llvm::isAlnum(first.text[0]))))
      directive.addRegex("[[:<:]]");
    bool breaks = !line.followsLookalike && isTooComplex();
    for (const Piece &piece : line.pieces) {
      if (breaks && directive.groups() >= lastUsableGroup &&
          mayBreakBefore(piece))
        breakLine();
      add(piece);
      previous = &piece;
    }
    if (line.endsLine)
      directive.addRegex("$");
    flush();
  }

private:
  bool isTooComplex() const {
    size_t patterns = 0;
    llvm::SmallPtrSet<const Variable *, 8> defined;
    for (const Piece &piece : line.pieces) {
      patterns += piece.kind == Kind::Varying || piece.kind == Kind::Address;
      const Variable *variable = variables.find(piece);
      if (variable && variable->definition == &piece)
        defined.insert(variable);
      else if (defined.contains(variable))
        return true;
    }
    return patterns > mostPatterns;
  }

  /// A directive matches as much as it can, so it must end where its last
  /// pattern could not go on.
  bool mayBreakBefore(const Piece &piece) const {
    if (isOpenEnded || previous->kind == Kind::Blank)
      return false;
    if (piece.kind == Kind::Blank)
      return true;
    if (piece.kind != Kind::Literal)
      return false;
    bool takesComma = previous->breadth >= Breadth::Scientific;
    char next = piece.text.front();
    return !hasWord && !llvm::isAlnum(next) &&
           !llvm::StringRef(takesComma ? "-+.," : "-.").contains(next);
  }

  void flush() {
    out.append(prefix);
    out.append(suffixFor(relation));
    out.append(' ', indent);
    out.append(directive.str());
    out.append('\n');
  }

  void breakLine() {
    flush();
    relation = Relation::SameLine;
    indent = 0;
    hasWord = false;
    directive = Directive(prefix);
    directive.addRegex("^");
  }

  void addText(std::string_view text) {
    for (size_t done = 0; done < text.size();) {
      if (directive.size() >= longestDirective && !directive.endsInBlank() &&
          !isOpenEnded && !hasWord && (done > 1 || text == " "))
        breakLine();
      done += directive.addCharacter(text.substr(done));
    }
  }

  void addAddress(const Piece &address) {
    std::string digit = address.upperCase ? "[0-9A-Fa-f]" : "[0-9a-f]";
    const Variable *variable = variables.find(address);
    if (!variable || directive.groupOf(variable->name) > lastUsableGroup)
      return directive.addRegex(digit + "+");
    if (variable->dropsZeros)
      directive.addRegex("0*");
    if (variable->definition != &address)
      return directive.addVariable(variable->name);
    directive.addVariable(variable->name,
                          variable->dropsZeros
                              ? "[1" + digit.substr(2) + digit + "*"
                              : digit + "+");
  }

  void add(const Piece &piece) {
    switch (piece.kind) {
    case Kind::Literal:
    case Kind::Number:
      return addText(piece.text);
    case Kind::Blank:
      return addText(" ");
    case Kind::Padding:
      return directive.addRegex(" *");
    case Kind::Varying:
      hasWord |= piece.breadth == Breadth::Word;
      isOpenEnded |= piece.breadth == Breadth::Anything;
      return directive.addRegex(regexFor(piece.breadth));
    case Kind::Address:
      return addAddress(piece);
    }
  }

  const LinePattern &line;
  const Variables &variables;
  std::string_view prefix;
  Buffer &out;
  Directive directive;
  Relation relation;
  size_t indent;
  const Piece *previous = nullptr;
  /// Whether the directive could run on to a blank, or to the line's end.
  bool hasWord = false;
  bool isOpenEnded = false;
};
} // namespace

void writeChecks(const Run &run, std::string_view prefix, Buffer &out) {
  Variables variables(run);
  for (const LinePattern &line : run)
    LineWriter(line, variables, prefix, out).write();
}

} // namespace tracegen
