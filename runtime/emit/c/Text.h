// Text and padding.
//
// Note [Putting]
// A function named `put` appends at `out` and returns the new `out`. Memory
// goes on for TRACEGEN_SLACK bytes past `end`, so one test covers anything
// short. Once `out` reaches `end` the line is full, and the rest is dropped.

#ifndef TRACEGEN_EMIT_TEXT_H
#define TRACEGEN_EMIT_TEXT_H

#include "Host.h"

#define TRACEGEN_SLACK 96

TRACEGEN_INLINED char *tracegen_put_bytes(char *out, char *end,
                                          const char *bytes, size_t size) {
  if (TRACEGEN_RARELY(out >= end || size >= (size_t)(end - out)))
    return end;
  if (size != 0)
    memcpy(out, bytes, size);
  return out + size;
}

TRACEGEN_INLINED char *tracegen_put_literal(char *out, char *end,
                                            const char *bytes, size_t size) {
  if (size > TRACEGEN_SLACK)
    return tracegen_put_bytes(out, end, bytes, size);
  if (TRACEGEN_RARELY(out >= end))
    return out;
  memcpy(out, bytes, size);
  return out + size;
}

/// A null string is empty.
TRACEGEN_OUTLINED char *tracegen_put_string(char *out, char *end,
                                            const char *text) {
  return text ? tracegen_put_bytes(out, end, text, strlen(text)) : out;
}

/// The UTF-16 units of the character that a byte starts, if it starts one.
TRACEGEN_FUNCTION size_t tracegen_units_of(char byte) {
  return ((byte & 0xc0) != 0x80 ? 1U : 0U) + ((byte & 0xf0) == 0xf0 ? 1U : 0U);
}

/// How many of `size` bytes `%.Ns` prints. C counts bytes, and Java UTF-16
/// units. A size of SIZE_MAX stands for a C string, which needs no NUL if it is
/// cut. A negative precision cuts nothing.
TRACEGEN_FUNCTION size_t tracegen_cut(const char *text, size_t size,
                                      int precision, bool is_java) {
  size_t kept = 0;
  size_t left = precision < 0 ? SIZE_MAX : (size_t)precision;
  for (; text && kept < size && (left != 0 || is_java); ++kept) {
    size_t units = is_java ? tracegen_units_of(text[kept]) : 1;
    if (units > left || (size == SIZE_MAX && text[kept] == '\0'))
      break;
    left -= units;
  }
  return kept;
}

TRACEGEN_OUTLINED char *tracegen_put_cut(char *out, char *end, const char *text,
                                         size_t size, int precision,
                                         bool is_java) {
  return tracegen_put_bytes(out, end, text,
                            tracegen_cut(text, size, precision, is_java));
}

/// What glibc prints for a string argument.
TRACEGEN_FUNCTION const char *tracegen_or_null(const char *text,
                                               int precision) {
  return text ? text : precision < 0 || precision >= 6 ? "(null)" : "";
}

/// Makes a string of a `%c` argument. A NUL, which no C string can hold, is
/// known by its address.
TRACEGEN_FUNCTION const char *tracegen_string_of(char byte, char room[2]) {
  static const char nul[1] = "";
  if (byte == '\0')
    return nul;
  room[0] = byte;
  room[1] = '\0';
  return room;
}

TRACEGEN_FUNCTION char *tracegen_put_char(char *out, char *end,
                                          const char *text) {
  return text == tracegen_string_of('\0', NULL)
             ? tracegen_put_literal(out, end, text, 1)
             : tracegen_put_string(out, end, text);
}

/// Inserts `count` copies of a byte at a place in what has been put.
TRACEGEN_OUTLINED char *tracegen_put_at(char *out, char *end, char *place,
                                        char byte, uint64_t count) {
  if (out >= end || count >= (uint64_t)(end - out))
    return end;
  if (place != out)
    memmove(place + count, place, (size_t)(out - place));
  memset(place, byte, (size_t)count);
  return out + count;
}

TRACEGEN_FUNCTION char *tracegen_put_indent(char *out, char *end,
                                            int64_t levels, int blanks) {
  for (; levels > 0 && blanks > 0; --blanks)
    out = tracegen_put_at(out, end, out, ' ', (uint64_t)levels);
  return out;
}

/// Pads what has been put since `start`. As with `%*s`, a negative width puts
/// the blanks after it.
TRACEGEN_INLINED char *tracegen_put_padding(char *out, char *end, char *start,
                                            int64_t width, bool left,
                                            bool is_java) {
  uint64_t wanted = width < 0 ? 0 - (uint64_t)width : (uint64_t)width;
  uint64_t used = is_java ? 0 : (uint64_t)(out - start);
  const char *byte = start;
  for (; is_java && byte < out; ++byte)
    used += tracegen_units_of(*byte);
  if (used >= wanted)
    return out;
  return tracegen_put_at(out, end, left || width < 0 ? out : start, ' ',
                         wanted - used);
}

#endif // TRACEGEN_EMIT_TEXT_H
