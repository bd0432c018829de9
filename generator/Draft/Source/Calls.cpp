#include "Draft/Source/Calls.h"

#include "Draft/Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <fmt/core.h>

namespace tracegen::draft {

using Kind = Piece::Kind;
using llvm::StringRef;

std::optional<Callee> Callee::parse(std::string_view option) {
  llvm::SmallVector<StringRef> parts;
  StringRef(option).split(parts, ':');
  std::vector<Lexeme> name = lex(parts[0]);
  if (name.size() != 1 || !name[0].isIdentifier())
    return std::nullopt;
  Callee callee{name[0].text};
  for (StringRef part : llvm::drop_begin(parts)) {
    if (part == "line")
      callee.endsLine = true;
    else if (part == "text")
      callee.takesText = true;
    else if (part.getAsInteger(10, callee.position) || callee.position == 0)
      return std::nullopt;
  }
  return callee;
}

std::vector<Callee> Callee::standard(bool isJava) {
  if (isJava)
    return {{"printf"},
            {"format"},
            {"print", 1, false, true},
            {"println", 1, true, true}};
  return {{"printf", 1},
          {"fprintf", 2},
          {"dprintf", 2},
          {"vprintf", 1},
          {"vfprintf", 2},
          {"syslog", 2, true},
          {"puts", 1, true, true},
          {"fputs", 1, false, true},
          {"putchar", 1, false, true},
          {"putc", 1, false, true},
          {"fputc", 1, false, true}};
}

/// Its groups are the flags, the width, the precision and the letter.
static const llvm::Regex &conversionSyntax() {
  static const llvm::Regex syntax(
      "^%([-+ #0,']*)([0-9]+|\\*)?(\\.[0-9]*|\\.\\*)?[hlLqjzt]*([A-Za-z%])");
  return syntax;
}

bool looksLikeFormat(std::string_view text) {
  size_t sign = text.find('%');
  return sign != std::string_view::npos &&
         conversionSyntax().match(text.substr(sign));
}

namespace {

constexpr size_t mostValues = 32;
constexpr unsigned deepest = 32;

/// The strings that an expression may be.
struct Values {
  std::vector<std::string> strings = {""};
  /// Why it is not made of literals.
  std::string obstacle = {};

  void append(const Values &next) {
    std::vector<std::string> joined;
    for (const std::string &start : strings)
      for (const std::string &end : next.strings)
        joined.push_back(start + end);
    strings = std::move(joined);
    absorbObstacle(next);
  }

  void orElse(const Values &other) {
    llvm::append_range(strings, other.strings);
    absorbObstacle(other);
  }

