// What every C emitter starts with: sinks, and printf's conversions with no
// locale. Several emitters in one file share one copy.

#ifndef TRACEGEN_C_EMITTER_1
#define TRACEGEN_C_EMITTER_1

#include <errno.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#if defined(__unix__) || defined(__APPLE__)
#include <unistd.h>
#endif

/// The longest line, with its line end. Only lines over 2 KiB take that much
/// stack.
#ifndef TRACEGEN_MAX_LINE
#define TRACEGEN_MAX_LINE 65536
#endif

typedef enum {
  TRACEGEN_OK,            ///< The line was written, or the sink is off.
  TRACEGEN_BUFFER_FULL,   ///< The buffer holds none of the line.
  TRACEGEN_LINE_TOO_LONG, ///< It is over TRACEGEN_MAX_LINE; none was written.
  TRACEGEN_WRITE_FAILED   ///< For a stream or a descriptor, errno says why.
} tracegen_result;

/// Returns whether it took the line, which includes its line end.
typedef bool (*tracegen_callback)(void *context, const char *line, size_t size);

/// Takes whole lines, each in one write. Threads may share a stream, a
/// descriptor or a thread-safe callback, but not a buffer. All zeros is off.
typedef struct tracegen_sink {
  tracegen_result (*deliver)(struct tracegen_sink *, const char *, size_t);
  tracegen_callback callback;
  void *context;
  int descriptor;
  /// A buffer's lines, with no NUL after them. Set `size` to 0 to empty it.
  char *data;
  size_t size;
  size_t capacity;
} tracegen_sink;

static inline tracegen_sink tracegen_off(void) {
  tracegen_sink sink = {NULL, NULL, NULL, -1, NULL, 0, 0};
  return sink;
}

static inline tracegen_result
tracegen_write_callback(tracegen_sink *sink, const char *line, size_t size) {
  return sink->callback(sink->context, line, size) ? TRACEGEN_OK
                                                   : TRACEGEN_WRITE_FAILED;
}

static inline tracegen_sink tracegen_to_callback(tracegen_callback callback,
                                                 void *context) {
  tracegen_sink sink = tracegen_off();
  sink.deliver = callback ? tracegen_write_callback : NULL;
  sink.callback = callback;
  sink.context = context;
  return sink;
}

static inline bool tracegen_write_file(void *stream, const char *line,
                                       size_t size) {
  return fwrite(line, 1, size, (FILE *)stream) == size;
}

/// The stream's own buffering decides when lines reach the file. A null stream
/// gives a sink that is off.
static inline tracegen_sink tracegen_to_file(FILE *stream) {
  return tracegen_to_callback(stream ? tracegen_write_file : NULL, stream);
}

#if defined(__unix__) || defined(__APPLE__)
static inline tracegen_result
tracegen_write_descriptor(tracegen_sink *sink, const char *line, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t written = write(sink->descriptor, line + done, size - done);
    if (written > 0)
      done += (size_t)written;
    else if (written == 0 || errno != EINTR)
      return TRACEGEN_WRITE_FAILED;
  }
  return TRACEGEN_OK;
}

static inline tracegen_sink tracegen_to_descriptor(int descriptor) {
  tracegen_sink sink = tracegen_off();
  sink.deliver = tracegen_write_descriptor;
  sink.descriptor = descriptor;
  return sink;
}
#endif

static inline tracegen_result
tracegen_write_buffer(tracegen_sink *sink, const char *line, size_t size) {
  if (size > sink->capacity - sink->size)
    return TRACEGEN_BUFFER_FULL;
  memcpy(sink->data + sink->size, line, size);
  sink->size += size;
  return TRACEGEN_OK;
}

static inline tracegen_sink tracegen_to_buffer(char *data, size_t capacity) {
  tracegen_sink sink = tracegen_off();
  sink.deliver = tracegen_write_buffer;
  sink.data = data;
  sink.capacity = capacity;
  return sink;
}

static inline bool tracegen_is_on(const tracegen_sink *sink) {
  return sink->deliver != NULL;
}

