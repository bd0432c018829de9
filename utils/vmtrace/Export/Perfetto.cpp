// Trace Event JSON, which ui.perfetto.dev and chrome://tracing show: a process
// for each run, and tracks for each kind of event.

#include "Export/Exporter.h"

#include "Export/Lanes.h"
#include "Support/Display.h"
#include "Support/JsonBuilder.h"
#include "Support/Messages.h"

#include <cmath>
#include <fmt/core.h>
#include <map>

namespace tracegen {

/// Viewers count nanoseconds in 64 bits.
static constexpr double latestTime = 4e9;

/// A date has too many digits to keep its nanoseconds in a double, and slices
/// that are apart must stay so.
static int64_t toNanoseconds(double seconds, double sinceSeconds) {
  constexpr double largeTime = 1e6;
  return sinceSeconds < largeTime ? std::llround(seconds * 1e9)
                                  : 1000 * std::llround(seconds * 1e6);
}

static double toMicroseconds(int64_t nanoseconds) {
  return static_cast<double>(static_cast<long double>(nanoseconds) / 1000);
}

namespace {
class PerfettoExporter final : public EventExporter {
public:
  PerfettoExporter(Buffer &out, bool namesFiles)
      : out(out), json(out), namesFiles(namesFiles) {}

  void add(const LoggedEvent &logged) override;
  bool finish() override;

private:
  struct Track {
    Lanes lanes;
    std::vector<uint64_t> threads;
  };
  using Process = std::map<EventKind, Track>;
  static constexpr size_t maxLiveProcesses = 1024;

  template <typename Body>
  void writeEvent(std::string_view phase, std::string_view name, Body &&body);
  void writeName(std::string_view what, uint64_t thread, std::string_view name);
  Process &enterProcess(const LoggedEvent &logged);
  void writeSlice(std::string_view name, const Lanes::Slice &slice,
                  bool isInstant, uint64_t thread, const Event &event,
                  EventKind kind);
  void writeSizes(const Event &event, EventKind kind, int64_t time);

  Buffer &out;
  JsonBuilder json;
  bool namesFiles;
  bool hasEvents = false;
  std::map<uint64_t, Process> processes;
  uint64_t process = 0;
  uint64_t threadCount = 0;
  uint64_t withoutTime = 0;
  uint64_t withoutRoom = 0;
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

PerfettoExporter::Process &
PerfettoExporter::enterProcess(const LoggedEvent &logged) {
  process = logged.run.value_or(0);
  if (auto known = processes.find(process); known != processes.end())
    return known->second;
  if (processes.size() == maxLiveProcesses)
    processes.erase(processes.begin());
  const Event &event = logged.event;
  std::string name(namesFiles ? logged.file : "log");
  if (auto clock = readName(event.record.value(), event.type->meaning.clockOf))
    name += ", " + *clock;
  else if (event.run > 1u)
    name += fmt::format(", run {}", process);
  writeName("process_name", 0, name);
  return processes[process];
}

void PerfettoExporter::writeSlice(std::string_view name,
                                  const Lanes::Slice &slice, bool isInstant,
                                  uint64_t thread, const Event &event,
                                  EventKind kind) {
  writeEvent(isInstant ? "i" : "X", name, [&] {
    json.key("tid").count(thread);
    json.key("cat").string(kind.name());
    json.key("ts").number(toMicroseconds(slice.start));
    if (!isInstant)
      json.key("dur").number(toMicroseconds(slice.end - slice.start));
    json.key("args").object([&] {
      json.key("line").count(event.record.line);
      if (event.reason)
        json.key("reason").string(escape(*event.reason));
      if (slice.id == event.id)
        json.key("record").value(event.record.value());
    });
  });
}

void PerfettoExporter::writeSizes(const Event &event, EventKind kind,
                                  int64_t time) {
  writeEvent("C", kind.name() + " bytes", [&] {
    json.key("ts").number(toMicroseconds(time));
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

void PerfettoExporter::add(const LoggedEvent &logged) {
  const Event &event = logged.event;
  EventKind kind{event.blockType, event.type};
  if (!event.start || std::abs(*event.start) > latestTime ||
      event.length() > latestTime) {
    ++withoutTime;
    return;
  }
  auto nanoseconds = [&](double seconds) {
    return toNanoseconds(seconds, *event.start);
  };
  int64_t start = nanoseconds(*event.start);
  Lanes::Slice slice{event.id, start,
                     start + nanoseconds(std::max(event.length(), 0.0))};
  Track &track = enterProcess(logged)[kind];
  std::optional<size_t> lane =
      track.lanes.place(slice, event.inner, event.outer);
  if (!lane) {
    ++withoutRoom;
    return;
  }
  if (*lane == track.threads.size()) {
    track.threads.push_back(++threadCount);
    writeName("thread_name", threadCount, kind.name());
  }
  uint64_t thread = track.threads[*lane];
  writeSlice(event.subject.value_or(std::string(event.type->name)), slice,
             !event.duration && event.stops.empty(), thread, event, kind);
  for (const Event::Stop &stop : event.stops)
    writeSlice("pause",
               {0, start + nanoseconds(stop.offset),
                start + nanoseconds(stop.offset + stop.duration)},
               /*isInstant=*/false, thread, event, kind);
  if (event.hasSizes())
    writeSizes(event, kind, slice.end);
}

bool PerfettoExporter::finish() {
  if (!hasEvents) {
    reportError(withoutTime == 0
                    ? "there are no events, so there is no timeline to write"
                    : fmt::format("no record has a timestamp, so there is no "
                                  "timeline to write of the {}",
                                  formatCount(withoutTime, "event")));
    return false;
  }
  if (withoutTime != 0)
    reportWarning(fmt::format("the timeline leaves out {} with no time",
                              formatCount(withoutTime, "event")));
  if (withoutRoom != 0)
    reportWarning(fmt::format("the timeline leaves out {}, as too many overlap",
                              formatCount(withoutRoom, "event")));
  json.close(']');
  json.close('}');
  out.append('\n');
  return true;
}

std::unique_ptr<EventExporter> makePerfettoExporter(Buffer &out,
                                                    bool namesFiles) {
  return std::make_unique<PerfettoExporter>(out, namesFiles);
}

} // namespace tracegen
