#include "FileCheck/RunBuilder.h"

#include "Analysis/Wrapping.h"
#include "Records/Meaning.h"

#include "llvm/ADT/StringExtras.h"

#include <utility>

namespace tracegen {

using Kind = Piece::Kind;
using llvm::StringRef;

static bool isSpacing(const Piece &piece) {
  return piece.kind == Kind::Blank || piece.kind == Kind::Padding;
}

/// FileCheck reads a run of blanks as one.
static void addSpacing(Kind kind, LinePattern &line) {
  if (line.pieces.empty() || !isSpacing(line.pieces.back()))
    line.pieces.push_back({kind});
  else if (kind == Kind::Blank)
    line.pieces.back().kind = kind;
}

static void addLiteral(std::string_view text, LinePattern &line) {
  for (char byte : text) {
    if (byte == ' ' || byte == '\t')
      addSpacing(Kind::Blank, line);
    else if (!line.pieces.empty() && line.pieces.back().kind == Kind::Literal)
      line.pieces.back().text += byte;
    else
      line.pieces.push_back({Kind::Literal, {byte}});
  }
}

static void addVarying(Breadth breadth, LinePattern &line) {
  line.pieces.push_back({.kind = Kind::Varying, .breadth = breadth});
}

static bool hasOnly(std::string_view text, std::string_view bytes) {
  return text.find_first_not_of(bytes) == std::string_view::npos;
}

/// The narrowest pattern for this spelling and for the conversion's others.
static Breadth breadthOf(std::string_view spelling, Conversion conversion) {
  if (!hasOnly(spelling, "0123456789-+.,e"))
    return Breadth::Word;
  if (!hasOnly(spelling, "0123456789-.") || conversion.has(Conversion::Plus) ||
      conversion.has(Conversion::Grouped) || conversion.letter == 'e' ||
      conversion.letter == 'g')
    return Breadth::Scientific;
  if (conversion.letter == 'f' || !hasOnly(spelling, "0123456789-"))
    return Breadth::Decimal;
  return conversion.letter == 'u' && hasOnly(spelling, "0123456789")
             ? Breadth::Unsigned
             : Breadth::Signed;
}

static void addAddress(StringRef spelling, LinePattern &line) {
  if (spelling.take_front(2).equals_insensitive("0x")) {
    addLiteral(spelling.take_front(2), line);
    spelling = spelling.drop_front(2);
  }
  line.pieces.push_back({.kind = Kind::Address,
                         .upperCase = !hasOnly(spelling, "0123456789abcdef")});
}

/// Whether a word of a string is an address or a hash: `0x7f3a10`, the end of
/// `Shape@1b6d3586` or of `<code at 6a97bd4d>`, or twelve digits and more.
static bool looksLikeAddress(StringRef word, std::string_view before) {
  bool hasPrefix = word.consume_front("0x");
  if (word.size() > 16 || !llvm::all_of(word, llvm::isHexDigit))
    return false;
  if (hasPrefix)
    return word.size() >= 4;
  if (llvm::none_of(word, llvm::isDigit))
    return false;
  if (before.ends_with('@') || before.ends_with(" at "))
    return word.size() >= 6;
  return word.size() >= 12 && llvm::any_of(word, llvm::isAlpha);
}

/// The length of the `12`, `0.25` or `1.2.3` that `text` starts with.
static size_t numberPrefix(StringRef text) {
  size_t length = text.take_while(llvm::isDigit).size();
  while (length + 1 < text.size() && text[length] == '.' &&
         llvm::isDigit(text[length + 1]))
    length += 1 + text.substr(length + 1).take_while(llvm::isDigit).size();
  return length;
}

static bool isString(const Word &word) {
  return word.kind == Word::Kind::Value &&
         word.conversion.kind() == ValueKind::String;
}

static std::string_view spellingOf(const Word &word, const PrintedLine &line) {
  return line.text.substr(word.begin, word.end - word.begin);
}

/// Splits a path into its struct's and the field's name.
static std::pair<StringRef, StringRef> splitPath(StringRef path) {
  path.consume_back("._");
  size_t dot = path.rfind('.');
  if (dot == StringRef::npos)
    return {"", path};
  return {path.take_front(dot), path.drop_front(dot + 1)};
}

/// The string of the same nested struct that is nearest to `address`.
static std::string_view ownName(const Word &address, const PrintedLine &line) {
  StringRef parent = splitPath(address.path).first;
  if (parent.empty())
    return {};
  // A list's elements have one path, so look no further than a fragment goes.
  constexpr ptrdiff_t reach = 8;
  ptrdiff_t here = &address - line.words.data();
  for (ptrdiff_t distance = 1; distance <= reach; ++distance) {
    for (ptrdiff_t index : {here + distance, here - distance}) {
      if (index < 0 || index >= std::ssize(line.words))
        continue;
      const Word &word = line.words[index];
      if (isString(word) && !word.varies && word.begin != word.end &&
          splitPath(word.path).first == parent)
        return spellingOf(word, line);
    }
  }
  return {};
}

RunBuilder::RunBuilder(const Options &options)
    : options(options), wrappers(options.dialects.readerOptions().wrappers),
      printer({.onLine = [this](const PrintedLine &line) { addLines(line); }}) {
}

bool RunBuilder::add(const Record &record) {
  contexts.clear();
  printedCount = 0;
  noteContexts(record, {});
  if (llvm::none_of(contexts, [](const Context &c) { return c.isChosen; })) {
    relation = Relation::Later;
    return true;
  }
  scratch.clear();
  return printer.print(record, scratch);
}

void RunBuilder::noteContexts(const Record &record, Context context) {
  if (!context.isChosen && options.filter.accepts(*record.info)) {
    context.isChosen = record.info->dialect || options.text != TextChecks::Skip;
    context.ordinal = ++chosenCount;
  }
  if (auto subject = readName(record.value(), record.info->meaning.subject))
    context.subject = std::move(*subject);
  if (!record.info->isBlock())
    contexts.push_back(context);
  forEachPart(record, [&](const Record &part) { noteContexts(part, context); });
}

void RunBuilder::addString(std::string_view text, bool numbersVary,
                           LinePattern &line) const {
  for (size_t index = 0; index < text.size();) {
    std::string_view rest = text.substr(index);
    size_t length = 0;
    for (const std::string &wildcard : options.wildcards)
      if (rest.starts_with(wildcard))
        length = std::max(length, wildcard.size());
    StringRef word = StringRef(rest).take_while(
        [](char byte) { return llvm::isAlnum(byte) || byte == '_'; });
    if (length != 0) {
      addVarying(Breadth::Anything, line);
    } else if (looksLikeAddress(word, text.substr(0, index))) {
      length = word.size();
      addAddress(word, line);
    } else if (numbersVary && llvm::isDigit(rest.front())) {
      length = numberPrefix(rest);
      addVarying(Breadth::Decimal, line);
    } else {
      length = std::max<size_t>(word.size(), 1);
      addLiteral(rest.substr(0, length), line);
    }
    index += length;
  }
}

void RunBuilder::addValue(const PrintedLine &printed, const Word &word,
                          const Context &context, LinePattern &line) const {
  std::string_view spelling = spellingOf(word, printed);
  Conversion conversion = word.conversion;
  bool isText = isString(word) || conversion.kind() == ValueKind::Bool;
  if (word.kind == Word::Kind::ExtraValue) {
    isText = !at<ExtraPair>(word.value).number;
    conversion.letter = 'f';
  }

  if (isText && !word.varies)
    return addString(spelling, false, line);
  if (isText) {
    bool isOneWord = spelling.find_first_of(" \t") == std::string_view::npos;
    return addVarying(isOneWord ? Breadth::Word : Breadth::Anything, line);
  }
  if (conversion.kind() != ValueKind::Hex) {
    line.pieces.push_back({word.varies ? Kind::Varying : Kind::Number,
                           std::string(spelling),
                           breadthOf(spelling, conversion)});
    return;
  }
  if (!hasOnly(spelling, "0123456789abcdefABCDEFxX"))
    return addLiteral(spelling, line);

  addAddress(spelling, line);
  Piece &address = line.pieces.back();
  // Windows spells `%p` in capitals, with no `0x`.
  address.upperCase |=
      conversion.letter == 'X' ||
      (conversion.letter == 'p' && !spelling.starts_with("0x"));
  std::string_view name = ownName(word, printed);
  address.identity = {.role = splitPath(word.path).second,
                      .path = word.path,
                      .owner =
                          name.empty() ? context.subject : std::string(name),
                      .hasOwnName = !name.empty(),
                      .conversion = conversion,
                      .values = {at<uint64_t>(word.value)}};
}

void RunBuilder::addText(const Text &text, const Context &context,
                         LinePattern line) {
  std::vector<Wrapping> wrappings = findWrappings(wrappers, text.text);
  std::string_view own =
      text.text.substr(wrappings.empty() ? 0 : wrappings.back().end);
  line.indent = std::min(own.find_first_not_of(' '), own.size());
  line.endsLine &= !text.partial;
  line.opensWithValue =
      line.indent < own.size() && llvm::isDigit(own[line.indent]);
  addString(own, options.text == TextChecks::Words, line);
  if (finish(std::move(line), context) && text.partial)
    relation = Relation::SameLine;
}

namespace {
/// The blanks between two words.
class Gap {
public:
  void addBlanks(size_t count) { blanks += count; }
  void addPadding(Optional<uint32_t> count) {
    if (count)
      padding = padding.valueOr(0) + *count;
  }