  void absorbObstacle(const Values &other) {
    if (obstacle.empty())
      obstacle = other.obstacle;
    if (strings.size() > mostValues)
      *this = {{""}, "it has too many forms"};
  }
};

Values evaluate(Lexemes code, unsigned depth = 0);

bool isMacro(StringRef name) {
  return name == name.upper() || name.contains("PRI");
}

/// `code` opens with an `#if`. It is left at the `#endif`.
Values evaluateConditional(Lexemes &code, unsigned depth) {
  Values values{{}};
  size_t start = 1;
  size_t index = 1;
  for (int open = 1; index < code.size(); ++index) {
    open += code[index].isDirective("if") - code[index].isDirective("endif");
    if (open == 0 || (open == 1 && code[index].isDirective("else"))) {
      values.orElse(evaluate(code.subspan(start, index - start), depth));
      if (open == 0 && start == 1)
        values.orElse({});
      start = index + 1;
    }
    if (open == 0)
      break;
  }
  if (index == code.size())
    values = {{""}, "an #if goes on past the format"};
  code = code.subspan(std::min(index, code.size() - 1));
  return values;
}

Values evaluate(Lexemes code, unsigned depth) {
  if (++depth > deepest)
    return {{""}, "it is nested too deeply"};
  if (std::vector<Lexemes> parts = splitAt(code, "?"); parts.size() > 1) {
    Lexemes rest(parts[1].begin(), code.end());
    size_t length =
        splitAt(rest, ":").empty() ? 0 : splitAt(rest, ":")[0].size();
    Values values = evaluate(rest.first(length), depth);
    values.orElse(
        evaluate(rest.subspan(std::min(length + 1, rest.size())), depth));
    return values;
  }
  Values values;
  bool hasString = llvm::any_of(code, std::mem_fn(&Lexeme::isString));
  for (; !code.empty() && values.obstacle.empty(); code = code.subspan(1)) {
    const Lexeme &lexeme = code[0];
    if (lexeme.isString()) {
      values.append({{lexeme.text}});
    } else if (lexeme.isDirective("if")) {
      values.append(evaluateConditional(code, depth));
    } else if (lexeme.is("(") && findClosing(code) < code.size()) {
      size_t end = findClosing(code);
      values.append(evaluate(code.subspan(1, end - 1), depth));
      code = code.subspan(end);
    } else if (hasString && lexeme.isIdentifier() && isMacro(lexeme.text)) {
      values.obstacle = fmt::format(
          "the macro '{}' is not known; give -I or -D", lexeme.text);
    } else if (!lexeme.is("+")) {
      values.obstacle = "its format is not a literal";
    }
  }
  return values;
}

/// `a.b_` gives `b`, and `x->getSize(y)` gives `size`.
std::string nameOfArgument(Lexemes code) {
  std::string name;
  for (size_t index = 0; index < code.size(); ++index) {
    if (code[index].isIdentifier() && !code[index].text.ends_with("_t") &&
        !isAmong(
            code[index].text,
            "get value ptr c_str data int long unsigned double static_cast"))
      name = snakeCase(code[index].text);
    else if (!name.empty() && (code[index].is("(") || code[index].is("[")))
      index += findClosing(code.subspan(index));
  }
  return name.starts_with("get_") ? name.substr(4) : name;
}

/// Spells a conversion as the grammar language does.
std::string conversionOf(std::string flags, StringRef width,
                         StringRef precision, char letter) {
  // Other letters are a VM's own, and print some object.
  if (letter == 'i' || letter == 'F')
    letter = letter == 'i' ? 'd' : 'f';
  else if (!StringRef("duoxXpfegcb").contains(letter))
    letter = 's';
  bool isText = StringRef("scbp").contains(letter);
  bool hasWidth = !width.empty() && width != "*";
  std::erase_if(flags, [&](char flag) {
    return flag == '-'   ? width.empty()
           : isText      ? true
           : flag == '0' ? !hasWidth
           : flag == '#'
               ? letter == 'd' || letter == 'u'
               : !StringRef(flag == '+' || flag == ' ' ? "dfeg" : "duf")
                      .contains(letter);
  });
  if (precision == ".*" && !isText)
    precision = StringRef("feg").contains(letter) ? ".0" : "";
  return "%" + flags + width.str() +
         (isText             ? ""
          : precision == "." ? ".0"
                             : precision.str()) +
         letter;
}

class CallReader {
public:
  explicit CallReader(unsigned line) : line(line) {}

  std::string readFormat(Lexemes format, llvm::ArrayRef<Lexemes> arguments,
                         Pieces &pieces) const {
    Values values = evaluate(format);
    if (!values.obstacle.empty())
      return values.obstacle;
    std::vector<Pieces> branches;
    for (const std::string &string : values.strings)
      if (!parse(string, arguments, branches.emplace_back()))
        return "its format has a conversion that is not supported";
    addFactored(std::move(branches), pieces);
    return "";
  }

  /// Java's `"a" + b`, where `String.format(…)` may be a term.
  void readText(Lexemes text, Pieces &pieces) const {
    bool isTernary = splitAt(text, "?").size() > 1;
    for (Lexemes term : isTernary ? std::vector{text} : splitAt(text, "+")) {
      if (term.size() > 5 && term[0].is("String") && term[2].is("format")) {
        std::vector<Lexemes> inner =
            splitAt(term.subspan(4, term.size() - 5), ",");
        if (readFormat(inner[0], llvm::ArrayRef<Lexemes>(inner).drop_front(),
                       pieces)
                .empty())
          continue;
      }
      addString(term, pieces);
    }
  }

private:
  void addText(StringRef text, Pieces &pieces) const {
    for (char c : text)
      if (c == '\n')
        pieces.push_back({Kind::Break, "", line});
      else if (!pieces.empty() && pieces.back().kind == Kind::Text)
        pieces.back().text += c;
      else if (c != '\r')
        pieces.push_back({Kind::Text, std::string(1, c), line});
  }

  /// What a plain `%s` prints.
  void addString(Lexemes argument, Pieces &pieces) const {
    Values values = evaluate(argument);
    Piece hole{Kind::Hole, "%s", line, nameOfArgument(argument)};
    if (argument.empty() || !values.obstacle.empty())
      return pieces.push_back(hole);
    if (values.strings.size() > 1 &&
        llvm::none_of(values.strings, [](StringRef string) {
          return string.empty() || string.contains('\n');
        })) {
      hole.spellings = values.strings;
      return pieces.push_back(hole);
    }
    std::vector<Pieces> branches;
    for (const std::string &string : values.strings)
      addText(string, branches.emplace_back());
    addChoice(std::move(branches), pieces);
  }

