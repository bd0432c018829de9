// The section that opens `stats`.

#include "Stats/Report.h"

#include "Support/Display.h"

#include <cmath>
#include <fmt/core.h>

namespace tracegen {

static constexpr Table::Align left = Table::Align::Left;

static std::string totalOf(const Group &group) {
  return formatMillis(group.durations.total()) + " ms";
}

static void addTimes(const Overview &overview,
                     std::vector<Section::Figure> &figures) {
  if (std::optional<double> covered = overview.timeCovered(); covered > 0)
    figures.push_back({"time covered", fmt::format("{:.3f} s", *covered)});
  if (overview.pauses.isTimed()) {
    std::string note = "in " + formatCount(overview.pauses.count, "pause");
    if (std::optional<double> share = overview.pausedShare())
      note = fmt::format("{:.2f}% of the time, {}", *share, note);
    figures.push_back({"paused", totalOf(overview.pauses), note});
  }
  if (overview.stalls.isTimed())
    figures.push_back(
        {"stalled", totalOf(overview.stalls),
         fmt::format("in {}, the longest {} ms",
                     formatCount(overview.stalls.count, "stall"),
                     formatMillis(overview.stalls.durations.maximum()))});
}

static void addHeap(const Heap &heap, std::vector<Section::Figure> &figures) {
  if (std::optional<double> rate = heap.allocationRate())
    figures.push_back({"allocation", formatBytes(*rate) + "/s",
                       formatBytes(*heap.allocated()) + " in all"});
  if (!heap.last)
    return;
  std::string note = fmt::format(
      "from {}, at most {}", formatBytes(*heap.first), formatBytes(*heap.peak));
  if (std::optional<double> trend = heap.trend())
    note += fmt::format(", trend {}{}/s", *trend < 0 ? "-" : "+",
                        formatBytes(std::abs(*trend)));
  figures.push_back({"heap after collection", formatBytes(*heap.last), note});
}

static void addCompiling(const Overview &overview,
                         std::vector<Section::Figure> &figures) {
  const Group &compilations = overview.compilations;
  if (compilations.isTimed())
    figures.push_back(
        {"compiling", totalOf(compilations),
         "in " + formatCount(compilations.durations.count(), "compilation")});
  else if (compilations.count != 0)
    figures.push_back({"compilations", formatCount(compilations.count)});
  if (overview.deoptimizationCount != 0)
    figures.push_back(
        {"deoptimizations", formatCount(overview.deoptimizationCount)});
}

static Table tabulateLongest(const Statistics &statistics) {
  bool namesFiles = statistics.files.size() > 1;
  Table table{"Longest pauses",
              {{namesFiles ? "place" : "line", left},
               {"event", left},
               {"subject", left},
               {"reason", left},
               {"ms"}}};
  for (const Overview::Pause &pause : statistics.overview.longestPauses())
    table.rows.push_back(
        {{fmt::format("{}{}", namesFiles ? pause.file + ":" : "", pause.line),
          std::string(pause.type->name), pause.subject, pause.reason,
          formatMillis(pause.duration)},
         pause.duration});
  return table;
}

static Table tabulateUnstable(const Overview &overview, size_t top) {
  Table table{"Deoptimized again and again",
              {{"function", left},
               {"last reason", left},
               {"compiled"},
               {"deoptimized"}}};
  for (const Overview::Function &function : overview.unstableFunctions()) {
    if (table.rows.size() == top)
      ++table.omitted;
    else
      table.rows.push_back({{std::string(function.name), function.reason,
                             overview.compilations.count == 0
                                 ? ""
                                 : formatCount(function.compilations),
                             formatCount(function.deoptimizations)},
                            static_cast<double>(function.deoptimizations)});
  }
  return table;
}

std::vector<std::string> describeGaps(const Statistics &statistics) {
  const Gaps &gaps = statistics.gaps;
  std::vector<std::string> remarks;
  if (!gaps.unfinished.empty())
    remarks.push_back("No start or no end: " + gaps.describe(gaps.unfinished));
  if (!gaps.withoutDuration.empty())
    remarks.push_back("No duration: " + gaps.describe(gaps.withoutDuration));
  if (gaps.unrecognisedLines != 0)
    remarks.push_back("Not recognised: " + gaps.describeUnrecognised());
  for (const KindStatistics *kind : statistics.kinds())
    if (!kind->hasTotal(kind->all))
      remarks.push_back(fmt::format(
          "No total: {}, as one table's time may hold another's", kind->name));
  return remarks;
}

Section summariseOverview(const Statistics &statistics, size_t top) {
  const Overview &overview = statistics.overview;
  Section section{"Overview"};
  addTimes(overview, section.figures);
  addHeap(overview.heap, section.figures);
  addCompiling(overview, section.figures);
  section.remarks = describeGaps(statistics);
  section.tables = {tabulateLongest(statistics),
                    tabulateUnstable(overview, top)};
  std::erase_if(section.tables,
                [](const Table &table) { return table.rows.empty(); });
  return section;
}

} // namespace tracegen
