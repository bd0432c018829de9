#include "Draft/Tokens.h"

#include "llvm/ADT/StringExtras.h"

#include <algorithm>

namespace tracegen::draft {

using Kind = Token::Kind;
using llvm::isAlpha;
using llvm::isDigit;
using llvm::isHexDigit;

bool isAmong(std::string_view word, std::string_view words) {
  if (word.empty())
    return false;
  for (size_t at = words.find(word); at != std::string_view::npos;
       at = words.find(word, at + 1)) {
    size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') &&
        (end == words.size() || words[end] == ' '))
      return true;
  }
  return false;
}

std::string_view timeMeasureOf(std::string_view unit) {
  return isAmong(unit, "ms msec msecs millis milliseconds") ? "Millis"
         : isAmong(unit, "s sec secs seconds")              ? "Seconds"
         : isAmong(unit, "us µs usec usecs microseconds")   ? "Micros"
         : isAmong(unit, "ns nsec nanoseconds")             ? "Nanos"
                                                            : "";
}

std::string_view sizeMeasureOf(std::string_view unit) {
  return isAmong(unit, "B byte bytes")         ? "Bytes"
         : isAmong(unit, "K k KB kB kb KiB")   ? "Kilobytes"
         : isAmong(unit, "M MB Mb mb MiB mib") ? "Megabytes"
         : isAmong(unit, "G GB Gb gb GiB gib") ? "Gigabytes"
                                               : "";
}

namespace {

/// What is left of a line after this many is one Name.
constexpr size_t maxTokens = 400;
constexpr size_t fewestPairs = 4;

uint64_t mix(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 29);
}

uint64_t keyOf(Kind kind, std::string_view text = {}) {
  uint64_t hash = mix(1, static_cast<uint64_t>(kind) + 2);
  for (char byte : text)
    hash = mix(hash, static_cast<uint8_t>(byte));
  return hash;
}