  bool parse(StringRef format, llvm::ArrayRef<Lexemes> arguments,
             Pieces &pieces) const {
    size_t used = 0;
    while (true) {
      size_t sign = format.find('%');
      addText(format.take_front(sign), pieces);
      if (sign == StringRef::npos)
        return true;
      llvm::SmallVector<StringRef> groups;
      if (!conversionSyntax().match(format.drop_front(sign), &groups))
        return false;
      format = format.drop_front(sign + groups[0].size());
      char letter = groups[4][0];
      if (letter == '%' || letter == 'n') {
        addText(letter == '%' ? "%" : "\n", pieces);
        continue;
      }
      used += groups[0].count('*') + 1;
      Lexemes argument =
          used <= arguments.size() ? arguments[used - 1] : Lexemes();
      if (groups[0] == "%s")
        addString(argument, pieces);
      else
        pieces.push_back(
            {Kind::Hole,
             conversionOf(groups[1].str(), groups[2], groups[3], letter), line,
             nameOfArgument(argument)});
    }
  }

  /// Splits text after each blank, so that words can be compared.
  static Pieces inWords(const Pieces &pieces) {
    Pieces words;
    for (const Piece &piece : pieces) {
      if (piece.kind != Kind::Text)
        words.push_back(piece);
      for (StringRef rest = piece.text;
           piece.kind == Kind::Text && !rest.empty();
           rest = rest.drop_front(words.back().text.size()))
        words.push_back(
            {Kind::Text,
             rest.take_front(std::min(rest.find(' '), rest.size()) + 1).str(),
             piece.line});
    }
    return words;
  }

  /// Only what differs between the forms of one format is a choice.
  static void addFactored(std::vector<Pieces> branches, Pieces &pieces) {
    if (branches.size() == 1)
      return llvm::append_range(pieces, branches[0]);
    for (Pieces &branch : branches)
      branch = inWords(branch);
    auto allAgree = [&](auto pieceOf) {
      return llvm::all_of(branches, [&](const Pieces &branch) {
        return !branch.empty() &&
               describe({pieceOf(branch)}) == describe({pieceOf(branches[0])});
      });
    };
    while (allAgree([](const Pieces &branch) { return branch.front(); })) {
      pieces.push_back(branches[0].front());
      for (Pieces &branch : branches)
        branch.erase(branch.begin());
    }
    Pieces end;
    while (allAgree([](const Pieces &branch) { return branch.back(); })) {
      end.push_back(branches[0].back());
      for (Pieces &branch : branches)
        branch.pop_back();
    }
    addChoice(std::move(branches), pieces);
    llvm::append_range(pieces, llvm::reverse(end));
  }

  unsigned line;
};

} // namespace

std::string readCall(const Callee &callee, Lexemes arguments, unsigned line,
                     Pieces &pieces) {
  std::vector<Lexemes> all = splitAt(arguments, ",");
  auto hasString = [&](size_t index) {
    return index < all.size() &&
           llvm::any_of(all[index], std::mem_fn(&Lexeme::isString));
  };
  size_t index = callee.position != 0 ? callee.position - 1
                                      : !hasString(0) && hasString(1);
  // After an `#if`, which argument goes with which hole is not known.
  for (size_t later = index + 1; later < all.size(); ++later)
    if (std::ranges::count(all[later], Lexeme::Kind::Directive,
                           &Lexeme::kind) != 0)
      all.resize(later);
  std::string obstacle;
  CallReader reader(line);
  if (index < all.size() && callee.takesText)
    reader.readText(all[index], pieces);
  else if (index < all.size())
    obstacle = reader.readFormat(
        all[index], llvm::ArrayRef<Lexemes>(all).drop_front(index + 1), pieces);
  else if (!all.empty())
    obstacle = fmt::format("it has no argument {}", index + 1);
  if (!obstacle.empty())
    pieces.push_back({Kind::Unknown, "", line});
  // A format that cannot be read may still show that it ends the line.
  if (callee.endsLine ||
      (!obstacle.empty() && hasString(index) && all[index].back().isString() &&
       all[index].back().text.ends_with('\n')))
    pieces.push_back({Kind::Break, "", line});
  return obstacle;
}

} // namespace tracegen::draft
