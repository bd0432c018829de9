#include "tracegen/Reader.h"

#include "Read/BlockBuilder.h"
#include "Read/Interruption.h"
#include "Read/Splice.h"
#include "tracegen/Printer.h"

namespace tracegen {

class Reader::Impl {
public:
  template <typename Input>
  Impl(Input &from, ReaderOptions readerOptions)
      : options(std::move(readerOptions)), input(from),
        recognizer(options, input, arena), blockMap(options.dialects),
        builder(arena, options.versions), splice(input, recognizer) {}

  const Record *next() {
    if (!otherOutput.empty()) [[unlikely]] {
      if (otherOutputYielded < otherOutput.size())
        return &otherOutput[otherOutputYielded++];
      otherOutput.clear();
      otherOutputYielded = 0;
    }
    if (matchIsPending) {
      matchIsPending = false;
      return takeMatch();
    }
    arena.reset();
    input.release();
    matchIsPiece = false;
    RawLine line;
    if (!input.peek(line))
      return nullptr;
    if (line.goesOn || inLongLine) [[unlikely]] {
      if (!inLongLine)
        refuse(Refusal::TooLong);
      inLongLine = line.goesOn;
      return takeText(line);
    }
    uint64_t extensions = input.extensionCount();
    if (!(interruption ? recognizePiece(line)
                       : recognizer.recognize(line, match)))
      return options.joinsBlocks && input.extensionCount() != extensions
                 ? takeSplitRecord(line)
                 : takeRefusedText(line);
    if (match.start == 0)
      return takeMatch();
    matchIsPending = true;
    return takeTextBeforeMatch(line);
  }

  void restart(std::string_view buffer) {
    input = LineInput(buffer);
    resume({});
  }

  void restart(Source &source, const Checkpoint &checkpoint) {
    input.restart(source, checkpoint);
    resume(checkpoint);
  }

  bool getCheckpoint(Checkpoint &checkpoint) const {
    if (matchIsPending || otherOutputYielded < otherOutput.size())
      return false;
    input.note(checkpoint);
    interruption.note(checkpoint);
    checkpoint.line = lineNumber;
    checkpoint.input.inLongLine = inLongLine;
    return true;
  }

  uint64_t lineCount() const { return lineNumber - 1; }

private:
  void resume(const Checkpoint &checkpoint) {
    lineNumber = checkpoint.line;
    inLongLine = checkpoint.input.inLongLine;
    matchIsPending = false;
    interruption = {checkpoint, blockMap};
    otherOutput.clear();
    otherOutputYielded = 0;
  }

  const Record *yield(const RecordInfo &info, const void *data, uint64_t line) {
    record = {&info, data, line};
    return &record;
  }

  void refuse(Refusal refusal) const {
    if (options.onRefusal)
      options.onRefusal(refusal, lineNumber);
  }

  const Record *takeText(const RawLine &line) {
    input.skip(line.size());
    text = {.text = line.text, .partial = line.goesOn};
    if (line.goesOn)
      return yield(Text::_info(), &text, lineNumber);
    text._meta.layout = layoutForEnd(line.end, arena);
    return yield(Text::_info(), &text,
                 std::exchange(lineNumber, lineNumber + line.lineCount));
  }

  const Record *takeRefusedText(const RawLine &line) {
    if (std::optional<Refusal> refusal = recognizer.refusal())
      refuse(*refusal);
    return takeText(line);
  }

  const Record *takeTextBeforeMatch(const RawLine &line) {
    text = {.text = line.text.substr(0, match.start), .partial = true};
    return yield(Text::_info(), &text, lineNumber);
  }

  void passMatch() {
    input.skip(match.bytes);
    lineNumber += match.lines;
  }

  const Position::Move *opening() {
    return blockMap.opening(*match.info, at<Meta>(match.data).versions);
  }

  /// Yields the matched line, or the block that it opens.
  const Record *takeMatch() {
    uint64_t firstLine = lineNumber;
    passMatch();
    const Position::Move *first = opening();
    if (!first)
      return yield(*match.info, match.data, firstLine);
    const RecordInfo &block = *first->to->path.front().block;
    builder.start(*first, match, recognizer.marginBefore(match));
    // A block that is a piece of the interrupted one leaves that open.
    if (!matchIsPiece)
      interruption = {};
    readBlock(first->to);
    return yield(block, builder.finish(), firstLine);
  }

  void readBlock(Position *position) {
    while (position) {
      if (builder.size() >= maxBlockBytes)
        return refuse(Refusal::BlockTooLong);
      if (Position *next = continueBlock(*position)) {
        position = next;
        if (interruption &&
            !interruption.follow(interruption.movesTo(*match.info), match,
                                 blockMap))
          interruption = {};
      } else if (options.joinsBlocks) {
        position = passOtherOutput({*position, builder.setting()});
      } else {
        if (!interruption)
          interruption = {*position, builder.setting()};
        return;
      }
    }
  }

  /// Adds the matched line to the open block, and returns its place.
  Position *addToBlock(Span<Position::Move> moves) {
    for (const Position::Move &move : moves) {
      if (builder.add(move, match)) {
        passMatch();
        return move.to;
      }
    }
    return nullptr;
  }

