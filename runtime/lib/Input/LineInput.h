// Splits a buffer or a stream into lines.

#ifndef TRACEGEN_LIB_INPUT_LINEINPUT_H
#define TRACEGEN_LIB_INPUT_LINEINPUT_H

#include "Support/Blanks.h"
#include "Support/WideSearch.h"
#include "tracegen/Reader.h"

namespace tracegen {

/// One line, or several with the line ends between them.
struct RawLine {
  std::string_view text;
  /// Any carriage returns, and the line feed unless the input stops first.
  std::string_view end;
  /// `text` is a piece of a line that is longer than maxLineBytes.
  bool goesOn = false;
  /// See Note [Slack].
  bool hasSlack = false;

  size_t size() const { return text.size() + end.size(); }
};

/// What it has returned stays where it is until `release`, so that a block's
/// strings can point into the input.
class LineInput {
public:
  explicit LineInput(std::string_view buffer)
      : cursor(buffer.data()), filled(cursor + buffer.size()),
        readable(filled) {}
  explicit LineInput(Source &source) : source(&source) {}

  /// Gets the next line without passing it. Returns false at the input's end.
  bool peek(RawLine &line) {
    size_t reach = std::min<size_t>(filled - cursor, maxLineBytes);
    const char *newline = withBestSearch(
        /*hasSlack=*/true, // This search needs none.
        []<typename Search>(Search, const char *p, const char *end) {
          return Search::findNewline(p, end);
        },
        cursor, cursor + reach);
    if (newline == cursor + reach) [[unlikely]]
      return peekThrough(0, line);
    line = split(cursor, newline, newline + 1);
    return true;
  }

  /// Adds the following line to what `peek` or this returned, if there is one
  /// and the whole is not too long. The text may move; the old copy stays.
  bool extend(RawLine &lines) {
    RawLine longer;
    if (!peekThrough(lines.size(), longer) || longer.goesOn)
      return false;
    lines = longer;
    return true;
  }

  void skip(size_t bytes) { cursor += bytes; }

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

  RawLine split(const char *begin, const char *end, const char *next) const {
    while (end != begin && end[-1] == '\r')
      --end;
    return {between(begin, end), between(end, next), /*goesOn=*/false,
            static_cast<size_t>(readable - end) >= lineSlack};
  }

  bool peekThrough(size_t skipped, RawLine &line);
  bool readMore();

  /// Null for a buffer, and once the input has ended.
  Source *source = nullptr;
  const char *cursor = nullptr;
  const char *filled = nullptr;
  /// In a chunk, line feeds follow `filled` to give its last line slack.
  const char *readable = nullptr;
  Chunk chunk;
  Chunk spare;
  std::vector<Chunk> retired;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_INPUT_LINEINPUT_H
