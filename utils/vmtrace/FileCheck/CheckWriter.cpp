// Note [Long lines]
// FileCheck's time for a directive grows much faster than its length, and it
// cannot use a variable that the same directive defines past its ninth group.
// So a long line goes on in `CHECK-SAME: {{^}}`, where `^` is the end of the
// last match and nothing can come between the two.

// Note [Closing any order]
// No CHECK-NOT reaches between the lines that a group of CHECK-DAGs takes. But
// no two of a group take the same text, so one more finds the first forbidden
// line that is left over, or else the empty place at the log's end:
//
//   CHECK-DAG: [[UNEXPECTED:^.*(forbidden).*|^$]]{{[[:space:]]?}}
//   CHECK:     [[UNEXPECTED]]{{^}}
//
// The second passes only if the variable is empty. The search would stop at an
// empty place, so each CHECK-DAG takes its line's end, and one stands for each
// empty line.

// update_trace_checks.py tells these directives from hand-written ones by their
// form: see utils/trace_checks/directives.py.

#include "FileCheck/CheckWriter.h"

#include "FileCheck/Directive.h"
#include "FileCheck/Variables.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"

#include <fmt/core.h>

namespace tracegen {

using Kind = Piece::Kind;

static constexpr unsigned lastUsableGroup = 9;
static constexpr size_t mostPatterns = 16;
static constexpr size_t longestDirective = 1000;
/// Of `x{n}` in a regular expression.
static constexpr size_t mostRepeats = 255;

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
/// What the checks of one log share.
struct Page {
  const Dictionary &dictionary;
  std::deque<Variable> variables;
  const CheckStyle &style;
  Buffer &out;

  /// `line` is 0 for a directive that stands for none.
  void write(std::string_view suffix, std::string_view pattern,
             uint64_t line = 0, size_t indent = 0) {
    if (style.showsLines)
      out.append(fmt::format("{} ", line));
    out.append(style.prefix);
    out.append(suffix);
    out.append(' ', indent);
    out.append(pattern);
    out.append('\n');
  }
};

class LineWriter {
public:
  /// With `isFollowed`, another check takes the rest of the line.
  LineWriter(const LinePattern &line, bool isFollowed, Page &page)
      : line(line), isFollowed(isFollowed), page(page),
        isOrdered(page.style.order == Order::Same),
        directive(page.style.prefix), relation(line.relation),
        indent(line.indent), nextAddress(line.addresses.data()) {}

  void write() {
    addStart();
    bool breaks = isOrdered && !line.followsLookalike && isTooComplex();
    for (const Piece &piece : line.pieces) {
      if (breaks && directive.groups() >= lastUsableGroup &&
          mayBreakBefore(piece))
        breakLine();
      add(piece);
      previous = &piece;
    }
    if (line.endsInPadding)
      directive.addRegex(" *");
    if (line.endsLine || !isFollowed)
      directive.addRegex(line.endsLine ? "$" : ".*$");
    if (!isOrdered)
      directive.addRegex("[[:space:]]?");
    flush();
  }

private:
  void addStart() {
    const Piece &first = line.pieces.front();
    if (line.start == Start::Line)
      directive.addRegex("^");
    else if (line.start == Start::Indented ||
             (isOrdered && relation == Relation::SameLine))
      directive.addRegex("^ *");
    else if (line.start == Start::Word &&
             (first.kind == Kind::Address ||
              llvm::isAlnum(page.dictionary[first.text].front())))
      directive.addRegex("[[:<:]]");
    else // It changes nothing, but marks the check as generated.
      directive.addRegex(" *");
  }

  bool isTooComplex() const {
    std::vector<uint32_t> defined;
    for (const Address &address : line.addresses)
      if (address.defines)
        defined.push_back(address.variable);
      else if (llvm::is_contained(defined, address.variable))
        return true;
    size_t patterns = llvm::count_if(line.pieces, [](Piece piece) {
      return piece.kind == Kind::Varying || piece.kind == Kind::Address;
    });
    return patterns > mostPatterns;
  }

  /// A directive matches as much as it can, so it must end where its last
  /// pattern could not go on.
  bool mayBreakBefore(const Piece &piece) const {
    if (isOpenEnded)
      return false;
    if (piece.before == Spacing::Blank)
      return true;
    if (piece.kind != Kind::Literal || piece.before == Spacing::Padding)
      return false;
    bool takesComma = previous->breadth >= Breadth::Scientific;
    char next = page.dictionary[piece.text].front();
    return !hasWord && !llvm::isAlnum(next) &&
           !llvm::StringRef(takesComma ? "-+.," : "-.").contains(next);
  }

