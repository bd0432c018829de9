// Where lines go, and the memory that they are built in.

#ifndef TRACEGEN_EMIT_SINK_H
#define TRACEGEN_EMIT_SINK_H

#include "Text.h"

typedef enum {
  TRACEGEN_OK,            ///< The line was written, or the sink is off.
  TRACEGEN_BUFFER_FULL,   ///< The buffer holds none of the line.
  TRACEGEN_LINE_TOO_LONG, ///< For TRACEGEN_MAX_LINE or memory; none was
                          ///< written.
  TRACEGEN_WRITE_FAILED   ///< For a stream or a descriptor, errno says why.
} tracegen_result;

/// Returns whether it took the line, which a NUL follows.
typedef bool (*tracegen_callback)(void *context, const char *line, size_t size);

/// Takes each line, or piece of one, in one write. Threads may share a stream,
/// a descriptor or a thread-safe callback. All zeros is off.
typedef struct tracegen_sink {
  tracegen_result (*deliver)(struct tracegen_sink *sink, const char *text,
                             size_t size, bool ends_line);
  /// A C callback or a C++ one.
  void (*callback)(void);
  void *context;
  int descriptor;
  bool omits_line_end;
  /// It is told of a text that was too long, by a null one.
  bool is_builder;
  /// A buffer's lines, with no NUL after them. Set `size` to 0 to empty it.
  char *data;
  size_t size;
  size_t capacity;
} tracegen_sink;

TRACEGEN_FUNCTION tracegen_sink tracegen_off(void) {
  tracegen_sink sink = {NULL, NULL, NULL, -1, false, false, NULL, 0, 0};
  return sink;
}

TRACEGEN_FUNCTION bool tracegen_is_on(const tracegen_sink *sink) {
  return sink->deliver != NULL;
}

/// For a logger that ends lines itself.
TRACEGEN_FUNCTION tracegen_sink tracegen_without_line_end(tracegen_sink sink) {
  sink.omits_line_end = true;
  return sink;
}

TRACEGEN_FUNCTION tracegen_result tracegen_deliver_to_callback(
    tracegen_sink *sink, const char *text, size_t size, bool ends_line) {
  (void)ends_line;
  return ((tracegen_callback)sink->callback)(sink->context, text, size)
             ? TRACEGEN_OK
             : TRACEGEN_WRITE_FAILED;
}

TRACEGEN_FUNCTION tracegen_sink tracegen_to_callback(tracegen_callback callback,
                                                     void *context) {
  tracegen_sink sink = tracegen_off();
  sink.deliver = callback ? tracegen_deliver_to_callback : NULL;
  sink.callback = (void (*)(void))callback;
  sink.context = context;
  return sink;
}

TRACEGEN_FUNCTION bool tracegen_write_file(void *stream, const char *text,
                                           size_t size) {
  return fwrite(text, 1, size, (FILE *)stream) == size;
}

/// The stream's own buffering decides when lines reach the file. A null stream
/// gives a sink that is off.
TRACEGEN_FUNCTION tracegen_sink tracegen_to_file(FILE *stream) {
  return tracegen_to_callback(stream ? tracegen_write_file : NULL, stream);
}

#if defined(__unix__) || defined(__APPLE__)
TRACEGEN_FUNCTION tracegen_result tracegen_deliver_to_descriptor(
    tracegen_sink *sink, const char *text, size_t size, bool ends_line) {
  size_t done = 0;
  (void)ends_line;
  while (done < size) {
    ssize_t written = write(sink->descriptor, text + done, size - done);
    if (written > 0)
      done += (size_t)written;
    else if (written == 0 || errno != EINTR)
      return TRACEGEN_WRITE_FAILED;
  }
  return TRACEGEN_OK;
}

TRACEGEN_FUNCTION tracegen_sink tracegen_to_descriptor(int descriptor) {
  tracegen_sink sink = tracegen_off();
  sink.deliver = tracegen_deliver_to_descriptor;
  sink.descriptor = descriptor;
  return sink;
}
#endif

TRACEGEN_FUNCTION tracegen_result tracegen_deliver_to_buffer(
    tracegen_sink *sink, const char *text, size_t size, bool ends_line) {
  (void)ends_line;
  if (size > sink->capacity - sink->size)
    return TRACEGEN_BUFFER_FULL;
  if (size != 0)
    memcpy(sink->data + sink->size, text, size);
  sink->size += size;
  return TRACEGEN_OK;
}

TRACEGEN_FUNCTION tracegen_sink tracegen_to_buffer(char *data,
                                                   size_t capacity) {
  tracegen_sink sink = tracegen_off();
  sink.deliver = tracegen_deliver_to_buffer;
  sink.data = data;
  sink.capacity = capacity;
  return sink;
}

/// Keeps the errno of a write that failed.
TRACEGEN_FUNCTION void tracegen_free(void *memory) {
  int error = errno;
  TRACEGEN_FREE(memory);
  errno = error;
}

/// Puts a struct's text, without a line end.
typedef char *(*tracegen_writer)(char *out, char *end, const void *value);

/// With its slack it is well under a page, so it cannot step over a guard page.
#define TRACEGEN_STACK_LINE 2048

/// Builds the text on the stack or, if it is too long, again on the heap.
TRACEGEN_OUTLINED tracegen_result tracegen_emit(tracegen_sink *sink,
                                                tracegen_writer writer,
                                                const void *value,
                                                bool ends_line) {
  char on_stack[TRACEGEN_STACK_LINE + TRACEGEN_SLACK];
  char *text = on_stack;
  size_t capacity = TRACEGEN_STACK_LINE;
  size_t limit =
      sink->data ? sink->capacity - sink->size : (size_t)(TRACEGEN_MAX_LINE);
  size_t ending = ends_line && !sink->omits_line_end ? 1 : 0;
  size_t size = (size_t)(writer(text, text + capacity, value) - text);
  tracegen_result result = TRACEGEN_LINE_TOO_LONG;
  while (TRACEGEN_RARELY(size >= capacity) && capacity <= limit && text) {
    if (text != on_stack)
      tracegen_free(text);
    capacity = capacity > limit / 8 ? limit + 1 : 8 * capacity;
    text = (char *)TRACEGEN_MALLOC(capacity + TRACEGEN_SLACK);
    if (text)
      size = (size_t)(writer(text, text + capacity, value) - text);
  }

  if (text && size + ending <= limit) {
    text[size] = '\n';
    text[size + ending] = '\0';
    result = sink->deliver(sink, text, size + ending, ends_line);
  } else if (sink->is_builder) {
    sink->deliver(sink, NULL, 0, ends_line);
  } else if (text && sink->data) {
    result = TRACEGEN_BUFFER_FULL;
  }
  if (TRACEGEN_RARELY(text != on_stack) && text)
    tracegen_free(text);
  return result;
}

TRACEGEN_FUNCTION tracegen_result tracegen_print(tracegen_sink *sink,
                                                 tracegen_writer writer,
                                                 const void *value,
                                                 bool ends_line) {
  return tracegen_is_on(sink) ? tracegen_emit(sink, writer, value, ends_line)
                              : TRACEGEN_OK;
}

#endif // TRACEGEN_EMIT_SINK_H