/// A line that is being built.
typedef struct {
  char *data;
  size_t size;
  size_t capacity;
  bool full;
} tracegen_line;

/// Makes the line longer and returns the new bytes, or null if they don't fit.
static inline char *tracegen_extend(tracegen_line *out, uint64_t size) {
  if (size > out->capacity - out->size) {
    out->full = true;
    return NULL;
  }
  out->size += (size_t)size;
  return out->data + out->size - size;
}

static inline void tracegen_put_bytes(tracegen_line *out, const char *bytes,
                                      size_t size) {
  char *room = tracegen_extend(out, size);
  if (room)
    memcpy(room, bytes, size);
}

/// A null string is empty.
static inline void tracegen_put_text(tracegen_line *out, const char *text) {
  if (text)
    tracegen_put_bytes(out, text, strlen(text));
}

/// `%.Ns`, for which the text needs no NUL.
static inline void tracegen_put_prefix(tracegen_line *out, const char *text,
                                       size_t precision) {
  for (size_t index = 0; text && index < precision && text[index]; ++index)
    tracegen_put_bytes(out, text + index, 1);
}

static inline void tracegen_insert(tracegen_line *out, size_t position,
                                   char fill, int64_t count) {
  size_t end = out->size;
  if (count <= 0 || !tracegen_extend(out, (uint64_t)count))
    return;
  memmove(out->data + position + count, out->data + position, end - position);
  memset(out->data + position, fill, (size_t)count);
}

static inline void tracegen_indent(tracegen_line *out, int64_t levels,
                                   int blanks) {
  for (; blanks > 0; --blanks)
    tracegen_insert(out, out->size, ' ', levels);
}

/// How far what has been written since `start` is from `width`.
static inline int64_t tracegen_shortfall(const tracegen_line *out, size_t start,
                                         int64_t width) {
  size_t used = out->size - start;
  return width > 0 && (uint64_t)width > used ? width - (int64_t)used : 0;
}

static inline void tracegen_align_left(tracegen_line *out, size_t start,
                                       int64_t width) {
  tracegen_insert(out, out->size, ' ', tracegen_shortfall(out, start, width));
}

static inline void tracegen_align_right(tracegen_line *out, size_t start,
                                        int64_t width) {
  tracegen_insert(out, start, ' ', tracegen_shortfall(out, start, width));
}

/// Writes a number whose digits are known, with its sign and padding.
static inline void tracegen_put_field(tracegen_line *out, const char *flags,
                                      int width, bool may_have_zeros,
                                      const char *sign, const char *base,
                                      const char *digits) {
  size_t start = out->size;
  tracegen_put_text(out, sign);
  tracegen_put_text(out, base);
  size_t body = out->size;
  tracegen_put_text(out, digits);
  if (strchr(flags, ','))
    for (size_t whole = strspn(digits, "0123456789"); whole > 3; whole -= 3)
      tracegen_insert(out, body + whole - 3, ',', 1);
  if (strchr(flags, '-'))
    tracegen_align_left(out, start, width);
  else if (may_have_zeros && strchr(flags, '0'))
    tracegen_insert(out, body, '0', tracegen_shortfall(out, start, width));
  else
    tracegen_align_right(out, start, width);
}

static inline const char *tracegen_sign(const char *flags, bool negative) {
  if (negative)
    return "-";
  return strchr(flags, '+') ? "+" : strchr(flags, ' ') ? " " : "";
}

/// Room for the digits of any number, at a precision of up to 100.
#define TRACEGEN_MAX_DIGITS 432

static inline void tracegen_put_signed(tracegen_line *out, const char *flags,
                                       int width, int precision,
                                       int64_t value) {
  char digits[TRACEGEN_MAX_DIGITS];
  unsigned long long bits = (unsigned long long)value;
  snprintf(digits, sizeof digits, "%.*llu", precision,
           value < 0 ? 0 - bits : bits);
  tracegen_put_field(out, flags, width, precision < 0,
                     tracegen_sign(flags, value < 0), "", digits);
}

