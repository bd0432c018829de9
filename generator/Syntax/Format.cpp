// Gives a format's pieces their meaning, and nests its groups.

#include "Syntax/Format.h"

#include "Syntax/FormatPieces.h"
#include "tracegen/WriteNumber.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace tracegen::syntax {
namespace {

using Kind = FormatNode::Kind;

struct KeywordRule {
  std::string_view word;
  unsigned minArguments;
  unsigned maxArguments;
  std::string_view usage;
};

constexpr KeywordRule keywordRules[] = {
    {"opt", 0, 1, "'{opt}' or '{opt flag}'"},
    {"if", 1, 1, "'{if member.flag}'"},
    {"since", 1, 1, "'{since version}'"},
    {"before", 1, 1, "'{before version}'"},
    {"pad", 1, 1, "'{pad 8}', '{pad -8}' or '{pad width}'"},
    {"byte", 1, 1, "'{byte 1b}'"},
    {"else", 0, 0, "'{else}'"},
    {"end", 0, 0, "'{end}'"},
};

Name nameOf(const Piece &piece) { return {std::string(piece.text), piece.loc}; }

/// Refuses a word, suggesting one of `known` if it is near.
[[noreturn]] void refuseWord(const Piece &word,
                             llvm::ArrayRef<std::string> known) {
  std::string message = "unknown keyword " + quote(word.text);
  if (std::string nearest = nearestName(word.text, known); !nearest.empty())
    message += "; did you mean " + quote(nearest) + "?";
  throw FatalError{word.loc, message};
}

Name readFieldName(const Piece &piece) {
  if (piece.text.empty() || llvm::isDigit(piece.text.front()) ||
      !llvm::all_of(piece.text,
                    [](char c) { return llvm::isAlnum(c) || c == '_'; }))
    throw FatalError{piece.loc, "a field's name is a letter or '_', then "
                                "letters, digits and '_'"};
  return nameOf(piece);
}

char readByte(const Piece &digits) {
  uint8_t byte = 0;
  if (digits.text.size() != 2 ||
      llvm::StringRef(digits.text).getAsInteger(16, byte))
    throw FatalError{digits.loc, "expected two hexadecimal digits"};
  if (byte == '\n')
    throw FatalError{digits.loc, "a line break is written '\\n'"};
  return static_cast<char>(byte);
}

/// Turns `{n:%*d}` into `{pad n_width}{n:%d}{end}`.
FormatNode padToGivenWidth(FormatNode value, const Piece &star) {
  if (detail::padsWithZeros(value.conversion))
    throw FatalError{star.loc, "zeros cannot pad to a width that varies; give "
                               "the width, as in '%08x'"};
  if (value.name.text == "_")
    throw FatalError{star.loc, "'*' is a second field, so this one needs a "
                               "name"};
  FormatNode pad{Kind::Pad, value.loc};
  pad.name = {value.name.text + "_width", star.loc};
  pad.left = value.conversion.has(Conversion::Left);
  value.conversion.flags &= ~(Conversion::Left | Conversion::Zero);
  pad.body.push_back(std::move(value));
  return pad;
}

/// Reads the bytes after `balanced`.
void readBrackets(const Piece &list, Nesting &nesting) {
  constexpr std::string_view pairs = "()[]{}<>";
  for (std::string_view rest = list.text; !rest.empty();) {
    size_t place = pairs.find(rest.substr(0, 2));
    bool isQuote = llvm::StringRef("\"'`").contains(rest.front());
    if (!isQuote &&
        (rest.size() < 2 || place == std::string_view::npos || place % 2 != 0))
      throw FatalError{list.loc, "expected some of '()', '[]', '{}' and '<>', "
                                 "and any quotes that hide brackets"};
    size_t size = isQuote ? 1 : 2;
    (isQuote ? nesting.quotes : nesting.brackets) += rest.substr(0, size);
    rest.remove_prefix(size);
  }
}

/// Reads the words after a `%s`.
void readStringWords(llvm::ArrayRef<Piece> words, FormatNode &node) {
  Nesting &nesting = node.nesting;
  for (std::vector<std::string_view> seen; !words.empty();) {
    const Piece &word = words.front();
    words = words.drop_front();
    if (word.text != "longest" && word.text != "balanced" &&
        word.text != "escaped")
      refuseWord(word, {"longest", "balanced", "escaped", "digits"});
    if (node.conversion.letter != 's')
      throw FatalError{word.loc, quote(word.text) + " is only for '%s'"};
    for (std::string_view other : seen)
      if (other == word.text || other == "escaped" || word.text == "escaped")
        throw FatalError{word.loc,
                         quote(word.text) + " cannot follow " + quote(other)};
    seen.push_back(word.text);
    if (word.text == "longest") {
      node.longest = true;
      continue;
    }

    const Piece *argument = nullptr;
    if (!words.empty() && !llvm::isAlpha(words.front().text.front())) {
      argument = &words.front();
      words = words.drop_front();
    }
    nesting.escape = usualEscape;
    if (word.text == "balanced") {
      if (argument)
        readBrackets(*argument, nesting);
      if (nesting.brackets.empty())
        nesting.brackets = usualBrackets;
    } else if (argument) {
      if (argument->text.size() != 1)
        throw FatalError{argument->loc, "an escape is one byte"};
      nesting.escape = argument->text.front();
    }
  }
}

/// Whether it is a `%s escaped` that has yet to be given its closer.
bool needsCloser(const FormatNode &node) {
  return node.nesting.escape != 0 && node.nesting.empty();
}

/// Gives each `%s escaped` the byte after it as its closer.
void findClosers(Format &format) {
  for (auto node = format.begin(); node != format.end(); ++node) {
    findClosers(node->body);
    findClosers(node->otherwise);
    if (!needsCloser(*node))
      continue;
    if (node->conversion.width != 0 || node->conversion.precision >= 0)
      throw FatalError{node->loc, "an escaped string has no width or "
                                  "precision; put a '{pad}' around its quotes"};
    auto next = std::next(node);
    if (next == format.end() || next->kind != Kind::Literal ||
        next->text.front() == '\n' || next->text.front() == '\0')
      throw FatalError{node->loc, "an escaped string needs its closing quote "
                                  R"(after it, as in '\"{name:%s escaped}\"')"};
    node->nesting.closer = next->text.front();
  }
}

/// Returns the part of `source` that the piece is.
String textOf(const Piece &piece, const String &source) {
  auto first = source.locs.begin() + (piece.text.data() - source.text.data());
  return {std::string(piece.text), {first, first + piece.text.size() + 1}};
}

FormatNode readField(const Piece &field, const String &source) {
  FormatNode node{Kind::Typed, field.loc};
  node.name = nameOf(field.children[0]);
  const Piece &type = field.children[1];
  llvm::ArrayRef<Piece> arguments = field.children;
  arguments = arguments.drop_front(2);

  if (type.kind == PieceKind::Conversion) {
    node.kind = Kind::Converted;
    node.conversion = readConversion(type);
    node.argument = readArgument(type);
    if (!arguments.empty() && arguments.front().text == "digits") {
      if (node.conversion.letter != 'f' || arguments.size() < 2)
        throw FatalError{arguments.front().loc,
                         "'digits' is for '%f', as in '%.3f digits 2'"};
      node.conversion.digits =
          static_cast<uint8_t>(readNumber(arguments[1], "'digits'", 1, 15));
      arguments = arguments.drop_front(2);
    } else {
      readStringWords(std::exchange(arguments, {}), node);
    }
  } else if (type.kind == PieceKind::Pattern) {
    node.kind = Kind::Token;
    node.pattern = readTokenPattern(textOf(type, source));
  } else if (type.text == "indent") {
    if (arguments.empty())
      throw FatalError{type.loc, "expected the number of blanks a level, as in "
                                 "'indent 2'"};
    node.kind = Kind::Indent;
    node.number =
        readNumber(arguments.front(), "an indent", 1, Conversion::maxWidth);
    arguments = arguments.drop_front();
  } else if (!arguments.empty() && llvm::isDigit(arguments[0].text.front())) {
    refuseWord(type, {"indent"});
  } else {
    node.target = nameOf(type);
  }
  if (!arguments.empty())
    throw FatalError{arguments.front().loc, "expected '}' to close the hole"};
  if (const Piece *width = type.find(PieceKind::Width);
      width && width->text == "*")
    return padToGivenWidth(std::move(node), *width);
  return node;
}

FormatNode readPair(const Piece &pair, const String &source) {
  FormatNode node{Kind::Pair, pair.loc, std::string(pair.children[0].text)};
  node.name = nameOf(pair.children[0]);
  std::string *around = &node.before;
  for (const Piece &piece : llvm::drop_begin(pair.children)) {
    if (piece.kind == PieceKind::Text) {
      *around += piece.text;
      continue;
    }
    if (piece.kind == PieceKind::Doubled) {
      *around += piece.text.front();
      continue;
    }
    if (piece.text.find('*') != std::string_view::npos)
      throw FatalError{piece.loc, "a pair's conversion takes no '*'"};
    if (piece.kind == PieceKind::Conversion) {
      node.conversion = readConversion(piece);
      node.argument = readArgument(piece);
    } else {
      FormatNode field = readField(piece, source);
      if (field.kind != Kind::Converted || field.longest ||
          field.nesting.escape != 0)
        throw FatalError{piece.loc, "a pair's value is a plain conversion, as "
                                    "in '{name:%d}'"};
      node.name = field.name;
      node.conversion = field.conversion;
      node.argument = field.argument;
    }
    if (node.conversion.width != 0 && !detail::padsWithZeros(node.conversion))
      throw FatalError{piece.loc,
                       "a pair's value cannot be padded with blanks"};
    around = &node.after;
  }
  return node;
}

/// Builds a Format from its pieces, in order.
class Assembler {
public:
  Assembler(const String &source, bool isPairs)
      : source(source), isPairs(isPairs) {}

