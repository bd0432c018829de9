// The values of V8's mark-compact line, for C and C++.

#ifndef TRACEGEN_BENCH_MARKCOMPACTVALUES_H
#define TRACEGEN_BENCH_MARKCOMPACTVALUES_H

#include <stddef.h>

struct MarkCompactValues {
  int pid;
  unsigned long isolate;
  double time, pause, mutator;
  const char *gc;
#define KEY(name, type, conversion, limit) type name;
#include "workloads/MarkCompactKeys.def"
};

#endif // TRACEGEN_BENCH_MARKCOMPACTVALUES_H
