// Trace Event JSON, which ui.perfetto.dev and chrome://tracing show: a process
// for each file, and a track for each kind of event.

#include "Export/Exporter.h"

#include "Records/Event.h"
#include "Support/Display.h"
#include "Support/JsonBuilder.h"
#include "Support/Messages.h"

#include <map>

namespace tracegen {

static double toMicroseconds(double seconds) {
  return roundToNanoseconds(seconds, 1e6);
}

namespace {
class PerfettoExporter final : public Exporter {
public:
  explicit PerfettoExporter(Buffer &out) : out(out), json(out) {}

  void beginFile(const std::string &name) override;
  void add(const Record &record) override;
  bool finish() override;

private:
  /// Viewers drop a slice that partly overlaps another on its thread, so a
  /// kind of event has as many threads as it needs, within reason.
  struct Lane {
    uint64_t thread = 0;
    double busyUntil = 0;
  };
  static constexpr size_t mostLanes = 16;

  template <typename Body>
  void writeEvent(std::string_view phase, std::string_view name, Body &&body);
  void writeName(std::string_view what, uint64_t thread, std::string_view name);
  uint64_t threadFor(EventKind kind, double start, double end);
  void writeSlice(const Event &event);
  void writeSizes(const Event &event);

  Buffer &out;
  JsonBuilder json;
  bool hasEvents = false;
  uint64_t process = 1;
  /// Of the process, until that has an event.
  std::string processName = "log";
  uint64_t threads = 0;
  std::map<EventKind, std::vector<Lane>> lanes;
};
} // namespace

template <typename Body>
void PerfettoExporter::writeEvent(std::string_view phase, std::string_view name,
                                  Body &&body) {
  if (!std::exchange(hasEvents, true)) {
    json.open('{');
    json.key("traceEvents").open('[');
  }
  json.object([&] {
    json.key("ph").string(phase);
    json.key("name").string(escape(name));
    json.key("pid").count(process);
    body();
  });
  out.append('\n');
}

void PerfettoExporter::writeName(std::string_view what, uint64_t thread,
                                 std::string_view name) {
  writeEvent("M", what, [&] {
    json.key("tid").count(thread);
    json.key("args").object([&] { json.key("name").string(escape(name)); });
  });
}

void PerfettoExporter::beginFile(const std::string &name) {
  process += !lanes.empty();
  processName = name;
  lanes.clear();
}

uint64_t PerfettoExporter::threadFor(EventKind kind, double start, double end) {
  if (lanes.empty())
    writeName("process_name", 0, processName);
  std::vector<Lane> &choices = lanes[kind];
  auto lane = std::ranges::find_if(
      choices, [&](const Lane &choice) { return choice.busyUntil <= start; });
  if (lane == choices.end() && choices.size() < mostLanes) {
    lane = choices.insert(lane, {++threads});
    writeName("thread_name", threads, kind.name());
  } else if (lane == choices.end()) {
    lane = std::ranges::min_element(choices, {}, &Lane::busyUntil);
  }
  lane->busyUntil = end;
  return lane->thread;
}

void PerfettoExporter::writeSlice(const Event &event) {
  double start = toMicroseconds(*event.timestamp);
  double length = toMicroseconds(std::max(event.duration.value_or(0), 0.0));
  uint64_t thread = threadFor(event.kind, start, start + length);
  std::string name =
      event.subject.value_or(std::string(event.record.info->name));
  writeEvent(event.duration ? "X" : "i", name, [&] {
    json.key("tid").count(thread);
    json.key("cat").string(event.kind.name());
    json.key("ts").number(start);
    if (event.duration)
      json.key("dur").number(length);
    json.key("args").object([&] {
      json.key("line").count(event.record.line);
      if (event.reason)
        json.key("reason").string(escape(*event.reason));
      json.key("record").value(event.record.value());
    });
  });
}

void PerfettoExporter::writeSizes(const Event &event) {
  writeEvent("C", event.kind.name() + " bytes", [&] {
    json.key("ts").number(toMicroseconds(*event.timestamp));
    json.key("args").object([&] {
      if (event.sizeBefore)
        json.key("before").number(*event.sizeBefore);
      if (event.sizeAfter)
        json.key("after").number(*event.sizeAfter);
      if (event.capacity)
        json.key("capacity").number(*event.capacity);
    });
  });
}

void PerfettoExporter::add(const Record &record) {
  forEachEvent(record, [&](const Event &event) {
    if (!event.timestamp)
      return;
    writeSlice(event);
    if (event.hasSizes())
      writeSizes(event);
  });
}

bool PerfettoExporter::finish() {
  if (!hasEvents) {
    reportError("no record has a timestamp, so there is no timeline to write");
    return false;
  }
  json.close(']');
  json.close('}');
  out.append('\n');
  return true;
}

std::unique_ptr<Exporter> makePerfettoExporter(Buffer &out) {
  return std::make_unique<PerfettoExporter>(out);
}

} // namespace tracegen