  Format assemble(const std::vector<Piece> &pieces) {
    for (const Piece &piece : pieces)
      add(piece);
    if (!groups.empty())
      refuseNesting(groups.back().node.loc, "this group has no '{end}'");
    findClosers(top);
    return std::move(top);
  }

private:
  /// What a pair would follow. After a group it can depend on the branch.
  enum class Preceding { Blank, Value, Either };

  struct OpenGroup {
    FormatNode node;
    /// At the end of the branch that is not being read.
    Preceding otherBranch;
    bool inElse = false;
  };

  Format &current() {
    if (groups.empty())
      return top;
    OpenGroup &group = groups.back();
    return group.inElse ? group.node.otherwise : group.node.body;
  }

  void add(const Piece &piece) {
    if (piece.kind == PieceKind::Text)
      addLiteral(piece, piece.text);
    else if (piece.kind == PieceKind::Doubled)
      addLiteral(piece, piece.text.substr(1));
    else if (piece.kind == PieceKind::Blanks)
      preceding = Preceding::Blank;
    else if (piece.kind == PieceKind::Pair)
      addPair(piece);
    else if (piece.kind == PieceKind::Keyword)
      addKeyword(piece);
    else
      addHole(readField(piece, source));
  }

  void addLiteral(const Piece &piece, std::string_view text) {
    if (current().empty() || current().back().kind != Kind::Literal)
      addHole({Kind::Literal, piece.loc});
    current().back().text += text;
  }

