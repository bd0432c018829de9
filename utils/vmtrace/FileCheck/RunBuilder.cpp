#include "FileCheck/RunBuilder.h"

#include "Analysis/Wrapping.h"
#include "Records/Sketch.h"

#include "tracegen/Event.h"

#include "llvm/ADT/StringExtras.h"

#include <utility>

namespace tracegen {

using llvm::StringRef;

static bool isString(const Word &word) {
  return word.kind == Word::Kind::Value &&
         word.conversion.kind() == ValueKind::String;
}

static std::string_view spellingOf(const Word &word, const PrintedLine &line) {
  return line.text.substr(word.begin, word.end - word.begin);
}

/// Splits a path into its struct's and the field's name.
static std::pair<StringRef, StringRef> splitPath(StringRef path) {
  path = plainPath(path);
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

RunBuilder::RunBuilder(const Options &options, Dictionary &dictionary,
                       Transcript *transcript)
    : options(options), dictionary(dictionary), transcript(transcript),
      wrappers(options.dialects.readerOptions().wrappers),
      printer({.onLine = [this](const PrintedLine &line) { addLines(line); }}),
      pieces(dictionary, options.wildcards) {}

bool RunBuilder::add(const Record &record, Chooser isChosen) {
  contexts.clear();
  printedCount = 0;
  noteContexts(record, isChosen, {});
  scratch.clear();
  return printer.print(record, scratch);
}

Run RunBuilder::take() {
  run.end = gap;
  run.endsInLineEnd = start == Start::Line;
  return std::move(run);
}

void RunBuilder::noteContexts(const Record &record, Chooser isChosen,
                              Context context) {
  if (!context.chosen && isChosen(record) &&
      (record.info->dialect || options.text != TextChecks::Skip)) {
    context.chosen = record.info;
    context.ordinal = ++chosenCount;
  }
  if (context.chosen)
    if (auto subject = readName(record.value(), record.info->meaning.subject))
      context.subject = dictionary.add(*subject);
  context.place.records.push_back(record.info);
  if (!record.info->isBlock())
    contexts.push_back(context);
  for (const Member &member : record.info->members) {
    Context inner = context;
    inner.place.route.append(member.field->name).append(".");
    forEachPart(record, member, [&](const Record &part) {
      noteContexts(part, isChosen, inner);
    });
  }
}

void RunBuilder::addValue(const PrintedLine &printed, const Word &word,
                          const Context &context) {
  std::string_view spelling = spellingOf(word, printed);
  Conversion conversion = word.conversion;
  bool isText = isString(word) || conversion.kind() == ValueKind::Bool;
  if (word.kind == Word::Kind::ExtraValue) {
    isText = !at<ExtraPair>(word.value).number;
    conversion.letter = 'f';
  }

  bool isNamed = options.varying.contains(context.place, word.path);
  if (isText && !word.varies && !isNamed)
    return pieces.addString(spelling, false);
  if (isText) {
    bool isOneWord = spelling.find_first_of(" \t") == std::string_view::npos;
    return pieces.addVarying(isOneWord && !isNamed ? Breadth::Word
                                                   : Breadth::Anything);
  }
  if (conversion.kind() != ValueKind::Hex)
    return pieces.addNumber(spelling, conversion, word.varies || isNamed);

  std::string_view name = ownName(word, printed);
  pieces.addAddress(
      spelling,
      {.value = isNamed ? 0 : at<uint64_t>(word.value),
       .conversion = conversion,
       .path = dictionary.add(word.path),
       .role = dictionary.add(splitPath(word.path).second),
       .owner = name.empty() ? context.subject : dictionary.add(name),
       .hasOwnName = !name.empty(),
       // Windows spells `%p` in capitals, with no `0x`.
       .upperCase = conversion.letter == 'X' ||
                    (conversion.letter == 'p' && !spelling.starts_with("0x"))});
}

void RunBuilder::addText(std::string_view text, std::string_view end,
                         const Context &context) {
  std::vector<Wrapping> wrappings = findWrappings(wrappers, text);
  size_t prefix = wrappings.empty() ? 0 : wrappings.back().end;
  skip(text.substr(0, prefix));
  std::string_view own = text.substr(prefix);
  pieces.addString(own, options.text == TextChecks::Words);
  finish(own, end, context);
}

namespace {
/// The blanks between two words.
class Blanks {
public:
  void addPadding(Optional<uint32_t> count) {
    if (count)
      padding = padding.valueOr(0) + *count;
  }

  /// `text` is what the log has there.
  void moveTo(std::string_view text, LineBuilder &line) {
    if (text.find_first_not_of(" \t") != std::string_view::npos)
      line.addLiteral(text);
    else if (text.size() > padding.valueOr(0))
      line.addSpacing(Spacing::Blank);
    else if (padding)
      line.addSpacing(Spacing::Padding);
    padding = {};
  }

private:
  Optional<uint32_t> padding;
};
} // namespace

void RunBuilder::addWords(const PrintedLine &printed, std::string_view end,
                          const Context &context) {
  Blanks blanks;
  size_t lineBegin = 0, done = 0;
  auto upTo = [&](size_t from, size_t to) {
    return printed.text.substr(from, to - from);
  };
  for (const Word &word : printed.words) {
    blanks.addPadding(word.padBefore);
    if (word.begin != word.end || word.varies ||
        (word.kind == Word::Kind::Value &&
         options.varying.contains(context.place, word.path))) {
      blanks.moveTo(upTo(std::exchange(done, word.end), word.begin), pieces);
      if (word.kind == Word::Kind::LineBreak)
        finish(upTo(std::exchange(lineBegin, word.end), word.begin),
               spellingOf(word, printed), context);
      else if (word.kind == Word::Kind::Literal)
        pieces.addLiteral(spellingOf(word, printed));
      else
        addValue(printed, word, context);
    }
    blanks.addPadding(word.padAfter);
  }
  blanks.moveTo(printed.text.substr(done), pieces);
  finish(printed.text.substr(lineBegin), end, context);
}

void RunBuilder::addLines(const PrintedLine &printed) {
  const Context &context = contexts[printedCount++];
  const Text *text = printed.record.as<Text>();
  static constexpr Layout usual;
  const Layout *own = printed.record.meta().layout;
  const Layout &layout = own ? *own : usual;
  std::string_view end = text && text->partial ? "" : layout.end;
  if (transcript)
    transcript->add(printed, context.chosen, context.ordinal,
                    start > Start::Indented || !layout.prefix.empty());

  skip(layout.prefix);
  if (!context.chosen) {
    skip(printed.text);
    skip(end);
  } else if (text) {
    addText(text->text, end, context);
  } else {
    addWords(printed, end, context);
  }
}

static Start startAfter(char byte, Start start) {
  if (byte == '\n')
    return Start::Line;
  if (byte == ' ' || byte == '\t')
    return start <= Start::Indented ? Start::Indented : Start::Word;
  return llvm::isAlnum(byte) || byte == '_' ? Start::Anywhere : Start::Word;
}

void RunBuilder::skip(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    if (text.starts_with("\r\n"))
      continue;
    char byte = text.front();
    if (byte == '\n') {
      ++gap.lineEnds;
      ++lineNumber;
      run.emptyLines += start == Start::Line;
    } else if (byte != ' ' && byte != '\t') {
      gap.hasText = true;
      // FileCheck counts a carriage return as a line.
      hasSkippedReturn |= byte == '\r';
    }
    start = startAfter(byte, start);
  }
}

Relation RunBuilder::relationToLast() const {
  if (run.lines.empty() || hasSkippedReturn)
    return Relation::Later;
  if (gap.lineEnds == 1 && run.lines.back().endsLine)
    return Relation::NextLine;
  return gap.lineEnds == 0 && !gap.hasText ? Relation::SameLine
                                           : Relation::Later;
}

void RunBuilder::finish(std::string_view text, std::string_view end,
                        const Context &context) {
  // Colour codes, or a lone carriage return, may follow the text.
  StringRef trailer = StringRef(end).take_front(end.find('\n'));
  bool endsLine = trailer.size() != end.size();
  if (endsLine)
    trailer.consume_back("\r");
  pieces.addLiteral(trailer);

  LinePattern line{.record = context.place.records.back(),
                   .chosen = context.chosen,
                   .number = lineNumber,
                   .gap = gap,
                   .relation = relationToLast(),
                   .start = start,
                   .opensRecord = context.ordinal != lastOrdinal,
                   .endsLine = endsLine};
  if (!pieces.moveTo(line)) {
    skip(text);
    run.skipsLines |= start > Start::Indented;
    return skip(end);
  }

  Piece &first = line.pieces.front();
  if (first.before == Spacing::Blank)
    line.indent = std::min(text.find_first_not_of(' '), text.size());
  if (first.before != Spacing::None)
    line.start = std::max(line.start, Start::Indented);
  if (first.kind == Piece::Kind::Varying && line.start == Start::Word)
    line.start = Start::Anywhere;
  first.before = Spacing::None;
  run.lines.push_back(std::move(line));

  lastOrdinal = context.ordinal;
  gap = {};
  hasSkippedReturn = false;
  start = Start::Anywhere;
  skip(end.substr(trailer.size()));
}

} // namespace tracegen
