// Where an emitter's lines go. C++17, with no heap: emitters include this file.

#ifndef TRACEGEN_SINK_H
#define TRACEGEN_SINK_H

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <string_view>
#include <utility>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace tracegen {

enum class EmitResult {
  Ok,          ///< The line was written, or the sink is off.
  BufferFull,  ///< The buffer holds none of the line.
  LineTooLong, ///< It is over TRACEGEN_MAX_LINE bytes, and none was written.
  WriteFailed, ///< For a stream or a descriptor, `errno` says why.
};

/// Takes whole lines, each in one write. Threads may share a stream, a
/// descriptor or a thread-safe callback, but not a buffer. A sink owns nothing.
class Sink {
public:
  /// Returns whether it took the line, which includes its `\n`.
  using Callback = bool (*)(void *context, std::string_view line);

  /// A sink that is off.
  constexpr Sink() = default;

  /// It cannot be copied, as two copies would overwrite each other's lines in a
  /// buffer.
  Sink(Sink &&other) noexcept { *this = std::move(other); }
  Sink &operator=(Sink &&other) noexcept {
    deliver = std::exchange(other.deliver, nullptr);
    start = std::exchange(other.start, nullptr);
    cursor = std::exchange(other.cursor, nullptr);
    end = std::exchange(other.end, nullptr);
    callback = other.callback;
    context = other.context;
    descriptor = other.descriptor;
    return *this;
  }

  /// The stream's own buffering decides when lines reach the file. A null
  /// stream gives a sink that is off.
  static Sink toFile(FILE *stream) {
    return stream != nullptr ? toCallback(writeFile, stream) : Sink();
  }

#if __has_include(<unistd.h>)
  static Sink toDescriptor(int descriptor) {
    Sink sink;
    sink.descriptor = descriptor;
    sink.deliver = writeDescriptor;
    return sink;
  }
#endif

  /// Appends to `data`, in which the bytes after `text()` are unspecified.
  static Sink toBuffer(char *data, size_t capacity) {
    Sink sink;
    sink.start = sink.cursor = data;
    sink.end = data + capacity;
    sink.deliver = writeBuffer;
    return sink;
  }

  static Sink toCallback(Callback callback, void *context) {
    Sink sink;
    sink.callback = callback;
    sink.context = context;
    sink.deliver = callback != nullptr ? writeCallback : nullptr;
    return sink;
  }

  bool isOn() const { return deliver != nullptr; }

  EmitResult write(std::string_view line) {
    return isOn() ? deliver(*this, line) : EmitResult::Ok;
  }

  /// The lines in a buffer.
  std::string_view text() const {
    return {start, static_cast<size_t>(cursor - start)};
  }

  /// Empties a buffer.
  void clear() { cursor = start; }

  /// A buffer's free part, in which a line may be built and then committed.
  char *room() const { return cursor; }
  size_t roomSize() const { return static_cast<size_t>(end - cursor); }
  void commit(char *lineEnd) { cursor = lineEnd; }

private:
  static bool writeFile(void *stream, std::string_view line) {
    return std::fwrite(line.data(), 1, line.size(),
                       static_cast<FILE *>(stream)) == line.size();
  }

#if __has_include(<unistd.h>)
  static EmitResult writeDescriptor(Sink &sink, std::string_view line) {
    while (!line.empty()) {
      ssize_t written = ::write(sink.descriptor, line.data(), line.size());
      if (written > 0)
        line.remove_prefix(static_cast<size_t>(written));
      else if (written == 0 || errno != EINTR)
        return EmitResult::WriteFailed;
    }
    return EmitResult::Ok;
  }
#endif

  static EmitResult writeBuffer(Sink &sink, std::string_view line) {
    if (line.size() > sink.roomSize())
      return EmitResult::BufferFull;
    sink.cursor += line.copy(sink.cursor, line.size());
    return EmitResult::Ok;
  }

  static EmitResult writeCallback(Sink &sink, std::string_view line) {
    return sink.callback(sink.context, line) ? EmitResult::Ok
                                             : EmitResult::WriteFailed;
  }

  EmitResult (*deliver)(Sink &, std::string_view) = nullptr;
  char *start = nullptr;
  char *cursor = nullptr;
  char *end = nullptr;
  Callback callback = nullptr;
  void *context = nullptr;
  int descriptor = -1;
};

} // namespace tracegen

#endif // TRACEGEN_SINK_H
