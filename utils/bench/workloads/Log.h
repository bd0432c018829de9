// The synthetic logs. They are written with printf, and not by tracegen.

#ifndef TRACEGEN_BENCH_LOG_H
#define TRACEGEN_BENCH_LOG_H

#include "workloads/Random.h"

#include <cstdarg>
#include <cstdio>
#include <string>

namespace bench {

[[gnu::format(printf, 1, 2)]] inline std::string format(const char *text, ...) {
  char line[1024];
  va_list arguments;
  va_start(arguments, text);
  std::vsnprintf(line, sizeof(line), text, arguments);
  va_end(arguments);
  return line;
}

// Each returns the lines of one more event.
std::string drawV8Of2014(Random &random);
std::string drawNode4(Random &random);
std::string drawTruffle(Random &random);

} // namespace bench

#endif // TRACEGEN_BENCH_LOG_H
