#include "Stats/Report.h"

#include "Support/Display.h"

#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace tracegen {

static constexpr Table::Align left = Table::Align::Left;

std::string displaySubject(std::string_view subject) {
  return subject.empty() ? "(unnamed)" : std::string(subject);
}

std::string nameFiles(const Statistics &statistics) {
  constexpr size_t mostNames = 3;
  const std::vector<std::string> &files = statistics.files;
  return files.size() <= mostNames ? llvm::join(files, ", ")
                                   : formatCount(files.size(), "file");
}

namespace {
/// Percentiles say nothing of groups of one, such as the rows of a timer table.
enum class Timing { None, Total, Percentiles };
} // namespace

static Timing timingOf(const Group &group) {
  uint64_t count = group.durations.count();
  return count == 0   ? Timing::None
         : count == 1 ? Timing::Total
                      : Timing::Percentiles;
}

static void addFigureColumns(Table &table, Timing timing) {
  append(table.columns, {{"count"}});
  if (timing != Timing::None)
    append(table.columns, {{"total ms"}});
  if (timing == Timing::Percentiles)
    append(table.columns, {{"p50"}, {"p90"}, {"p99"}, {"max"}});
}

static Table::Row makeRow(std::vector<std::string> cells,
                          const KindStatistics &kind, const Group &group,
                          Timing timing, Ranking ranking) {
  const Distribution &durations = group.durations;
  cells.push_back(formatCount(group.count));
  if (group.isTimed())
    cells.push_back(kind.hasTotal(group) ? formatMillis(durations.total())
                                         : "-");
  if (group.isTimed() && timing == Timing::Percentiles)
    for (unsigned percent : {50, 90, 99, 100})
      cells.push_back(formatMillis(durations.percentile(percent)));
  return {std::move(cells),
          ranking == Ranking::Count ? double(group.count) : durations.total()};
}

static Table tabulateKinds(const Statistics &statistics) {
  Table table{"", {{"record", left}}};
  Timing timing = Timing::None;
  for (const KindStatistics *kind : statistics.kinds())
    timing = std::max(timing, timingOf(kind->all));
  addFigureColumns(table, timing);
  for (const KindStatistics *kind : statistics.kinds())
    table.rows.push_back(
        makeRow({kind->name}, *kind, kind->all, timing, Ranking::Count));
  return table;
}

static Table tabulate(std::string title, const KindStatistics &kind,
                      Grouping grouping, Ranking ranking, size_t top,
                      std::string heading = "subject") {
  std::vector<NamedGroup> groups = kind.ranked(grouping, ranking);
  Table table{std::move(title), {}};
  table.omitted = groups.size() - std::min(groups.size(), top);
  groups.resize(groups.size() - table.omitted);

  Timing timing = Timing::None;
  for (const NamedGroup &named : groups)
    timing = std::max(timing, timingOf(*named.group));
  if (grouping == Grouping::SubjectAndReason)
    timing = std::min(timing, Timing::Total);
  if (grouping != Grouping::Reason)
    table.columns.push_back({std::move(heading), left});
  bool hasReasons =
      grouping == Grouping::Reason || grouping == Grouping::SubjectAndReason;
  if (hasReasons)
    table.columns.push_back({"reason", left});
  addFigureColumns(table, timing);

  for (const NamedGroup &named : groups) {
    std::vector<std::string> names;
    if (grouping == Grouping::Chosen)
      names.emplace_back(named.subject.empty() ? "(none)" : named.subject);
    else if (grouping != Grouping::Reason)
      names.push_back(displaySubject(named.subject));
    if (hasReasons)
      names.emplace_back(named.reason.empty() ? "(none)" : named.reason);
    table.rows.push_back(
        makeRow(std::move(names), kind, *named.group, timing, ranking));
  }
  return table;
}

static size_t sizeOf(const Table &table) {
  return table.rows.size() + table.omitted;
}

/// Leaves out the tables that would only repeat another.
static std::vector<Table> tabulateNames(const KindStatistics &kind,
                                        size_t top) {
  Table frequent = tabulate("Most frequent subjects", kind, Grouping::Subject,
                            Ranking::Count, top);
  Table reasons =
      tabulate("Reasons", kind, Grouping::Reason, Ranking::Count, top);
  bool pairsAddSomething = sizeOf(frequent) > 1 && sizeOf(reasons) > 1;

  std::vector<Table> tables;
  if (kind.all.isTimed())
    tables.push_back(tabulate("Subjects by total time", kind, Grouping::Subject,
                              Ranking::TotalTime, top));
  bool subjectsRepeat = sizeOf(frequent) < kind.all.count;
  if (!kind.all.isTimed() || (frequent.omitted != 0 && subjectsRepeat))
    tables.push_back(std::move(frequent));
  tables.push_back(std::move(reasons));
  if (pairsAddSomething)
    tables.push_back(tabulate("Subjects and their reasons", kind,
                              Grouping::SubjectAndReason, Ranking::Count, top));
  std::erase_if(tables, [](const Table &table) { return table.rows.empty(); });
  return tables;
}

