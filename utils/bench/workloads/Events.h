// Two of V8's lines: their values, and the printf calls that write them.

#ifndef TRACEGEN_BENCH_EVENTS_H
#define TRACEGEN_BENCH_EVENTS_H

#include "workloads/MarkCompactValues.h"
#include "workloads/Random.h"

#include <cstdio>

namespace bench {

inline constexpr size_t maxLine = 2048;

struct MarkCompactEvent : MarkCompactValues {
  static MarkCompactEvent draw(Random &random) {
    return {{
        1000 + random.below(60000),
        random.address() - 1,
        random.upTo(1e7),
        random.upTo(500),
        random.upTo(5000),
        "ms",
#define KEY(name, type, conversion, limit)                                     \
  static_cast<type>(random.upTo(limit)),
#include "workloads/MarkCompactKeys.def"
    }};
  }

  /// Writes at most `maxLine` bytes, and returns how many.
  int format(char *line) const {
    return std::snprintf(
        line, maxLine,
        "[%d:0x%lx] [I:0x%lx] %8.0f ms: pause=%.1f mutator=%.1f gc=%s"
#define KEY(name, type, conversion, limit) " " #name "=" conversion
#include "workloads/MarkCompactKeys.def"
        "\n",
        pid, isolate, isolate, time, pause, mutator, gc
#define KEY(name, type, conversion, limit) , name
#include "workloads/MarkCompactKeys.def"
    );
  }
};

struct JsFunction {
  unsigned long address;
  /// Empty for an anonymous function.
  const char *name;
  unsigned long shared;

  static JsFunction draw(Random &random) {
    static const char *const names[] = {
        "",          "",          "add",        "Buffer.byteLength",
        "nextToken", "ToNumber",  "visitChild", "posix.normalize",
        "emit",      "$Map.get_", "dotProduct", "InnerArrayForEach",
        "Vector3",   "lookup",    "readUInt32", "multiplyBlocked4x4"};
    return {random.address(), random.pick(names), random.address()};
  }

  /// What parts the name from its neighbour.
  const char *gap() const { return *name != '\0' ? " " : ""; }
};

struct OptimizingEvent {
  JsFunction function;
  double graph, optimize, codegen;

  static OptimizingEvent draw(Random &random) {
    return {JsFunction::draw(random), random.upTo(2), random.upTo(20),
            random.upTo(2)};
  }

  int format(char *line) const {
    return std::snprintf(
        line, maxLine,
        "[optimizing 0x%lx <JS Function %s%s(SharedFunctionInfo 0x%lx)>"
        " - took %0.3f, %0.3f, %0.3f ms]\n",
        function.address, function.name, function.gap(), function.shared, graph,
        optimize, codegen);
  }
};

} // namespace bench

#endif // TRACEGEN_BENCH_EVENTS_H
