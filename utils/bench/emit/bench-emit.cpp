// Times the C++ emitters and snprintf. Each result's label is a hash of the
// bytes that it writes.

#include "v8-gc-nvp-emitter.h"
#include "v8-jit-emitter.h"
#include "workloads/Events.h"

#include <benchmark/benchmark.h>

using namespace bench;

/// Too many for a branch predictor to learn.
static constexpr size_t eventCount = 20000;

// The struct is filled inside the timed loop, as it would be in a VM.

static void emit(tracegen::Sink &sink, const MarkCompactEvent &event) {
  v8_gc_nvp::emit::MarkCompact line;
  line.pid = event.pid;
  line.isolate = line.tracer_isolate = event.isolate;
  line.time = event.time;
  line.pause = event.pause;
  line.mutator = event.mutator;
  line.gc = event.gc;
#define KEY(name, type, conversion, limit) line.name = event.name;
#include "workloads/MarkCompactKeys.def"
  print(sink, line);
}

static void emit(tracegen::Sink &sink, const OptimizingEvent &event) {
  v8_jit::emit::Optimized line;
  line.function.address = event.function.address;
  if (*event.function.name != '\0')
    line.function.name = event.function.name;
  line.function.shared = event.function.shared;
  line.graph = event.graph;
  line.optimize = event.optimize;
  line.codegen = event.codegen;
  print(sink, line);
}

/// `write` puts an event's line at the start of a buffer, and returns it.
template <typename Event>
static void measure(benchmark::State &state, auto write) {
  Random random;
  std::vector<Event> events;
  std::string text;
  char buffer[4 * maxLine];
  while (events.size() < eventCount)
    text += write(events.emplace_back(Event::draw(random)), buffer);

  for ([[maybe_unused]] auto iteration : state)
    for (const Event &event : events)
      benchmark::DoNotOptimize(write(event, buffer));
  state.SetBytesProcessed(state.iterations() *
                          static_cast<int64_t>(text.size()));
  state.SetLabel(std::to_string(std::hash<std::string>()(text)));
}

template <typename Event>
static void withEmitter(benchmark::State &state) {
  measure<Event>(state, [](const Event &event, auto &buffer) {
    tracegen::Sink sink = tracegen::Sink::toBuffer(buffer, sizeof(buffer));
    emit(sink, event);
    return sink.text();
  });
}

template <typename Event>
static void withSnprintf(benchmark::State &state) {
  measure<Event>(state, [](const Event &event, auto &buffer) {
    return std::string_view(buffer, event.format(buffer));
  });
}

BENCHMARK(withEmitter<MarkCompactEvent>)->Name("mark-compact/tracegen");
BENCHMARK(withSnprintf<MarkCompactEvent>)->Name("mark-compact/snprintf");
BENCHMARK(withEmitter<OptimizingEvent>)->Name("optimizing/tracegen");
BENCHMARK(withSnprintf<OptimizingEvent>)->Name("optimizing/snprintf");

BENCHMARK_MAIN();
