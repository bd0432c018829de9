#include "tracegen/Reader.h"

#include "Read/BlockBuilder.h"

namespace tracegen {

class Reader::Impl {
public:
  template <typename Input>
  Impl(Input &from, ReaderOptions readerOptions)
      : options(std::move(readerOptions)), input(from),
        recognizer(options, input, arena), blockMap(options.dialects),
        builder(arena, options.versions) {}

  const Record *next() {
    if (matchIsPending) {
      matchIsPending = false;
      return takeMatch();
    }
    arena.reset();
    input.release();
    RawLine line;
    if (!input.peek(line))
      return nullptr;
    if (line.goesOn || inLongLine) [[unlikely]] {
      if (!inLongLine)
        refuse(Refusal::TooLong);
      inLongLine = line.goesOn;
      return takeText(line);
    }
    if (!recognizer.recognize(line, match)) {
      if (std::optional<Refusal> refusal = recognizer.refusal())
        refuse(*refusal);
      return takeText(line);
    }
    if (match.start == 0)
      return takeMatch();
    matchIsPending = true;
    text = {.text = line.text.substr(0, match.start), .partial = true};
    return yield(Text::_info(), &text, lineNumber);
  }

  void restart(std::string_view buffer) {
    input = LineInput(buffer);
    lineNumber = 1;
    inLongLine = matchIsPending = false;
  }

private:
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
    return yield(Text::_info(), &text, lineNumber++);
  }

  void passMatch() {
    input.skip(match.bytes);
    lineNumber += match.lines;
  }

  /// Yields the matched line, or the block that it opens.
  const Record *takeMatch() {
    uint64_t firstLine = lineNumber;
    passMatch();
    const Position::Move *opening =
        blockMap.opening(*match.info, at<Meta>(match.data).versions);
    if (!opening)
      return yield(*match.info, match.data, firstLine);
    Position *position = opening->to;
    const RecordInfo &block = *position->path.front().block;
    builder.start(*opening, match);
    while (position && builder.size() < maxBlockBytes)
      position = continueBlock(*position);
    if (position)
      refuse(Refusal::BlockTooLong);
    return yield(block, builder.finish(), firstLine);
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
    for (const Position::Move &move : position.moves[match.choice]) {
      if (builder.add(move, match)) {
        passMatch();
        return move.to;
      }
    }
    return nullptr;
  }

  ReaderOptions options;
  Arena arena;
  LineInput input;
  Recognizer recognizer;
  BlockMap blockMap;
  BlockBuilder builder;

  uint64_t lineNumber = 1;
  bool inLongLine = false;
  Match match;
  /// The Text before `match` has been yielded, and `match` has not.
  bool matchIsPending = false;
  Text text;
  Record record;
};

Reader::Reader(std::string_view buffer, ReaderOptions options)
    : impl(std::make_unique<Impl>(buffer, std::move(options))) {}
Reader::Reader(Source &source, ReaderOptions options)
    : impl(std::make_unique<Impl>(source, std::move(options))) {}
Reader::~Reader() = default;

const Record *Reader::next() { return impl->next(); }
void Reader::restart(std::string_view buffer) { impl->restart(buffer); }

} // namespace tracegen