bool isLetter(char c) { return isAlpha(c) || c == '_' || (c & 0x80) != 0; }
bool isWordByte(char c) { return isLetter(c) || isDigit(c); }
bool isBlank(char c) { return c == ' ' || c == '\t'; }
bool isIn(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

/// Each `end…` returns where that thing ends if it starts at `from`, or else 0.
class Lexer {
public:
  Lexer(std::string_view line, std::vector<Token> &tokens)
      : line(line), tokens(tokens) {}

  void run() {
    tokens.clear();
    add(Kind::Edge, 0);
    readCells();
    while (true) {
      start = skip(done, isBlank);
      if (start == line.size())
        return add(Kind::Edge, start);
      if (tokens.size() >= maxTokens)
        add(Kind::Name, line.find_last_not_of(" \t") + 1, "rest");
      else
        readToken();
    }
  }

private:
  char at(size_t index) const { return index < line.size() ? line[index] : 0; }

  template <typename Test>
  size_t skip(size_t from, Test test) const {
    while (from < line.size() && test(line[from]))
      ++from;
    return from;
  }

  void add(Kind kind, size_t end, std::string_view role = {}) {
    std::string_view text = line.substr(start, end - start);
    std::string_view keyText;
    if (kind == Kind::Mark || kind == Kind::Word)
      keyText = text == "`" ? "'" : text;
    else if (kind == Kind::Unit)
      keyText = timeMeasureOf(text).empty() ? "size" : "time";
    // `P0` and `P1` are a letter and a number.
    if (kind == Kind::Word && text.size() > 1 &&
        skip(start + 1, isDigit) == end)
      keyText = text.substr(0, 1);
    uint64_t key =
        keyOf(kind, keyText) + (kind == Kind::Word && keyText != text);
    tokens.push_back({kind, line.substr(done, start - done), text, key, role});
    start = done = end;
  }

  void readToken() {
    char first = at(start);
    if (readQuotation() || readTag())
      return;
    if (size_t end = first == '(' ? endOfNotes() : 0)
      return add(Kind::Notes, end, "note");
    if (tokens.size() == 1 &&
        line.find_first_not_of("^~", start) == std::string_view::npos)
      return add(Kind::Carets, line.size());
    if (size_t end = endOfFileMode())
      return add(Kind::Name, end, "mode");
    if (size_t end = isDigit(first) ? endOfDate(start) : 0)
      return add(Kind::Date, end, "time");
    if (size_t end = endOfHex(start))
      return add(at(start + 1) == 'x' ? Kind::Hex : Kind::Number, end);
    if (size_t end = endOfNumber(start))
      return (at(end) == '.' && isDigit(at(end + 1))) ||
                     (isIn(at(end), "+~") && isAlpha(at(end + 1)))
                 ? add(Kind::Name, endOfVersion(end), "version")
                 : add(Kind::Number, end);
    if (startsPath())
      return add(Kind::Name, endOfName(start), "path");
    if (isLetter(first))
      return readWord();
    // A terminal's colour code.
    if (first == '\x1b' && at(start + 1) == '[') {
      size_t end =
          skip(start + 2, [](char c) { return isDigit(c) || c == ';'; });
      return add(Kind::Word, std::min(end + 1, line.size()));
    }
    add(Kind::Mark, start + 1);
  }

  /// Reads a line such as `tick,0x10,,"a b"`, whose first cell says what it is.
  /// Every other cell is a value, whatever it holds.
  void readCells() {
    start = 0;
    size_t end = skip(0, [](char c) { return isWordByte(c) || c == '-'; });
    char separator = at(end);
    size_t second = line.find(separator, end + 1);
    if (!isLetter(at(0)) || !isIn(separator, ",;|") || isBlank(at(end + 1)) ||
        second == std::string_view::npos || isBlank(at(second + 1)))
      return;
    add(Kind::Word, end, recordRole);
    while (at(start) == separator && tokens.size() < maxTokens) {
      add(Kind::Mark, start + 1);
      if (at(start) == '"' && readQuotation())
        continue;
      end = std::min(line.find(separator, start), line.size());
      std::string_view whole = std::exchange(line, line.substr(0, end));
      bool isNumber =
          end != start && (endOfHex(start) == end || endOfNumber(start) == end);
      line = whole;
      add(!isNumber              ? Kind::Name
          : at(start + 1) == 'x' ? Kind::Hex
                                 : Kind::Number,
          end);
    }
  }

  size_t endOfNotes() const {
    constexpr size_t longest = 60;
    size_t end = 0;
    for (size_t p = start; tokens.size() > 1 && at(p) == '(' &&
                           isBlank(at(p - 1)) && isLetter(at(p + 1));
         p = end + 1) {
      size_t first = p;
      for (int depth = 1; depth != 0; depth += (at(p) == '(') - (at(p) == ')'))
        if (++p >= line.size() || p - first > longest || isIn(at(p), "=\"") ||
            (isDigit(at(p)) && !isWordByte(at(p - 1))))
          return end;
      if (p + 1 != line.size() && !isIn(at(p + 1), " ],.)"))
        return end;
      end = p + 1;
    }
    return end;
  }

  size_t endOfFileMode() const {
    size_t end = start;
    for (std::string_view bytes : {"-dlcbps", "-r", "-w", "-xsS", "-r", "-w",
                                   "-xsS", "-r", "-w", "-xtT"})
      if (!isIn(at(end++), bytes))
        return 0;
    return at(start + 1) == 'r' && isBlank(at(end)) ? end : 0;
  }

  size_t endOfVersion(size_t from) const {
    while (isWordByte(at(from)) ||
           (isIn(at(from), ".+~-") && isWordByte(at(from + 1))))
      ++from;
    return from;
  }

  bool followsSeparator() const {
    return start == 0 || isIn(at(start - 1), " \t=([{<,:|");
  }

  bool startsPath() const {
    size_t end = skip(start, [](char c) { return c == '.' || c == '/'; });
    return end > start && (end == start + 1 || at(end - 1) == '/') &&
           isLetter(at(end)) && followsSeparator();
  }

  bool readQuotation() {
    char quote = at(start);
    if (!isIn(quote, "\"'`") || !followsSeparator())
      return false;
    size_t end = start + 1;
    while (end < line.size() && line[end] != quote &&
           !(quote == '`' && line[end] == '\''))
      end += line[end] == '\\' ? 2 : 1;
    if (end >= line.size() || isWordByte(at(end + 1)))
      return false;
    bool isKey = at(end + 1) == ':' && tokens.back().isOneOf("{,");
    add(Kind::Mark, start + 1);
    add(isKey ? Kind::Word : Kind::Name, end);
    add(Kind::Mark, end + 1);
    return true;
  }

  /// Reads `info` or `gc,heap` in a bracket that follows another.
  bool readTag() {
    size_t count = tokens.size();
    if (count < 4 || !tokens[1].is('[') || !tokens[count - 1].is('[') ||
        !tokens[count - 2].is(']') || !tokens[count - 1].isGlued() ||
        !isLetter(at(start)))
      return false;
    size_t end = skip(start, [](char c) { return isWordByte(c) || c == ','; });
    if (at(skip(end, isBlank)) != ']')
      return false;
    bool isLevel = isAmong(line.substr(start, end - start),
                           "trace debug info warning error");
    add(Kind::Name, end, isLevel ? "level" : "tags");
    return true;
  }

  size_t endOfDate(size_t from) const {
    for (char expected : std::string_view("0000-00-00T00:00:00")) {
      char c = at(from++);
      if (expected == '0' ? !isDigit(c)
                          : c != expected && (expected != 'T' || c != ' '))
        return 0;
    }
    if (isIn(at(from), ".,") && isDigit(at(from + 1)))
      from = skip(from + 1, isDigit);
    if (at(from) == 'Z')
      return from + 1;
    if (!isIn(at(from), "+-") || !isDigit(at(from + 1)))
      return from;
    from = skip(from + 1, isDigit);
    return at(from) == ':' && isDigit(at(from + 1)) ? skip(from + 1, isDigit)
                                                    : from;
  }

  size_t endOfHex(size_t from) const {
    bool hasPrefix = at(from) == '0' && at(from + 1) == 'x';
    size_t first = from + (hasPrefix ? 2 : 0);
    size_t end = skip(first, isHexDigit);
    if (hasPrefix)
      return end > first ? end : 0;
    std::string_view digits = line.substr(first, end - first);
    if (digits.size() < (at(first) == '0' ? 4 : 7) || isWordByte(at(end)))
      return 0;
    // A final `B` is a unit.
    if (digits.ends_with('B'))
      digits.remove_suffix(1);
    auto letters = std::ranges::count_if(digits, isAlpha);
    return letters > 0 && letters < std::ssize(digits) ? end : 0;
  }

  size_t endOfNumber(size_t from) const {
    size_t first = from + (isIn(at(from), "+-") && followsSeparator());
    size_t end = skip(first, isDigit);
    if (end == first)
      return 0;
    // Between commas, `1,234` is two columns.
    if (end - first <= 3 && (from == 0 || isIn(at(from - 1), " \t=("))) {
      size_t grouped = end;
      while (at(grouped) == ',' && skip(grouped + 1, isDigit) == grouped + 4)
        grouped += 4;
      if (at(grouped) != ',' || isBlank(at(grouped + 1)))
        end = grouped;
    }
    if (at(end) != '.' || !isDigit(at(end + 1)))
      return end;
    end = skip(end + 1, isDigit);
    if (at(end) == 'e' && isIn(at(end + 1), "+-") && isDigit(at(end + 2)))
      end = skip(end + 2, isDigit);
    return end;
  }

  /// A qualified name goes on through the brackets that it opens.
  size_t endOfName(size_t from) const {
    size_t end = from;
    for (unsigned depth = 0; from < line.size() && !isBlank(line[from]);
         ++from) {
      char c = line[from];
      if (isIn(c, "([<{")) {
        if (depth == 0 && isDigit(at(from + 1)))
          break;
        depth += c != '[' || at(from - 1) != '(';
      } else if (isIn(c, ")]>}")) {
        if (depth-- == 0)
          break;
      } else if (depth == 0 &&
                 (isIn(c, ",=\"'|@#") || (c == ':' && !isLetter(at(from + 1)) &&
                                          !isIn(at(from + 1), ":./<")))) {
        break;
      }
      if (depth == 0 && c != '.')
        end = from + 1;
    }
    return end;
  }

  void readWord() {
    bool followsNumber = tokens.back().kind == Kind::Number;
    if (size_t end = skip(start, isLetter);
        followsNumber && !isDigit(at(end)) && at(end) != '=') {
      std::string_view unit = line.substr(start, end - start);
      bool standsApart = start != done && unit.size() == 1 && at(end) == ':';
      if (!standsApart &&
          (!timeMeasureOf(unit).empty() || !sizeMeasureOf(unit).empty()))
        return add(Kind::Unit, end);
    }
    size_t end = skip(start, isWordByte);
    while (at(end) == '-' && isLetter(at(end + 1)))
      end = skip(end + 1, isWordByte);
    if ((isIn(at(end), "./$") && isLetter(at(end + 1))) ||
        (at(end) == ':' && isIn(at(end + 1), ":/"))) {
      end = std::max(end, endOfName(start));
      return add(at(end) == '=' ? Kind::Word : Kind::Name, end);
    }
    if (isIn(at(end), "#+~") && isLetter(at(end + 1)))
      return add(Kind::Name, endOfVersion(end + 1));
    std::string_view role = roleOf(line.substr(start, end - start), end);
    bool isValue = !role.empty() || (start == done && tokens.back().is('=') &&
                                     tokens.back().isGlued());
    add(isValue ? Kind::Name : Kind::Word, end, role);
  }

  std::string_view roleOf(std::string_view word, size_t end) const {
    if (word.size() < 3 || word.size() > 8 || word[0] > 'Z' || at(end) == '=')
      return {};
    if (isAmong(word, "TRACE DEBUG INFO NOTICE WARN WARNING ERROR FATAL"))
      return "level";
    if (isAmong(word, "Mon Tue Wed Thu Fri Sat Sun"))
      return "weekday";
    if (isAmong(word, "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"))
      return "month";
    return {};
  }

  std::string_view line;
  std::vector<Token> &tokens;
  /// The end of the last token, and the start of the next.
  size_t done = 0;
  size_t start = 0;
};

/// Returns the length of the `key=value` that `tokens` end with, or 0.
size_t lengthOfLastPair(Run tokens) {
  size_t length = 3;
  if (tokens.size() > 4 &&
      (tokens.back().kind == Kind::Unit || tokens.back().is('%')))
    ++length;
  if (tokens.size() <= length)
    return 0;
  Run pair = tokens.last(length);
  bool isPair = pair[0].kind == Kind::Word && pair[1].is('=') &&
                (!pair[0].isGlued() || tokens.size() == length + 1) &&
                (pair[2].isNumeric() || pair[2].isText()) &&
                std::ranges::all_of(pair.subspan(1), &Token::isGlued);
  return isPair ? length : 0;
}

void joinPairs(std::vector<Token> &tokens) {
  Run rest(tokens.data(), tokens.size() - 1);
  std::vector<std::string_view> keys;
  while (size_t length = lengthOfLastPair(rest)) {
    std::string_view key = rest[rest.size() - length].text;
    if (std::ranges::find(keys, key) != keys.end())
      return;
    keys.push_back(key);
    rest = rest.first(rest.size() - length);
  }
  if (keys.size() < fewestPairs)
    return;
  Run pairs(&tokens[rest.size()], &tokens.back());
  tokens[rest.size()] = {Kind::Pairs, pairs[0].blanks, textOf(pairs),
                         keyOf(Kind::Pairs, keys.back())};
  tokens.erase(tokens.begin() + std::ssize(rest) + 1, tokens.end() - 1);
}

} // namespace

void tokenize(std::string_view line, std::vector<Token> &tokens,
              FindPairs findPairs) {
  Lexer(line, tokens).run();
  if (findPairs == FindPairs::Yes)
    joinPairs(tokens);
}

std::string_view textOf(Run run) {
  if (run.empty())
    return {};
  return {run.front().text.data(),
          run.back().text.data() + run.back().text.size()};
}

std::vector<std::string_view> notesIn(const Token &token) {
  llvm::SmallVector<llvm::StringRef> notes;
  llvm::StringRef(token.text).drop_front().drop_back().split(notes, ") (");
  return {notes.begin(), notes.end()};
}

bool hasNumber(Run run) { return std::ranges::any_of(run, &Token::isNumeric); }

uint64_t shapeOf(Run run) {
  uint64_t hash = 0;
  for (const Token &token : run)
    hash = mix(hash, token.key);
  return hash;
}

uint64_t outlineOf(Run run) {
  uint64_t hash = 0;
  bool inPhrase = false;
  for (const Token &token : run) {
    if (!token.isText())
      hash = mix(hash, token.key);
    else if (!inPhrase)
      hash = mix(hash, keyOf(Kind::Name));
    inPhrase = token.isText();
  }
  return hash;
}

} // namespace tracegen::draft
