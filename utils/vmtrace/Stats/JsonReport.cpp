#include "Stats/JsonReport.h"

#include "Stats/Comparison.h"
#include "Support/Display.h"
#include "Support/JsonBuilder.h"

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

static void writeGroup(JsonBuilder &json, const Group &group) {
  json.key("count").count(group.count);
  if (!group.isTimed())
    return;
  const Distribution &durations = group.durations;
  json.key("duration_ms").object([&] {
    json.key("count").count(durations.count());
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
        writeName(json, "subject", named.subject);
        writeName(json, "reason", named.reason);
        writeGroup(json, *named.group);
      });
  });
}

static void writeKind(JsonBuilder &json, const KindStatistics &kind,
                      size_t top) {
  json.key("record").string(kind.name);
  writeGroup(json, kind.all);
  writeIfPresent(json, "first_time_s", kind.firstTime);
  writeIfPresent(json, "last_time_s", kind.lastTime);
  writeIfPresent(json, "peak_bytes_before", kind.peakBefore);
  writeIfPresent(json, "peak_bytes_after", kind.peakAfter);
  writeIfPresent(json, "peak_bytes_capacity", kind.peakCapacity);
  writeGroups(json.key("subjects"), kind, Grouping::Subject, top);
  writeGroups(json.key("reasons"), kind, Grouping::Reason, top);
  writeGroups(json.key("pairs"), kind, Grouping::SubjectAndReason, top);
}

static void writeRun(JsonBuilder &json, const Statistics &run, size_t top) {
  json.key("files").array([&] {
    for (const std::string &file : run.files)
      json.string(file);
  });
  json.key("records").array([&] {
    for (const KindStatistics *kind : run.kinds())
      json.object([&] { writeKind(json, *kind, top); });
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
  writeChange(json, "record", kind.all, kind.isTimed);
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
