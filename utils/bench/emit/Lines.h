// Each function writes one line into a buffer, and returns its length. They are
// named CONTENDER_WORKLOAD, by which the harness also measures their code.

#ifndef TRACEGEN_BENCH_LINES_H
#define TRACEGEN_BENCH_LINES_H

#include "workloads/MarkCompactValues.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { bufferSize = 8192 };

typedef size_t WriteMarkCompact(char *buffer,
                                const struct MarkCompactValues *event);
typedef size_t WriteOptimizing(char *buffer, unsigned long address,
                               const char *name, unsigned long shared,
                               double graph, double optimize, double codegen);

WriteMarkCompact c_mark_compact, cpp_mark_compact, printer_mark_compact,
    snprintf_mark_compact;
WriteOptimizing c_optimizing, cpp_optimizing, printer_optimizing,
    snprintf_optimizing;

#ifdef __cplusplus
}
#endif

#endif // TRACEGEN_BENCH_LINES_H
