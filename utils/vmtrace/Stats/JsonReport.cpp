#include "Stats/JsonReport.h"

#include "Records/Names.h"
#include "Stats/Comparison.h"
#include "Support/Display.h"
#include "Support/JsonBuilder.h"

#include <cmath>

namespace tracegen {

static void writeMillis(JsonBuilder &json, std::string_view key,
                        double seconds) {
  json.key(key).number(roundToNanoseconds(seconds, 1e3));
}

/// A name that the records lack is left out.
static void writeName(JsonBuilder &json, std::string_view key,
                      std::string_view name) {
  if (!name.empty())
    json.key(key).string(name);
}

static void writeIfPresent(JsonBuilder &json, std::string_view key,
                           std::optional<double> number) {
  if (number)
    json.key(key).number(*number);
}

static void writeGroup(JsonBuilder &json, const Group &group,
                       bool hasTotal = true) {
  json.key("count").count(group.count);
  if (!group.isTimed())
    return;
  const Distribution &durations = group.durations;
  json.key("duration_ms").object([&] {
    json.key("count").count(durations.count());
    if (hasTotal)
      writeMillis(json, "total", durations.total());
    writeMillis(json, "p50", durations.percentile(50));
    writeMillis(json, "p90", durations.percentile(90));
    writeMillis(json, "p99", durations.percentile(99));
    writeMillis(json, "max", durations.maximum());
  });
}

static void writeGroups(JsonBuilder &json, const KindStatistics &kind,
                        Grouping grouping, size_t top) {
  std::vector<NamedGroup> groups = kind.ranked(grouping, Ranking::Count);
  groups.resize(std::min(groups.size(), top));
  json.array([&] {
    for (const NamedGroup &named : groups)
      json.object([&] {
        writeName(json, grouping == Grouping::Chosen ? "value" : "subject",
                  named.subject);
        writeName(json, "reason", named.reason);
        writeGroup(json, *named.group, kind.hasTotal(*named.group));
      });
  });
}

static void writeKind(JsonBuilder &json, const KindStatistics &kind,
                      bool hasGroups, size_t top) {
  json.key("record").string(kind.name);
  writeGroup(json, kind.all, kind.hasTotal(kind.all));
  writeIfPresent(json, "first_time_s", kind.firstTime);
  writeIfPresent(json, "last_time_s", kind.lastTime);
  writeIfPresent(json, "peak_bytes_before", kind.peakBefore);
  writeIfPresent(json, "peak_bytes_after", kind.peakAfter);
  writeIfPresent(json, "peak_bytes_capacity", kind.peakCapacity);
  writeGroups(json.key("subjects"), kind, Grouping::Subject, top);
  writeGroups(json.key("reasons"), kind, Grouping::Reason, top);
  writeGroups(json.key("pairs"), kind, Grouping::SubjectAndReason, top);
  if (hasGroups)
    writeGroups(json.key("groups"), kind, Grouping::Chosen, top);
}

static void writePause(JsonBuilder &json, const Overview::Pause &pause) {
  json.key("file").string(pause.file);
  json.key("line").count(pause.line);
  json.key("record").string(qualifiedName(*pause.type));
  writeName(json, "subject", pause.subject);
  writeName(json, "reason", pause.reason);
  if (pause.start)
    json.key("start_s").number(roundToNanoseconds(*pause.start));
  writeMillis(json, "duration_ms", pause.duration);
}

static void writeHeap(JsonBuilder &json, const Heap &heap) {
  auto writeBytes = [&](std::string_view key, std::optional<double> bytes) {
    // Adding zero turns -0 into 0.
    if (bytes)
      json.key(key).number(std::round(*bytes) + 0.0);
  };
  writeBytes("allocated_bytes", heap.allocated());
  writeBytes("allocated_bytes_per_s", heap.allocationRate());
  if (!heap.last)
    return;
  json.key("heap_after").object([&] {
    writeBytes("first_bytes", heap.first);
    writeBytes("last_bytes", heap.last);
    writeBytes("peak_bytes", heap.peak);
    writeBytes("trend_bytes_per_s", heap.trend());
  });
}

static void writeUnstable(JsonBuilder &json, const Overview &overview,
                          size_t top) {
  std::vector<Overview::Function> functions = overview.unstableFunctions();
  functions.resize(std::min(functions.size(), top));
  json.array([&] {
    for (const Overview::Function &function : functions)
      json.object([&] {
        json.key("subject").string(function.name);
        json.key("compilations").count(function.compilations);
        json.key("deoptimizations").count(function.deoptimizations);
        writeName(json, "reason", function.reason);
      });
  });
}

static void writeGaps(JsonBuilder &json, const Gaps &gaps) {
  json.key("lines").count(gaps.lines);
  json.key("unrecognised_lines").count(gaps.unrecognisedLines);
  for (auto [key, lacks] :
       {std::pair("unfinished", &gaps.unfinished),
        std::pair("without_duration", &gaps.withoutDuration)}) {
    json.key(key).open('[');
    for (const auto &entry : *lacks)
      json.object([&] {
        json.key("record").string(qualifiedName(*entry.first));
        json.key("count").count(entry.second.count);
        json.key("file").string(entry.second.file);
        json.key("line").count(entry.second.line);
      });
    json.close(']');
  }
}

static void writeOverview(JsonBuilder &json, const Statistics &run,
                          size_t top) {
  const Overview &overview = run.overview;
  auto writeTotal = [&](std::string_view countKey, std::string_view totalKey,
                        const Group &group) {
    json.key(countKey).count(group.count);
    if (group.isTimed() || group.count == 0)
      writeMillis(json, totalKey, group.durations.total());
  };
  writeIfPresent(json, "covered_s", overview.timeCovered());
  writeTotal("pauses", "paused_ms", overview.pauses);
  if (std::optional<double> share = overview.pausedShare())
    json.key("paused_percent").number(std::round(*share * 1e4) / 1e4);
  json.key("longest_pauses").array([&] {
    for (const Overview::Pause &pause : overview.longestPauses())
      json.object([&] { writePause(json, pause); });
  });
  writeTotal("stalls", "stalled_ms", overview.stalls);
  writeHeap(json, overview.heap);
  writeTotal("compilations", "compiling_ms", overview.compilations);
  json.key("deoptimizations").count(overview.deoptimizationCount);
  writeUnstable(json.key("unstable_functions"), overview, top);
  writeGaps(json, run.gaps);
}

static void writeRun(JsonBuilder &json, const Statistics &run, size_t top) {
  json.key("files").array([&] {
    for (const std::string &file : run.files)
      json.string(file);
  });
  json.key("overview").object([&] { writeOverview(json, run, top); });
  json.key("records").array([&] {
    for (const KindStatistics *kind : run.kinds())
      json.object([&] {
        writeKind(json, *kind, /*hasGroups=*/run.by != nullptr, top);
      });
  });
}

static void writeChange(JsonBuilder &json, std::string_view key,
                        const Change &change, bool isTimed) {
  writeName(json, key, change.name);
  json.key("old_count").count(change.oldCount);
  json.key("new_count").count(change.newCount);
  if (!isTimed)
    return;
  writeMillis(json, "old_ms", change.oldTime);
  writeMillis(json, "new_ms", change.newTime);
  writeMillis(json, "change_ms", change.timeChange());
}

static void writeKindChange(JsonBuilder &json, KindChange &kind, size_t top) {
  writeChange(json, "record", kind.all, kind.isTimed && kind.hasTotal);
  kind.subjects.resize(std::min(kind.subjects.size(), top));
  json.key("subjects").array([&] {
    for (const Change &change : kind.subjects)
      json.object([&] { writeChange(json, "subject", change, kind.isTimed); });
  });
}

void writeJsonReport(const Statistics &current, const Statistics *baseline,
                     size_t top, Buffer &out) {
  JsonBuilder json(out);
  json.object([&] {
    writeRun(json, current, top);
    if (!baseline)
      return;
    json.key("baseline").object([&] { writeRun(json, *baseline, top); });
    json.key("changes").array([&] {
      for (KindChange &kind : compare(*baseline, current))
        json.object([&] { writeKindChange(json, kind, top); });
    });
  });
  out.append('\n');
}

} // namespace tracegen
