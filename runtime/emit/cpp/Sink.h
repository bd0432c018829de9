// The sinks, as C++ has them.

#ifndef TRACEGEN_EMIT_CPP_SINK_H
#define TRACEGEN_EMIT_CPP_SINK_H

#include "../c/Pieces.h"
#include "Members.h"

namespace tracegen {

enum class EmitResult {
  Ok = TRACEGEN_OK,
  BufferFull = TRACEGEN_BUFFER_FULL,
  LineTooLong = TRACEGEN_LINE_TOO_LONG,
  WriteFailed = TRACEGEN_WRITE_FAILED,
};

/// Takes each line, or piece of one, in one write. Threads may share a stream,
/// a descriptor or a thread-safe callback. A sink owns nothing.
class Sink {
public:
  /// Returns whether it took the line, which a NUL follows.
  using Callback = bool (*)(void *context, StringView line);

  /// A sink that is off.
  constexpr Sink() = default;

  /// It cannot be copied, as two copies would overwrite each other's lines in a
  /// buffer.
  Sink(Sink &&other) noexcept : state(std::exchange(other.state, {})) {}
  Sink &operator=(Sink &&other) noexcept {
    state = std::exchange(other.state, {});
    return *this;
  }

  static Sink toFile(FILE *stream) { return Sink(tracegen_to_file(stream)); }

#if defined(__unix__) || defined(__APPLE__)
  static Sink toDescriptor(int descriptor) {
    return Sink(tracegen_to_descriptor(descriptor));
  }
#endif

  /// Appends to `data`, in which the bytes after `text()` are unspecified.
  static Sink toBuffer(char *data, size_t capacity) {
    Sink sink;
    sink.state.deliver = tracegen_deliver_to_buffer;
    sink.state.data = data;
    sink.state.capacity = capacity;
    return sink;
  }

  static Sink toCallback(Callback callback, void *context) {
    Sink sink;
    sink.state.deliver = callback ? deliverTo<StringView> : nullptr;
    sink.state.callback = reinterpret_cast<void (*)()>(callback);
    sink.state.context = context;
    return sink;
  }

  /// For a logger that ends lines itself.
  Sink withoutLineEnd() && { return Sink(tracegen_without_line_end(state)); }

  bool isOn() const { return tracegen_is_on(&state); }

  /// Prints a piece that the VM has formatted itself.
  EmitResult write(emit::StringArgument piece) {
    StringView bytes = piece.text();
    return EmitResult(tracegen_write(&state, bytes.data(), bytes.size()));
  }

  /// Ends the line that the pieces so far have made.
  EmitResult endLine() { return EmitResult(tracegen_end_line(&state)); }

  /// The lines in a buffer. As a template, it has a symbol for each StringView.
  template <typename View = StringView>
  View text() const {
    return {state.data, state.size};
  }

  /// Empties a buffer.
  void clear() { state.size = 0; }

  /// For generated code: prints what the value's own `writeText` puts.
  template <typename Value>
  EmitResult print(const Value &value, bool endsLine) {
    return isOn() ? build(put<Value>, &value, endsLine) : EmitResult::Ok;
  }

private:
  friend class LineBuilder;

  explicit Sink(const tracegen_sink &given) : state(given) {}

  template <typename Value>
  static char *put(char *out, char *end, const void *value) {
    return writeText(out, end, *static_cast<const Value *>(value));
  }

  /// A line that fits a buffer is built in it, which saves a copy.
  TRACEGEN_OUTLINED EmitResult build(tracegen_writer writer, const void *value,
                                     bool endsLine) {
    if (state.capacity - state.size > TRACEGEN_SLACK) {
      char *end = state.data + state.capacity - TRACEGEN_SLACK;
      char *out = writer(state.data + state.size, end, value);
      if (out < end) {
        *out = '\n';
        state.size = static_cast<size_t>(out - state.data) +
                     (endsLine && !state.omits_line_end ? 1 : 0);
        return EmitResult::Ok;
      }
    }
    return EmitResult(tracegen_emit(&state, writer, value, endsLine));
  }

  template <typename View>
  static tracegen_result deliverTo(tracegen_sink *sink, const char *line,
                                   size_t size, bool /*endsLine*/) {
    auto callback = reinterpret_cast<bool (*)(void *, View)>(sink->callback);
    return callback(sink->context, {line, size}) ? TRACEGEN_OK
                                                 : TRACEGEN_WRITE_FAILED;
  }

  tracegen_sink state = {};
};

/// A sink that gathers pieces, so that their line reaches `target` whole. If
/// the line is left open, the destructor ends it.
class LineBuilder : public Sink {
public:
  explicit LineBuilder(Sink &target) {
    state = tracegen_begin_line(&line, &target.state);
  }
  LineBuilder(const LineBuilder &) = delete;
  LineBuilder &operator=(const LineBuilder &) = delete;

  ~LineBuilder() {
    if (line.size != 0)
      endLine();
  }

private:
  tracegen_line_builder line;
};

} // namespace tracegen

#endif // TRACEGEN_EMIT_CPP_SINK_H