  void moveTo(LinePattern &line) {
    if (line.pieces.empty() && !padding)
      line.indent = blanks;
    if (blanks > padding.valueOr(0))
      addSpacing(Kind::Blank, line);
    else if (padding)
      addSpacing(Kind::Padding, line);
    *this = {};
  }

private:
  size_t blanks = 0;
  Optional<uint32_t> padding;
};
} // namespace

void RunBuilder::addWords(const PrintedLine &printed, const Context &context,
                          const LinePattern &empty) {
  LinePattern line = empty;
  Gap gap;
  size_t done = 0;
  for (const Word &word : printed.words) {
    gap.addBlanks(word.begin - std::exchange(done, word.end));
    gap.addPadding(word.padBefore);
    if (word.kind == Word::Kind::LineBreak) {
      gap.moveTo(line);
      finish(std::exchange(line, empty), context);
    } else if (word.begin != word.end || word.varies) {
      gap.moveTo(line);
      if (llvm::all_of(line.pieces, isSpacing))
        line.opensWithValue = word.kind != Word::Kind::Literal;
      if (word.kind == Word::Kind::Literal)
        addLiteral(spellingOf(word, printed), line);
      else
        addValue(printed, word, context, line);
    }
    gap.addPadding(word.padAfter);
  }
  gap.addBlanks(printed.text.size() - done);
  gap.moveTo(line);
  finish(std::move(line), context);
}

/// Whether FileCheck's `$` matches just before the record's line end.
static bool hasUsualEnd(const Record &record) {
  const Layout *layout = record.meta().layout;
  return !layout || layout->end.empty() || layout->end == "\n" ||
         layout->end == "\r\n";
}

void RunBuilder::addLines(const PrintedLine &printed) {
  const Context &context = contexts[printedCount++];
  LinePattern empty{.record = printed.record.info,
                    .endsLine = hasUsualEnd(printed.record)};
  if (!context.isChosen)
    relation = Relation::Later;
  else if (const Text *text = printed.record.as<Text>())
    addText(*text, context, empty);
  else
    addWords(printed, context, empty);
}

/// Whether the piece cannot match the empty rest of the line before.
static bool needsText(const Piece &piece) {
  return !isSpacing(piece) &&
         (piece.kind != Kind::Varying || piece.breadth < Breadth::Word);
}

bool RunBuilder::finish(LinePattern line, const Context &context) {
  if (llvm::none_of(line.pieces, needsText)) {
    relation = Relation::Later;
    return false;
  }
  if (isSpacing(line.pieces.front()))
    line.pieces.erase(line.pieces.begin());
  // Editors and wrappers drop the blanks that end a line.
  if (isSpacing(line.pieces.back()))
    line.pieces.back().kind = Kind::Padding;
  line.relation = relation;
  line.opensRecord = context.ordinal != lastOrdinal;
  lastOrdinal = context.ordinal;
  relation = line.endsLine ? Relation::NextLine : Relation::Later;
  lines.push_back(std::move(line));
  return true;
}

} // namespace tracegen