  void flush() {
    page.write(isOrdered ? suffixFor(relation) : "-DAG:  ", directive.str(),
               line.number, indent);
  }

  void breakLine() {
    flush();
    relation = Relation::SameLine;
    indent = 0;
    hasWord = false;
    directive = Directive(page.style.prefix);
    directive.addRegex("^");
  }

  void addText(std::string_view text) {
    for (size_t done = 0; done < text.size();) {
      if (isOrdered && directive.size() >= longestDirective &&
          !directive.endsInBlank() && !isOpenEnded && !hasWord &&
          (done > 1 || text == " "))
        breakLine();
      done += directive.addCharacter(text.substr(done));
    }
  }

  void addAddress(const Address &address) {
    std::string digit = address.upperCase ? "[0-9A-Fa-f]" : "[0-9a-f]";
    const Variable &variable = page.variables[address.variable];
    if (!address.variable || directive.groupOf(variable.name) > lastUsableGroup)
      return directive.addRegex(digit + "+");
    if (variable.dropsZeros)
      directive.addRegex("0*");
    if (!address.defines)
      return directive.addVariable(variable.name);
    directive.addVariable(variable.name,
                          variable.dropsZeros
                              ? "[1" + digit.substr(2) + digit + "*"
                              : digit + "+");
  }

  void add(const Piece &piece) {
    if (piece.before == Spacing::Blank)
      addText(" ");
    else if (piece.before == Spacing::Padding)
      directive.addRegex(" *");
    switch (piece.kind) {
    case Kind::Literal:
    case Kind::Number:
      return addText(page.dictionary[piece.text]);
    case Kind::Varying:
      hasWord |= piece.breadth == Breadth::Word;
      isOpenEnded |= piece.breadth == Breadth::Anything;
      return directive.addRegex(regexFor(piece.breadth));
    case Kind::Address:
      return addAddress(*nextAddress++);
    }
  }

  const LinePattern &line;
  bool isFollowed;
  Page &page;
  bool isOrdered;
  Directive directive;
  Relation relation;
  size_t indent;
  const Address *nextAddress;
  const Piece *previous = nullptr;
  /// Whether the directive could run on to a blank, or to the line's end.
  bool hasWord = false;
  bool isOpenEnded = false;
};
} // namespace

static void forbid(std::string_view regex, Page &page) {
  if (!regex.empty())
    page.write("-NOT:  ", fmt::format("{{{{^.*({})}}}}", regex));
}

/// A gap that holds a wrapper's prefix may hold no more lines than it did.
static void closeGap(Gap gap, Page &page) {
  if (!page.style.forbidsAll)
    forbid(page.style.forbidden, page);
  else if (!gap.hasText)
    forbid("[^ ]", page);
  else if (gap.lineEnds < mostRepeats)
    forbid(fmt::format("(.*$[[:space:]]){{{}}}", gap.lineEnds + 1), page);
}

/// See Note [Closing any order].
static void closeGroup(const Run &run, Page &page) {
  std::string_view forbidden = page.style.forbidden;
  if (page.style.forbidsAll)
    forbidden = "[^ ]";
  if (forbidden.empty())
    return;
  for (size_t count = 0; count < run.emptyLines; ++count)
    page.write("-DAG:  ", "{{^$[[:space:]]?}}");
  page.write("-DAG:  ",
             fmt::format("[[UNEXPECTED:^.*({}).*|^$]]{{{{[[:space:]]?}}}}",
                         forbidden));
  page.write(suffixFor(Relation::Later), "[[UNEXPECTED]]{{^}}");
}

void writeChecks(Run run, const Dictionary &dictionary, const CheckStyle &style,
                 Output &output) {
  Page page{dictionary, assignVariables(run, dictionary), style,
            output.buffer()};
  bool isOrdered = style.order == Order::Same;
  for (auto line = run.lines.begin(); line != run.lines.end(); ++line) {
    if (isOrdered && line->relation == Relation::Later)
      closeGap(line->gap, page);
    LineWriter(*line,
               line + 1 != run.lines.end() && line[1].number == line->number,
               page)
        .write();
    if (!output.drain())
      return;
  }
  if (isOrdered)
    closeGap(run.end, page);
  else
    closeGroup(run, page);
}

} // namespace tracegen