static std::vector<Section::Figure> figuresOf(const KindStatistics &kind) {
  std::vector<Section::Figure> figures = {
      {"count", formatCount(kind.all.count)}};
  if (kind.all.isTimed() && kind.hasTotal(kind.all))
    append(figures,
           {{"total", formatMillis(kind.all.durations.total()) + " ms"}});
  if (kind.all.isTimed())
    append(figures,
           {{"longest", formatMillis(kind.all.durations.maximum()) + " ms"}});
  if (kind.firstTime < kind.lastTime)
    append(figures,
           {{"first to last",
             fmt::format("{:.3f} s", *kind.lastTime - *kind.firstTime)}});
  if (kind.peakBefore)
    append(figures, {{"peak before", formatBytes(*kind.peakBefore)}});
  if (kind.peakAfter)
    append(figures, {{"peak after", formatBytes(*kind.peakAfter)}});
  return figures;
}

/// How much a kind of event has to say: what holds the program up, most; and a
/// collection, with its sizes, or a deoptimisation, with its reason, more than
/// a compilation.
static int interestOf(const KindStatistics &kind) {
  const Meaning &meaning = kind.kind.record->meaning;
  bool holdsUp = meaning.stopsProgram || !meaning.stopsAndRuns.empty() ||
                 meaning.activity == Activity::Stall;
  return 8 * holdsUp + 4 * (meaning.activity != Activity::None) +
         2 * (kind.all.isTimed() && kind.peakAfter) + kind.all.isTimed() +
         !meaning.subject.empty() + !meaning.reason.empty();
}

/// A list of names that each come once is no summary.
static bool onlyListsNames(const KindStatistics &kind) {
  return !kind.all.isTimed() && !kind.peakBefore && !kind.peakAfter &&
         kind.kind.record->meaning.reason.empty() &&
         kind.ranked(Grouping::Subject, Ranking::Count).size() ==
             kind.all.count;
}

Report summarise(const Statistics &statistics, size_t top) {
  Report report{nameFiles(statistics), summariseOverview(statistics, top),
                tabulateKinds(statistics)};
  std::vector<const KindStatistics *> kinds = statistics.kinds();
  std::ranges::stable_sort(kinds, std::greater(),
                           [](const auto *kind) { return interestOf(*kind); });
  for (const KindStatistics *kind : kinds) {
    Section section{kind->name, figuresOf(*kind), {}, kind};
    if (statistics.by) {
      const std::string &name = statistics.by->name();
      section.tables.push_back(
          tabulate("By " + name, *kind, Grouping::Chosen,
                   kind->all.isTimed() ? Ranking::TotalTime : Ranking::Count,
                   top, name));
      if (!section.tables[0].rows.empty())
        report.sections.push_back(std::move(section));
      continue;
    }
    if (kinds.size() > 1 && onlyListsNames(*kind))
      continue;
    section.tables = tabulateNames(*kind, top);
    if (!section.tables.empty() || kind->all.durations.count() > 1 ||
        kind->peakBefore || kind->peakAfter)
      report.sections.push_back(std::move(section));
  }
  return report;
}

/// One figure a line, since these are the answers.
static std::string renderOverview(const Section &overview) {
  size_t labelWidth = 0, valueWidth = 0;
  for (const Section::Figure &figure : overview.figures) {
    labelWidth = std::max(labelWidth, figure.label.size());
    valueWidth = std::max(valueWidth, figure.value.size());
  }
  std::string text = overview.figures.empty() ? "" : "\n";
  for (const Section::Figure &figure : overview.figures)
    text += fmt::format("  {:{}}  {:>{}}{}{}\n", figure.label, labelWidth,
                        figure.value, valueWidth,
                        figure.note.empty() ? "" : "  ", figure.note);
  if (!overview.remarks.empty())
    text += "\n";
  for (const std::string &remark : overview.remarks)
    text += "  " + escape(remark) + "\n";
  for (const Table &table : overview.tables)
    text += "\n" + table.render();
  return text;
}

std::string Report::render() const {
  std::string text =
      escape(title) + "\n" + renderOverview(overview) + "\n" + kinds.render();
  for (const Section &section : sections) {
    text += "\n== " + escape(section.title);
    for (const Section::Figure &figure : section.figures)
      text +=
          fmt::format("{} {} {}", &figure == &section.figures[0] ? ":" : ",",
                      figure.label, figure.value);
    text += "\n";
    for (const Table &table : section.tables)
      text += "\n" + table.render();
  }
  return text;
}

} // namespace tracegen
