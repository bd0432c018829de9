// Times the C and C++ emitters, the generated printer and snprintf. Each
// result's label is a hash of the bytes that it writes.

#include "emit/Lines.h"
#include "workloads/Events.h"

#include <benchmark/benchmark.h>

using namespace bench;

/// Too many for a branch predictor to learn.
static constexpr size_t eventCount = 20000;

/// `write` puts an event's line at the start of a buffer, and returns its size.
template <typename Event>
static void measure(benchmark::State &state, auto write) {
  Random random;
  std::vector<Event> events;
  std::string text;
  char buffer[bufferSize];
  while (events.size() < eventCount)
    text.append(buffer,
                write(buffer, events.emplace_back(Event::draw(random))));

  for ([[maybe_unused]] auto iteration : state)
    for (const Event &event : events)
      benchmark::DoNotOptimize(write(buffer, event));
  state.SetBytesProcessed(state.iterations() *
                          static_cast<int64_t>(text.size()));
  state.SetLabel(std::to_string(std::hash<std::string>()(text)));
}

template <WriteMarkCompact Write>
static void markCompact(benchmark::State &state) {
  measure<MarkCompactEvent>(state, [](char *buffer, const auto &event) {
    return Write(buffer, &event);
  });
}

template <WriteOptimizing Write>
static void optimizing(benchmark::State &state) {
  measure<OptimizingEvent>(state, [](char *buffer, const auto &event) {
    const JsFunction &function = event.function;
    return Write(buffer, function.address, function.name, function.shared,
                 event.graph, event.optimize, event.codegen);
  });
}

BENCHMARK(markCompact<cpp_mark_compact>)->Name("mark-compact/cpp");
BENCHMARK(markCompact<c_mark_compact>)->Name("mark-compact/c");
BENCHMARK(markCompact<printer_mark_compact>)->Name("mark-compact/printer");
BENCHMARK(markCompact<snprintf_mark_compact>)->Name("mark-compact/snprintf");
BENCHMARK(optimizing<cpp_optimizing>)->Name("optimizing/cpp");
BENCHMARK(optimizing<c_optimizing>)->Name("optimizing/c");
BENCHMARK(optimizing<printer_optimizing>)->Name("optimizing/printer");
BENCHMARK(optimizing<snprintf_optimizing>)->Name("optimizing/snprintf");

BENCHMARK_MAIN();