  void addHole(FormatNode node) {
    checkAllowed(node);
    current().push_back(std::move(node));
  }

  void addPair(const Piece &pair) {
    if (preceding == Preceding::Either)
      throw FatalError{pair.loc, "a blank precedes this key in some versions "
                                 "only; add one, or write the key in each "
                                 "branch"};
    current().push_back(readPair(pair, source));
    current().back().glued = preceding == Preceding::Value;
    preceding = Preceding::Value;
  }

  void addKeyword(const Piece &hole) {
    const Piece &word = hole.children.front();
    size_t count = hole.children.size() - 1;
    const auto *rule =
        std::ranges::find(keywordRules, word.text, &KeywordRule::word);
    if (rule == std::end(keywordRules))
      return addSplice(hole);
    if (count < rule->minArguments || count > rule->maxArguments)
      throw FatalError{hole.loc, "expected " + std::string(rule->usage)};

    if (word.text == "else")
      startElse(hole);
    else if (word.text == "end")
      closeGroup(hole);
    else if (word.text == "byte")
      addLiteral(hole, std::string(1, readByte(hole.children.back())));
    else
      openGroup(hole);
  }

  void addSplice(const Piece &hole) {
    const Piece &word = hole.children.front();
    if (hole.children.size() > 1 || isPairs) {
      std::vector<std::string> known;
      for (const KeywordRule &rule : keywordRules)
        known.emplace_back(rule.word);
      refuseWord(word, known);
    }
    FormatNode node{Kind::Splice, hole.loc};
    node.target = nameOf(word);
    splices.push_back(&word);
    addHole(std::move(node));
  }

