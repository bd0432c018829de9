// Splits a buffer or a stream into lines.

#ifndef TRACEGEN_LIB_INPUT_LINEINPUT_H
#define TRACEGEN_LIB_INPUT_LINEINPUT_H

#include "Support/Blanks.h"
#include "Support/WideSearch.h"
#include "tracegen/Reader.h"
#include "tracegen/detail/Checkpoint.h"

namespace tracegen {

/// One line, or several with the line ends between them.
struct RawLine {
  std::string_view text;
  /// Any carriage returns, and the line feed if there is one.
  std::string_view end;
  /// `text` is a piece of a line that is longer than maxLineBytes.
  bool goesOn = false;
  /// See Note [Slack].
  bool hasSlack = false;
  /// `text` is known to be ASCII, with no carriage return.
  bool isPlain = false;
  /// How far it moves the line number. A lone carriage return does so only in a
  /// log that has no line feeds.
  uint8_t lineCount = 1;

  size_t size() const { return text.size() + end.size(); }
};

/// A line ends at a line feed. It ends at a lone carriage return too, if the
/// line before it did, or if no line feed is in reach.
///
/// What it has returned stays where it is until `release`, so that a block's
/// strings can point into the input.
class LineInput {
public:
  explicit LineInput(std::string_view buffer)
      : cursor(buffer.data()), filled(cursor + buffer.size()),
        readable(filled) {}
  explicit LineInput(Source &source) : source(&source) {}

  /// Keeps its memory.
  void restart(Source &next, const Checkpoint &checkpoint);
  void note(Checkpoint &checkpoint) const {
    checkpoint.offset = offsetOfFilled - static_cast<uint64_t>(filled - cursor);
    checkpoint.input = {lastSkipped == nothing, lastSkipped == '\r',
                        countsCarriageReturns};
  }

  /// Gets the next line without passing it. Returns false at the input's end.
  bool peek(RawLine &line) {
    const char *limit =
        cursor + std::min<size_t>(filled - cursor, maxLineBytes);
    const char *stop = withBestSearch(
        /*hasSlack=*/true, // This search needs none.
        []<typename Search>(Search, const char *p, const char *end) {
          return Search::findEndOfPlainText(p, end);
        },
        cursor, limit);
    const char *newline = stop + (stop != limit && *stop == '\r');
    if (newline == limit || *newline != '\n') [[unlikely]]
      return peekAnyLine(line);
    line = split(stop, newline + 1);
    line.isPlain = true;
    return true;
  }

  /// Gets the next `passed` bytes and the line after them, if there is one and
  /// the whole is not too long. The text may move; the old copy stays.
  bool peekPast(size_t passed, bool endsAtCarriageReturn, RawLine &lines) {
    ++extensions;
    return peekThrough(passed, endsAtCarriageReturn, lines) && !lines.goesOn;
  }

  /// How often a record has asked for a further line.
  uint64_t extensionCount() const { return extensions; }

  void skip(size_t bytes) {
    cursor += bytes;
    lastSkipped = static_cast<unsigned char>(cursor[-1]);
  }

  /// Allows the memory of the lines that were skipped to be used again.
  void release() {
    if (!retired.empty()) [[unlikely]] {
      spare = std::move(retired.back());
      retired.clear();
    }
  }

private:
  struct Chunk {
    std::unique_ptr<char[]> bytes;
    size_t capacity = 0;
  };

  RawLine split(const char *end, const char *next) const {
    return {between(cursor, end), between(end, next), /*goesOn=*/false,
            static_cast<size_t>(readable - end) >= lineSlack};
  }

  bool peekAnyLine(RawLine &line);
  bool peekThrough(size_t passed, bool endsAtCarriageReturn, RawLine &line);
  RawLine lineUpTo(size_t passed, const char *stop) const;
  bool readMore();

  /// Null for a buffer, and once the input has ended.
  Source *source = nullptr;
  const char *cursor = nullptr;
  const char *filled = nullptr;
  /// In a chunk, line feeds follow `filled` to give its last line slack.
  const char *readable = nullptr;
  static constexpr int nothing = -1;
  int lastSkipped = nothing;
  bool countsCarriageReturns = false;
  uint64_t extensions = 0;
  uint64_t offsetOfFilled = 0;
  Chunk chunk;
  Chunk spare;
  std::vector<Chunk> retired;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_INPUT_LINEINPUT_H
