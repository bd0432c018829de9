#include "Draft/Source/Lexer.h"

#include "Draft/Tokens.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

namespace tracegen::draft {
namespace {

using Kind = Lexeme::Kind;
using llvm::StringRef;

bool isIdentifierByte(char c) {
  return llvm::isAlnum(c) || c == '_' || c == '$' || (c & 0x80) != 0;
}

class SourceLexer {
public:
  explicit SourceLexer(StringRef source) : rest(source) {
    rest.consume_front("\xEF\xBB\xBF");
  }

  std::vector<Lexeme> run() {
    while (skipBlanks(), !rest.empty()) {
      if (rest.front() == '\n')
        endLine();
      else
        readLexeme();
    }
    endLine();
    return std::move(lexemes);
  }

private:
  StringRef take(size_t length) {
    StringRef taken = rest.take_front(length);
    rest = rest.drop_front(taken.size());
    line += taken.count('\n');
    return taken;
  }

  StringRef takeThrough(StringRef end) {
    StringRef text = take(rest.find(end));
    take(end.size());
    return text;
  }

  bool skipContinuation() {
    bool found = rest.consume_front("\\\n") || rest.consume_front("\\\r\n");
    line += found;
    return found;
  }

  void skipBlanks() {
    for (size_t size = 0; std::exchange(size, rest.size()) != rest.size();) {
      rest = rest.ltrim(" \t\r\f\v");
      skipContinuation();
      if (rest.consume_front("//"))
        take(rest.find('\n'));
      else if (rest.consume_front("/*"))
        takeThrough("*/");
      followsBlank |= size != rest.size();
    }
  }

  void add(Kind kind, StringRef text) {
    lexemes.push_back({kind, text.str(), line, followsBlank});
    followsBlank = opensLine = false;
  }

  void endLine() {
    if (std::exchange(inDirective, false))
      add(Kind::EndOfDirective, "");
    take(1);
    followsBlank = opensLine = true;
  }

  StringRef takeWord() { return take(rest.find_if_not(isIdentifierByte)); }

  void readLexeme() {
    char first = rest.front();
    if (opensLine && rest.consume_front("#")) {
      skipBlanks();
      inDirective = true;
      return add(Kind::Directive, takeWord());
    }
    if (rest.consume_front("\"\"\""))
      return readTextBlock();
    if (first == '"' || first == '\'')
      return add(Kind::String, readString(take(1)));
    if (llvm::isDigit(first))
      return add(Kind::Number, take(rest.find_if_not([](char c) {
                   return isIdentifierByte(c) || c == '.' || c == '\'';
                 })));
    if (!isIdentifierByte(first)) {
      bool isPair =
          isAmong(rest.take_front(2), ":: -> ## << && || == != ++ +=");
      return add(Kind::Punctuation, take(isPair ? 2 : 1));
    }
    StringRef word = takeWord();
    if (isAmong(word, "R u8R") && rest.consume_front("\"")) {
      std::string end = ")" + takeThrough("(").str() + "\"";
      add(Kind::String, takeThrough(end));
    } else if (word != "u8" || rest.take_front() != "\"") {
      add(Kind::Identifier, word);
    }
  }

  /// Java takes the common indent off a text block's lines.
  void readTextBlock() {
    takeThrough("\n");
    std::string text = readString("\"\"\"");
    llvm::SmallVector<StringRef> lines;
    StringRef(text).split(lines, '\n');
    size_t indent = text.size();
    for (const StringRef &own : lines)
      if (!own.trim().empty() || &own == &lines.back())
        indent = std::min(indent, own.size() - own.ltrim().size());
    for (StringRef &own : lines)
      own = own.substr(indent).rtrim();
    add(Kind::String, llvm::join(lines, "\n"));
  }

  std::string readString(StringRef quote) {
    std::string text;
    while (!rest.empty() && !rest.consume_front(quote) &&
           (rest.front() != '\n' || quote.size() > 1)) {
      if (skipContinuation())
        continue;
      if (rest.consume_front("\\"))
        readEscape(text);
      else
        text += take(1);
    }
    return text;
  }

  unsigned takeDigits(size_t most, unsigned radix) {
    unsigned value = 0;
    for (; most > 0 && !rest.empty() && llvm::hexDigitValue(rest[0]) < radix;
         --most)
      value = value * radix + llvm::hexDigitValue(take(1)[0]);
    return value;
  }

  void readEscape(std::string &text) {
    if (rest.consume_front("x")) {
      text += static_cast<char>(takeDigits(2, 16));
    } else if (rest.consume_front("u")) {
      char bytes[UNI_MAX_UTF8_BYTES_PER_CODE_POINT];
      char *end = bytes;
      llvm::ConvertCodePointToUTF8(takeDigits(4, 16), end);
      text.append(bytes, end);
    } else if (!rest.empty() && llvm::isDigit(rest.front())) {
      text += static_cast<char>(takeDigits(3, 8));
    } else if (!rest.empty()) {
      char letter = take(1)[0];
      size_t index = StringRef("abefnrtv").find(letter);
      text += index == StringRef::npos ? letter : "\a\b\x1b\f\n\r\t\v"[index];
    }
  }

  StringRef rest;
  std::vector<Lexeme> lexemes;
  unsigned line = 1;
  bool opensLine = true;
  bool followsBlank = false;
  bool inDirective = false;
};

int depthChangeOf(const Lexeme &lexeme) {
  if (lexeme.kind != Kind::Punctuation)
    return 0;
  char c = lexeme.text[0];
  return (c == '(' || c == '[' || c == '{') -
         (c == ')' || c == ']' || c == '}');
}

} // namespace

std::vector<Lexeme> lex(std::string_view source) {
  return SourceLexer(source).run();
}

size_t findClosing(Lexemes code) {
  int depth = 0;
  for (size_t index = 0; index < code.size(); ++index) {
    depth += depthChangeOf(code[index]);
    if (depth <= 0)
      return index;
  }
  return code.size();
}

std::vector<Lexemes> splitAt(Lexemes code, std::string_view separator) {
  std::vector<Lexemes> parts;
  size_t start = 0;
  int depth = 0;
  for (size_t index = 0; index < code.size(); ++index) {
    depth += depthChangeOf(code[index]);
    if (depth == 0 && code[index].is(separator)) {
      parts.push_back(code.subspan(start, index - start));
      start = index + 1;
    }
  }
  if (!code.empty())
    parts.push_back(code.subspan(start));
  return parts;
}

} // namespace tracegen::draft
