// The lines by the C emitter.

#include "emit/Lines.h"
#include "v8-gc-nvp-emitter.h"
#include "v8-jit-emitter.h"

size_t c_mark_compact(char *buffer, const struct MarkCompactValues *event) {
  tracegen_sink sink = tracegen_to_buffer(buffer, bufferSize);
  v8_gc_nvp_MarkCompact line = {
      .has_pid = true,
      .pid = event->pid,
      .has_isolate = true,
      .isolate = event->isolate,
      .tracer_isolate = event->isolate,
      .time = event->time,
      .pause = event->pause,
      .mutator = event->mutator,
      .gc = event->gc,
#define KEY(name, type, conversion, limit) .name = event->name,
#include "workloads/MarkCompactKeys.def"
  };
  v8_gc_nvp_print_MarkCompact(&sink, &line);
  return sink.size;
}

size_t c_optimizing(char *buffer, unsigned long address, const char *name,
                    unsigned long shared, double graph, double optimize,
                    double codegen) {
  tracegen_sink sink = tracegen_to_buffer(buffer, bufferSize);
  v8_jit_Optimized line = {.function = {.address = address,
                                        .name = *name != '\0' ? name : NULL,
                                        .shared = shared},
                           .graph = graph,
                           .optimize = optimize,
                           .codegen = codegen};
  v8_jit_print_Optimized(&sink, &line);
  return sink.size;
}
