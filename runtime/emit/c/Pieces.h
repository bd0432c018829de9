// Lines that are printed in pieces.

#ifndef TRACEGEN_EMIT_PIECES_H
#define TRACEGEN_EMIT_PIECES_H

#include "Sink.h"

typedef struct {
  const char *data;
  size_t size;
} tracegen_bytes;

TRACEGEN_FUNCTION char *tracegen_put_piece(char *out, char *end,
                                           const void *value) {
  const tracegen_bytes *bytes = (const tracegen_bytes *)value;
  return tracegen_put_bytes(out, end, bytes->data, bytes->size);
}

/// Prints a piece that the VM has formatted itself.
TRACEGEN_FUNCTION tracegen_result tracegen_write(tracegen_sink *sink,
                                                 const char *text,
                                                 size_t size) {
  tracegen_bytes bytes;
  bytes.data = text;
  bytes.size = size;
  return tracegen_print(sink, tracegen_put_piece, &bytes, false);
}

/// Ends the line that the pieces so far have made.
TRACEGEN_FUNCTION tracegen_result tracegen_end_line(tracegen_sink *sink) {
  static const tracegen_bytes nothing = {"", 0};
  return tracegen_print(sink, tracegen_put_piece, &nothing, true);
}

/// Gathers pieces, so that their line reaches a sink whole.
typedef struct {
  tracegen_sink *target;
  /// Null while `start` has room for the line.
  char *heap;
  size_t size;
  size_t capacity;
  bool is_too_long;
  char start[512];
} tracegen_line_builder;

TRACEGEN_FUNCTION void tracegen_reset(tracegen_line_builder *line) {
  line->heap = NULL;
  line->size = 0;
  line->capacity = sizeof line->start;
  line->is_too_long = false;
}

TRACEGEN_FUNCTION char *tracegen_text_of(tracegen_line_builder *line) {
  return line->heap ? line->heap : line->start;
}

/// Returns whether there was room for the text and a NUL.
TRACEGEN_FUNCTION bool tracegen_gather(tracegen_line_builder *line,
                                       const char *text, size_t size) {
  size_t total = line->size + size;
  if (total > (size_t)(TRACEGEN_MAX_LINE))
    return false;
  if (total >= line->capacity) {
    char *larger = (char *)TRACEGEN_MALLOC(2 * total);
    if (!larger)
      return false;
    memcpy(larger, tracegen_text_of(line), line->size);
    if (line->heap)
      tracegen_free(line->heap);
    line->heap = larger;
    line->capacity = 2 * total;
  }
  memcpy(tracegen_text_of(line) + line->size, text, size + 1);
  line->size = total;
  return true;
}

TRACEGEN_FUNCTION tracegen_result tracegen_deliver_to_builder(
    tracegen_sink *sink, const char *text, size_t size, bool ends_line) {
  tracegen_line_builder *line = (tracegen_line_builder *)sink->context;
  tracegen_sink *target = line->target;
  tracegen_result result = TRACEGEN_LINE_TOO_LONG;
  if (!line->is_too_long && text && tracegen_gather(line, text, size))
    result = TRACEGEN_OK;
  else
    line->is_too_long = true;
  if (!ends_line)
    return result;

  if (tracegen_is_on(target) && !line->is_too_long)
    result = target->deliver(target, tracegen_text_of(line), line->size, true);
  else if (target->is_builder)
    target->deliver(target, NULL, 0, true);
  if (line->heap)
    tracegen_free(line->heap);
  tracegen_reset(line);
  return result;
}

/// Returns a sink that keeps pieces in `line` until their line ends. Always end
/// it: a long one holds memory until then.
TRACEGEN_FUNCTION tracegen_sink tracegen_begin_line(tracegen_line_builder *line,
                                                    tracegen_sink *target) {
  tracegen_sink sink = tracegen_off();
  tracegen_reset(line);
  line->target = target;
  sink.is_builder = tracegen_is_on(target);
  sink.deliver = sink.is_builder ? tracegen_deliver_to_builder : NULL;
  sink.context = line;
  sink.omits_line_end = target->omits_line_end;
  return sink;
}

#endif // TRACEGEN_EMIT_PIECES_H
