#include "Draft/Source/Statements.h"

#include "Draft/Tokens.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

#include <fmt/core.h>

namespace tracegen::draft {
namespace {

using Kind = Piece::Kind;

constexpr unsigned deepest = 200;

/// Each `read…` takes what it reads off the front of `code`.
class StatementReader {
public:
  explicit StatementReader(const std::vector<Callee> &callees)
      : callees(callees) {}

  Printing run(Lexemes file) {
    readFunction(file);
    return std::move(printing);
  }

private:
  static bool take(Lexemes &code, std::string_view spelling) {
    if (code.empty() || !code[0].is(spelling))
      return false;
    code = code.subspan(1);
    return true;
  }

  /// Returns what the bracket holds.
  static Lexemes takeBracket(Lexemes &code) {
    size_t end = findClosing(code);
    Lexemes inside = end == 0 ? Lexemes() : code.subspan(1, end - 1);
    code = code.subspan(std::min(end + 1, code.size()));
    return inside;
  }

  /// A class or a namespace is read as a function too, which prints nothing.
  void readFunction(Lexemes body) {
    llvm::append_range(printing.lines, linesOf(readBlock(body)));
  }

  Pieces readBlock(Lexemes code) {
    Pieces pieces;
    while (!code.empty())
      readStatement(code, pieces);
    return pieces;
  }

  Pieces readBranch(Lexemes &code) {
    Pieces pieces;
    if (!code.empty())
      readStatement(code, pieces);
    return pieces;
  }

  void readStatement(Lexemes &code, Pieces &pieces) {
    if (depth == deepest) {
      printing.obstacles.emplace(code[0].line, "this is nested too deeply");
      code = {};
      return;
    }
    ++depth;
    if (code[0].isDirective("if")) {
      readConditional(code, pieces);
    } else if (code[0].kind == Lexeme::Kind::Directive || code[0].is("}") ||
               code[0].is("else") || code[0].is("try") || code[0].is("do")) {
      code = code.subspan(1);
    } else if (code[0].is("{")) {
      llvm::append_range(pieces, readBlock(takeBracket(code)));
    } else if (take(code, "if")) {
      take(code, "constexpr");
      readCalls(takeBracket(code), pieces);
      Pieces taken = readBranch(code);
      addChoice({taken, take(code, "else") ? readBranch(code) : Pieces()},
                pieces);
    } else if (take(code, "for") || take(code, "while")) {
      readCalls(takeBracket(code), pieces);
      if (Pieces body = readBranch(code); !body.empty())
        pieces.push_back({.kind = Kind::Loop, .branches = {body}});
    } else if (take(code, "switch")) {
      readCalls(takeBracket(code), pieces);
      readCases(takeBracket(code), pieces);
    } else {
      readOther(code, pieces);
    }
    --depth;
  }

  void readConditional(Lexemes &code, Pieces &pieces) {
    std::vector<Pieces> branches;
    do {
      code = code.subspan(1);
      Pieces branch;
      while (!code.empty() && !code[0].isDirective("else") &&
             !code[0].isDirective("endif"))
        readStatement(code, branch);
      branches.push_back(std::move(branch));
    } while (!code.empty() && code[0].isDirective("else"));
    code = code.subspan(code.empty() ? 0 : 1);
    branches.resize(std::max<size_t>(branches.size(), 2));
    addChoice(std::move(branches), pieces);
  }

  void readCases(Lexemes code, Pieces &pieces) {
    std::vector<Pieces> branches(1);
    while (!code.empty()) {
      if (!code[0].is("case") && !code[0].is("default")) {
        readStatement(code, branches.back());
        continue;
      }
      while (!code.empty() && !take(code, ":") && !take(code, "->"))
        code = code.subspan(1);
      branches.emplace_back();
    }
    addChoice(std::move(branches), pieces);
  }