static inline void tracegen_put_unsigned(tracegen_line *out, const char *flags,
                                         int width, int precision, char letter,
                                         uint64_t value) {
  if (letter == 'p' && value == 0) {
    tracegen_put_field(out, flags, width, false, "", "", "(nil)");
    return;
  }
  char digits[TRACEGEN_MAX_DIGITS];
  snprintf(digits, sizeof digits,
           letter == 'u'   ? "%.*llu"
           : letter == 'X' ? "%.*llX"
                           : "%.*llx",
           precision, (unsigned long long)value);
  bool has_base =
      letter == 'p' || (letter != 'u' && value != 0 && strchr(flags, '#'));
  const char *base = letter == 'X' ? "0X" : "0x";
  tracegen_put_field(out, flags, width, precision < 0, "", has_base ? base : "",
                     digits);
}

/// The fewest decimals, up to `most`, that show `digits` digits of `value`.
static inline int tracegen_decimals_for(double value, int digits, int most) {
  double enough = 1;
  for (; digits > 1; --digits)
    enough *= 10;
  // What is just short of it has the digits once it is rounded.
  enough -= 0.05;
  int decimals = 0;
  for (double scaled = fabs(value);
       scaled > 0 && scaled < enough && decimals < most; scaled *= 10)
    ++decimals;
  return decimals;
}

static inline void tracegen_put_float(tracegen_line *out, const char *flags,
                                      int width, int precision, char letter,
                                      double value) {
  const char *sign = tracegen_sign(flags, signbit(value));
  if (!isfinite(value)) {
    tracegen_put_field(out, flags, width, false, sign, "",
                       isnan(value) ? "nan" : "inf");
    return;
  }
  char digits[TRACEGEN_MAX_DIGITS];
  bool alternate = strchr(flags, '#') != NULL;
  snprintf(digits, sizeof digits,
           letter == 'f'   ? (alternate ? "%#.*f" : "%.*f")
           : letter == 'e' ? (alternate ? "%#.*e" : "%.*e")
                           : (alternate ? "%#.*g" : "%.*g"),
           precision, fabs(value));
  // The locale's decimal point may be any bytes.
  char *point = digits + strspn(digits, "0123456789");
  const char *rest = point + strcspn(point, "0123456789e");
  if (rest != point) {
    *point = '.';
    memmove(point + 1, rest, strlen(rest) + 1);
  }
  tracegen_put_field(out, flags, width, true, sign, "", digits);
}

typedef void (*tracegen_writer)(tracegen_line *out, const void *line);

static inline tracegen_result tracegen_emit_from(char *data, size_t capacity,
                                                 tracegen_sink *sink,
                                                 tracegen_writer writer,
                                                 const void *line) {
  tracegen_line out = {data, 0, capacity, false};
  if (out.capacity > TRACEGEN_MAX_LINE)
    out.capacity = TRACEGEN_MAX_LINE;
  writer(&out, line);
  return out.full ? TRACEGEN_LINE_TOO_LONG
                  : sink->deliver(sink, data, out.size);
}

// Inlined, it would put its buffer in the frame of every caller.
#ifdef __GNUC__
__attribute__((noinline, unused))
#endif
static tracegen_result
tracegen_emit_long(tracegen_sink *sink, tracegen_writer writer,
                   const void *line) {
  char data[TRACEGEN_MAX_LINE];
  return tracegen_emit_from(data, sizeof data, sink, writer, line);
}

static inline tracegen_result
tracegen_emit(tracegen_sink *sink, tracegen_writer writer, const void *line) {
  char data[2048];
  tracegen_result result =
      tracegen_emit_from(data, sizeof data, sink, writer, line);
  return result == TRACEGEN_LINE_TOO_LONG
             ? tracegen_emit_long(sink, writer, line)
             : result;
}

/// A derived column's value.
static inline double tracegen_percent_of(double part, double total) {
  return total == 0 ? 0 : part * 100 / total;
}

#endif // TRACEGEN_C_EMITTER_1
