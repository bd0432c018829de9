// What generated C++ emitters are made of. C++17, with no heap.

#ifndef TRACEGEN_EMITTER_H
#define TRACEGEN_EMITTER_H

#include "tracegen/Sink.h"
#include "tracegen/Values.h"
#include "tracegen/WriteNumber.h"

/// Generated emitters check this.
#define TRACEGEN_EMITTER_VERSION 1

/// The longest line, with its line end, that is built on the stack. Only lines
/// over 2 KiB take that much stack.
#ifndef TRACEGEN_MAX_LINE
#define TRACEGEN_MAX_LINE 65536
#endif

namespace tracegen {

/// Builds a line in memory that goes on for `slack` bytes past `limit`. Once
/// the line reaches the limit, the rest is dropped.
///
/// It is passed and returned by value, which keeps it in registers.
template <PrintfStyle Style>
class LineWriter {
public:
  static constexpr size_t slack = detail::anyNumberLength;

  LineWriter(char *start, char *end) : cursor(start), limit(end) {}

  bool isFull() const { return cursor >= limit; }
  char *position() const { return cursor; }

  template <size_t Size>
  TRACEGEN_FOLD void literal(const char (&bytes)[Size]) {
    if constexpr (Size > slack) {
      text({bytes, Size - 1});
    } else if (!TRACEGEN_UNLIKELY(isFull())) {
      std::memcpy(cursor, bytes, Size - 1);
      cursor += Size - 1;
    }
  }

  TRACEGEN_FOLD void text(std::string_view bytes) {
    if (TRACEGEN_UNLIKELY(limit - cursor <=
                          static_cast<ptrdiff_t>(bytes.size()))) {
      cursor = limit;
    } else if (!bytes.empty()) {
      std::memcpy(cursor, bytes.data(), bytes.size());
      cursor += bytes.size();
    }
  }

  /// `%.Ns`.
  void text(std::string_view bytes, int16_t precision) {
    text(truncateToPrecision(bytes, {'s', 0, 0, precision, Style}));
  }

  template <char Letter, int16_t Precision = -1, int16_t Width = 0,
            uint8_t Flags = 0, uint8_t Digits = 0, typename T>
  TRACEGEN_FOLD void number(T value) {
    if (!TRACEGEN_UNLIKELY(isFull()))
      cursor = write<Letter, Precision, Width, Flags, Digits>(cursor, value);
  }

  TRACEGEN_FOLD void indent(int64_t levels, int blanks) {
    for (; blanks > 0; --blanks)
      cursor = pad(cursor, cursor, limit, levels, true);
  }

  /// Pads what has been written since `start` to `width`.
  TRACEGEN_FOLD void alignLeft(char *start, int64_t width) {
    cursor = pad(start, cursor, limit, width, true);
  }
  TRACEGEN_FOLD void alignRight(char *start, int64_t width) {
    cursor = pad(start, cursor, limit, width, false);
  }

private:
  /// One copy for each conversion keeps a line of 60 numbers small.
  template <char Letter, int16_t Precision, int16_t Width, uint8_t Flags,
            uint8_t Digits, typename T>
  [[gnu::noinline]] static char *write(char *out, T value) {
    return writeNumber(out, {Letter, Flags, Width, Precision, Style, Digits},
                       value);
  }

  static char *pad(char *start, char *end, char *limit, int64_t width,
                   bool left) {
    if (end >= limit)
      return end;
    auto size = static_cast<size_t>(end - start);
    auto used = static_cast<int64_t>(displayWidth({start, size}, Style));
    if (used >= width)
      return end;
    if (width - used >= limit - end)
      return limit;
    auto blanks = static_cast<size_t>(width - used);
    if (!left)
      std::memmove(start + blanks, start, size);
    std::memset(left ? end : start, ' ', blanks);
    return end + blanks;
  }

  char *cursor;
  char *limit;
};

namespace detail {

template <size_t Capacity, typename Writer, typename Line>
[[gnu::noinline]] EmitResult emitFromStack(Sink &sink, const Line &line) {
  char text[Capacity + 1 + Writer::slack];
  Writer out = writeText(Writer(text, text + Capacity + 1), line);
  if (!out.isFull())
    return sink.write({text, static_cast<size_t>(out.position() - text)});
  if constexpr (Capacity < TRACEGEN_MAX_LINE)
    return emitFromStack<TRACEGEN_MAX_LINE, Writer>(sink, line);
  else
    return EmitResult::LineTooLong;
}

} // namespace detail

/// Gives the sink, in one piece, what the `writeText` of the line's own
/// namespace writes.
template <typename Writer, typename Line>
[[gnu::noinline]] EmitResult emitLine(Sink &sink, const Line &line) {
  if (size_t room = sink.roomSize(); room > Writer::slack) {
    Writer out = writeText(
        Writer(sink.room(), sink.room() + (room - Writer::slack)), line);
    if (!out.isFull()) {
      sink.commit(out.position());
      return EmitResult::Ok;
    }
  }
  constexpr size_t usualCapacity = std::min<size_t>(2048, TRACEGEN_MAX_LINE);
  return detail::emitFromStack<usualCapacity, Writer>(sink, line);
}

} // namespace tracegen

#endif // TRACEGEN_EMITTER_H