  /// Adds the next line to the open block, and returns its place; or returns
  /// null and leaves the line to be read again.
  Position *continueBlock(Position &position) {
    blockMap.explore(position);
    RawLine line;
    if (position.moves.empty() || !input.peek(line) || line.goesOn ||
        !recognizer.recognizeInBlock(line, *position.expected,
                                     builder.setting(), match))
      return nullptr;
    return addToBlock(position.moves[match.choice]);
  }

  void keepForLater(const Record *other) {
    size_t size = other->info->type->size;
    otherOutput.push_back({other->info,
                           std::memcpy(arena.allocate(size), other->data, size),
                           other->line});
  }

  /// Whether the line starts a split record that the block should give way to.
  bool endsWait(const Interruption &gap, const RawLine &line) {
    // The block's own first line may point into `splice`.
    Splice trial(input, recognizer);
    return trial.find(line) && trial.recognize(match) &&
           (gap.blockIsComplete() || opening());
  }

  /// Sets lines aside until the open block goes on, and returns its place
  /// then; or returns null if it does not.
  Position *passOtherOutput(Interruption gap) {
    for (RawLine line; gap && builder.size() < maxBlockBytes &&
                       input.peek(line) && !line.goesOn;
         gap.pass()) {
      Span<Position::Move> moves;
      uint64_t extensions = input.extensionCount();
      if (!gap.recognize(line, recognizer, match, moves)) {
        if (std::optional<Refusal> refusal = recognizer.refusal())
          refuse(*refusal);
        else if (input.extensionCount() != extensions && endsWait(gap, line))
          break;
        builder.skip({.bytes = line.size(), .lines = line.lineCount});
        keepForLater(takeText(line));
        continue;
      }
      if (moves.empty() && opening())
        break;
      if (match.start != 0)
        keepForLater(takeTextBeforeMatch(line));
      if (Position *position = addToBlock(moves))
        return position;
      if (match.info->inBlockOnly || opening()) {
        // The block's versions lack it. Read the line afresh.
        otherOutput.resize(otherOutput.size() - (match.start != 0));
        break;
      }
      builder.skip(match);
      keepForLater(yield(*match.info, match.data, lineNumber));
      passMatch();
    }
    return nullptr;
  }

  /// The line starts like a record of several lines, so other output may stand
  /// among them.
  const Record *takeSplitRecord(const RawLine &first) {
    if (recognizer.refusal())
      return takeRefusedText(first);
    if (!splice.find(first))
      return takeText(first);
    uint64_t firstLine = lineNumber;
    lineNumber += splice.linesBeforeGap();
    splice.readGap([&] {
      for (RawLine line; input.peek(line);) {
        if (!recognizer.recognize(line, match) || match.start != 0 ||
            opening()) {
          keepForLater(takeText(line));
          continue;
        }
        keepForLater(yield(*match.info, match.data, lineNumber));
        passMatch();
      }
    });
    lineNumber = firstLine;
    splice.recognize(match);
    return takeMatch();
  }

  /// Finds the top-level record that the line is, or the line of an
  /// interrupted block.
  bool recognizePiece(const RawLine &line) {
    Span<Position::Move> moves;
    bool isRecord = interruption.recognizePiece(line, recognizer, match, moves);
    matchIsPiece = interruption.follow(moves, match, blockMap);
    if (!matchIsPiece)
      interruption.pass();
    if (isRecord && match.info->inBlockOnly && !(matchIsPiece && printsAlone()))
      return recognizer.recognize(line, match);
    return isRecord;
  }

  /// Out of its block, a line may not show which of its `{if}` groups it has.
  bool printsAlone() {
    RawLine line;
    printed.clear();
    return (printer.print({match.info, match.data}, printed) &&
            input.peek(line) &&
            printed.view() == std::string_view(line.text.data(), match.bytes));
  }

  ReaderOptions options;
  Arena arena;
  LineInput input;
  Recognizer recognizer;
  BlockMap blockMap;
  BlockBuilder builder;
  Splice splice;

  uint64_t lineNumber = 1;
  bool inLongLine = false;
  Match match;
  /// The Text before `match` has been yielded, and `match` has not.
  bool matchIsPending = false;
  Text text;
  Record record;

  /// Without `joinsBlocks`: the block that may still go on, in pieces.
  Interruption interruption;
  bool matchIsPiece = false;
  Printer printer;
  Buffer printed;

  /// With it: what stood among the lines of the last block.
  std::vector<Record> otherOutput;
  size_t otherOutputYielded = 0;
};

Reader::Reader(std::string_view buffer, ReaderOptions options)
    : impl(std::make_unique<Impl>(buffer, std::move(options))) {}
Reader::Reader(Source &source, ReaderOptions options)
    : impl(std::make_unique<Impl>(source, std::move(options))) {}
Reader::~Reader() = default;

const Record *Reader::next() { return impl->next(); }
void Reader::restart(std::string_view buffer) { impl->restart(buffer); }
void Reader::restart(Source &source, const Checkpoint &checkpoint) {
  impl->restart(source, checkpoint);
}
bool Reader::getCheckpoint(Checkpoint &checkpoint) const {
  return impl->getCheckpoint(checkpoint);
}
uint64_t Reader::lineCount() const { return impl->lineCount(); }

} // namespace tracegen
