// The tables of `stats --baseline`.

#include "Stats/Comparison.h"
#include "Stats/Report.h"
#include "Support/Display.h"

#include <cmath>
#include <fmt/core.h>

namespace tracegen {

static Table makeChangeTable(std::string title, std::string heading,
                             bool isTimed) {
  Table table{
      std::move(title),
      {{std::move(heading), Table::Align::Left}, {"old count"}, {"new count"}}};
  if (isTimed)
    append(table.columns, {{"old ms"}, {"new ms"}});
  append(table.columns, {{"change"}, {"%"}});
  return table;
}

static std::string formatGrowth(const Change &change, double before,
                                double difference) {
  if (change.oldCount == 0)
    return "new";
  if (change.newCount == 0)
    return "gone";
  return before == 0 ? "" : fmt::format("{:+.1f}%", 100 * difference / before);
}

/// The change is of the time if there is one, and otherwise of the count.
static Table::Row makeChangeRow(const Change &change, bool isTimed,
                                bool hasTimeColumns) {
  std::vector<std::string> cells = {displaySubject(change.name),
                                    formatCount(change.oldCount),
                                    formatCount(change.newCount)};
  if (isTimed) {
    double difference = change.timeChange();
    append(cells, {formatMillis(change.oldTime), formatMillis(change.newTime),
                   fmt::format("{}{} ms", difference < 0 ? "" : "+",
                               formatMillis(difference)),
                   formatGrowth(change, change.oldTime, difference)});
    return {std::move(cells), std::abs(difference)};
  }
  double difference = change.countChange();
  if (hasTimeColumns)
    append<std::string>(cells, {"", ""});
  append(cells, {fmt::format("{:+.0f}", difference),
                 formatGrowth(change, double(change.oldCount), difference)});
  return {std::move(cells), hasTimeColumns ? 0 : std::abs(difference)};
}

Report summariseChanges(const Statistics &baseline, const Statistics &current,
                        size_t top) {
  std::vector<KindChange> kinds = compare(baseline, current);
  bool anyIsTimed = std::ranges::any_of(kinds, &KindChange::isTimed);
  Report report{
      fmt::format("{}, against {}", nameFiles(current), nameFiles(baseline)),
      {"Overview"},
      makeChangeTable("", "record", anyIsTimed)};
  report.overview.remarks = describeGaps(current);
  for (const std::string &remark : describeGaps(baseline))
    report.overview.remarks.push_back("In the baseline. " + remark);
  for (const KindChange &kind : kinds) {
    report.kinds.rows.push_back(
        makeChangeRow(kind.all, kind.isTimed && kind.hasTotal, anyIsTimed));
    Table table =
        makeChangeTable("Subjects that changed most", "subject", kind.isTimed);
    for (const Change &change : kind.subjects) {
      if (table.rows.size() == top)
        ++table.omitted;
      else
        table.rows.push_back(makeChangeRow(change, kind.isTimed, kind.isTimed));
    }
    if (!table.rows.empty())
      report.sections.push_back(
          {std::string(kind.all.name), {}, {std::move(table)}});
  }
  return report;
}

} // namespace tracegen