  /// An expression, a declaration, or what heads a body of its own.
  void readOther(Lexemes &code, Pieces &pieces) {
    size_t end = 0;
    bool isLabel = code.size() > 1 && code[1].is(":");
    for (; end < code.size() && !code[end].is(";") && !code[end].is("{") &&
           !(isLabel && end == 1);
         ++end) {
      if (code[end].is("("))
        end += findClosing(code.subspan(end));
      // A macro with no `;` may stand before a statement.
      else if (end > 0 && (code[end].is("if") || code[end].is("for") ||
                           code[end].kind == Lexeme::Kind::Directive))
        break;
    }
    Lexemes head = code.first(std::min(end, code.size()));
    code = code.subspan(head.size());
    readCalls(head, pieces);
    if (!code.empty() && code[0].is("{"))
      readFunction(takeBracket(code));
    else if (!take(code, ";") && isLabel)
      take(code, ":");
    // An early exit that prints nothing says nothing about a line.
    if (!head.empty() && head[0].is("return") && !pieces.empty())
      pieces.push_back({Kind::Return});
  }

  /// Whether the name at `index` is declared there, and not called.
  static bool isDeclared(Lexemes code, size_t index) {
    while (index >= 2 && code[index - 1].is("::"))
      index -= 2;
    return index > 0 && code[index - 1].isIdentifier() &&
           !code[index - 1].is("return");
  }

  const Callee *calleeAt(Lexemes code, size_t index) const {
    auto callee = std::ranges::find(callees, code[index].text, &Callee::name);
    // `String.format` prints nothing.
    if (callee == callees.end() ||
        (callee->name == "format" &&
         (index < 2 || !isAmong(code[index - 2].text, "out err"))))
      return nullptr;
    return &*callee;
  }

  void readCalls(Lexemes code, Pieces &pieces) {
    for (size_t index = 0; index + 1 < code.size(); ++index) {
      const Lexeme &name = code[index];
      if (name.is("<<") && code[index + 1].isString())
        readStream(code.subspan(index), pieces);
      if (!name.isIdentifier() || !code[index + 1].is("(") ||
          isDeclared(code, index))
        continue;
      Lexemes rest = code.subspan(index + 1);
      Lexemes arguments = takeBracket(rest);
      // As in `log(tags)(format)`.
      if (!rest.empty() && rest[0].is("("))
        arguments = takeBracket(rest);
      if (const Callee *callee = calleeAt(code, index)) {
        std::string obstacle = readCall(*callee, arguments, name.line, pieces);
        if (!obstacle.empty())
          printing.obstacles.emplace(
              name.line, fmt::format("cannot follow this call of '{}': {}",
                                     name.text, obstacle));
        index = code.size() - rest.size() - 1;
      } else {
        noteOtherCall(name, arguments, pieces);
      }
    }
  }

  void readStream(Lexemes code, Pieces &pieces) {
    if (!printing.obstacles.contains(code[0].line))
      printing.obstacles.emplace(code[0].line,
                                 "cannot follow what '<<' prints");
    pieces.push_back({Kind::Unknown, "", code[0].line});
    if (code[1].text.ends_with('\n'))
      pieces.push_back({Kind::Break, "", code[0].line});
  }

  void noteOtherCall(const Lexeme &name, Lexemes arguments, Pieces &pieces) {
    std::string lower = llvm::StringRef(name.text).lower();
    bool fillsBuffer = lower.find("sprintf") != std::string::npos ||
                       lower.find("snprintf") != std::string::npos;
    if (fillsBuffer)
      return;
    if (lower.find("print") != std::string::npos)
      pieces.push_back({Kind::Unknown, "", name.line});
    for (Lexemes argument : splitAt(arguments, ","))
      if (!argument.empty() && argument[0].isString() &&
          looksLikeFormat(argument[0].text))
        printing.suspects.try_emplace(name.text, name.line);
  }

  const std::vector<Callee> &callees;
  Printing printing;
  unsigned depth = 0;
};

} // namespace

Printing findPrinting(Lexemes file, const std::vector<Callee> &callees) {
  return StatementReader(callees).run(file);
}

} // namespace tracegen::draft
