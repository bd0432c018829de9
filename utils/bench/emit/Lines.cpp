// The lines by the C++ emitter, and by snprintf.

#include "emit/Lines.h"
#include "v8-gc-nvp-emitter.hpp"
#include "v8-jit-emitter.hpp"
#include "workloads/Events.h"

size_t cpp_mark_compact(char *buffer, const MarkCompactValues *event) {
  tracegen::Sink sink = tracegen::Sink::toBuffer(buffer, bufferSize);
  v8_gc_nvp::emit::MarkCompact line;
  line.pid = event->pid;
  line.isolate = line.tracer_isolate = event->isolate;
  line.time = event->time;
  line.pause = event->pause;
  line.mutator = event->mutator;
  line.gc = event->gc;
#define KEY(name, type, conversion, limit) line.name = event->name;
#include "workloads/MarkCompactKeys.def"
  print(sink, line);
  return sink.text().size();
}

size_t cpp_optimizing(char *buffer, unsigned long address, const char *name,
                      unsigned long shared, double graph, double optimize,
                      double codegen) {
  tracegen::Sink sink = tracegen::Sink::toBuffer(buffer, bufferSize);
  v8_jit::emit::Optimized line;
  line.function.address = address;
  if (*name != '\0')
    line.function.name = name;
  line.function.shared = shared;
  line.graph = graph;
  line.optimize = optimize;
  line.codegen = codegen;
  print(sink, line);
  return sink.text().size();
}

size_t snprintf_mark_compact(char *buffer, const MarkCompactValues *event) {
  return static_cast<const bench::MarkCompactEvent *>(event)->format(buffer);
}

size_t snprintf_optimizing(char *buffer, unsigned long address,
                           const char *name, unsigned long shared, double graph,
                           double optimize, double codegen) {
  return bench::OptimizingEvent{
      {address, name, shared}, graph, optimize, codegen}
      .format(buffer);
}