  void openGroup(const Piece &hole) {
    if (groups.size() == maxNesting)
      throw FatalError{hole.loc, "groups are nested more than " +
                                     std::to_string(maxNesting) + " deep"};
    std::string_view word = hole.children.front().text;
    const Piece *argument = hole.find(PieceKind::Argument);
    FormatNode node{Kind::Optional, hole.loc};
    if (word == "opt") {
      if (argument)
        node.name = readFieldName(*argument);
    } else if (word == "pad") {
      node.kind = Kind::Pad;
      node.left = argument->text.starts_with('-');
      Piece width{argument->kind, argument->loc,
                  argument->text.substr(node.left)};
      if (width.text.empty() || llvm::isDigit(width.text.front()))
        node.number = readNumber(width, "a width", 1, Conversion::maxWidth);
      else
        node.name = readFieldName(width);
    } else {
      node.kind = word == "if"      ? Kind::If
                  : word == "since" ? Kind::Since
                                    : Kind::Before;
      node.target = nameOf(*argument);
    }
    checkAllowed(node);
    groups.push_back({std::move(node), preceding});
  }

  void startElse(const Piece &hole) {
    if (groups.empty())
      refuseNesting(hole.loc, "this '{else}' is in no group");
    OpenGroup &group = groups.back();
    if (group.node.kind == Kind::Pad)
      refuseNesting(hole.loc, "a '{pad}' has no '{else}'");
    if (group.inElse)
      refuseNesting(hole.loc, "this group already has an '{else}'");
    group.inElse = true;
    std::swap(preceding, group.otherBranch);
  }

  void closeGroup(const Piece &hole) {
    if (groups.empty())
      refuseNesting(hole.loc, "this '{end}' closes no group");
    OpenGroup group = std::move(groups.back());
    groups.pop_back();
    if (preceding != group.otherBranch)
      preceding = Preceding::Either;
    current().push_back(std::move(group.node));
  }

  void checkAllowed(const FormatNode &node) const {
    if (isPairs && node.kind != Kind::Since && node.kind != Kind::Before)
      throw FatalError{node.loc, "only '{since}', '{before}', '{else}' and "
                                 "'{end}' may stand between pairs"};
  }

  /// A misspelt `{opt}` or `{end}` reads as a splice, and shows only here.
  [[noreturn]] void refuseNesting(llvm::SMLoc loc,
                                  const std::string &message) const {
    const std::string bare[] = {"opt", "end"};
    for (const Piece *splice : splices)
      if (!nearestName(splice->text, bare).empty())
        refuseWord(*splice, bare);
    throw FatalError{loc, message};
  }

  const String &source;
  bool isPairs;
  Format top;
  std::vector<OpenGroup> groups;
  std::vector<const Piece *> splices;
  Preceding preceding = Preceding::Blank;
};

std::optional<Format> parse(const String &string, bool isPairs,
                            Diagnostics &diagnostics) {
  try {
    return Assembler(string, isPairs)
        .assemble(isPairs ? splitPairs(string) : splitFormat(string));
  } catch (const FatalError &error) {
    diagnostics.error(error.loc, error.message);
    return std::nullopt;
  }
}

} // namespace

std::optional<Format> parseFormat(const String &format,
                                  Diagnostics &diagnostics) {
  return parse(format, /*isPairs=*/false, diagnostics);
}

std::optional<Format> parsePairs(const String &pairs,
                                 Diagnostics &diagnostics) {
  return parse(pairs, /*isPairs=*/true, diagnostics);
}

} // namespace tracegen::syntax
