// The lines by tracegen::Printer, from the built-in dialects' structs.

#include "emit/Lines.h"
#include "tracegen/Printer.h"
#include "tracegen/dialects/v8-gc-nvp.h"
#include "tracegen/dialects/v8-jit.h"

#include <algorithm>
#include <cstring>

static tracegen::VersionSet versionOf(const tracegen::DialectInfo &dialect,
                                      std::string_view name) {
  return tracegen::onlyVersion(
      std::find(dialect.versions.begin(), dialect.versions.end(), name) -
      dialect.versions.begin());
}

/// A line that is refused has no bytes, so that its checksum differs.
static size_t print(const tracegen::Record &record, char *buffer) {
  static tracegen::Printer printer;
  static tracegen::Buffer out;
  out.clear();
  if (!printer.print(record, out))
    return 0;
  std::memcpy(buffer, out.data(), out.size());
  return out.size();
}

size_t printer_mark_compact(char *buffer, const MarkCompactValues *event) {
  static const auto version = versionOf(v8_gc_nvp::dialect, "4.8-mark-timers");
  v8_gc_nvp::MarkCompact line;
  line._meta.versions = version;
  line.pid = event->pid;
  line.isolate = event->isolate;
  line.tracer_isolate = event->isolate;
  line.time = event->time;
  line.pause = event->pause;
  line.mutator = event->mutator;
  line.gc = std::string_view(event->gc);
#define KEY(name, type, conversion, limit) line.name = event->name;
#include "workloads/MarkCompactKeys.def"
  return print(tracegen::Record::of(line), buffer);
}

size_t printer_optimizing(char *buffer, unsigned long address, const char *name,
                          unsigned long shared, double graph, double optimize,
                          double codegen) {
  static const auto version = versionOf(v8_jit::dialect, "3.28");
  v8_jit::Optimized line;
  line._meta.versions = version;
  line.function.address = address;
  if (*name != '\0')
    line.function.name = std::string_view(name);
  line.function.shared = shared;
  line.graph = graph;
  line.optimize = optimize;
  line.codegen = codegen;
  return print(tracegen::Record::of(line), buffer);
}
