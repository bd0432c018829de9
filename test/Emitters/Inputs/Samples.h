// Reads the values that programs.py wrote from standard input, one a line.

#ifndef TRACEGEN_TEST_SAMPLES_H
#define TRACEGEN_TEST_SAMPLES_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline int hasNext(void) { return ungetc(getchar(), stdin) != EOF; }

/// The text lasts for 255 more calls.
static inline const char *nextText(void) {
  static char lines[256][256];
  static unsigned count;
  char *line = lines[count++ % 256];
  if (!fgets(line, sizeof *lines, stdin))
    abort();
  line[strcspn(line, "\n")] = '\0';
  return line;
}

static inline uint64_t nextBits(void) { return strtoull(nextText(), NULL, 16); }

static inline int64_t nextSigned(void) { return (int64_t)nextBits(); }

static inline double nextReal(void) {
  uint64_t bits = nextBits();
  double value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

#endif // TRACEGEN_TEST_SAMPLES_H
