#include "Check/LogCheck.h"

#include "Check/Shares.h"
#include "Records/Names.h"
#include "Support/Display.h"
#include "Support/Messages.h"

#include <fmt/core.h>

namespace tracegen {

static constexpr uint64_t mostShareWarnings = 10;

static bool isBlank(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r';
  });
}

static uint64_t countNonBlankLines(llvm::StringRef text) {
  uint64_t count = 0;
  while (!text.empty()) {
    auto [line, rest] = text.split('\n');
    count += !isBlank(line);
    text = rest;
  }
  return count;
}

void LogCheck::read() {
  log.input().onRead = [&](std::string_view bytes) {
    roundTrip.addInput(bytes);
  };
  while (const Record *record = log.next()) {
    std::string_view printed = roundTrip.add(*record);
    if (const Text *text = record->as<Text>())
      addText(*text, record->line);
    else
      addRecord(*record, printed);
  }
  roundTrip.finish();
}

void LogCheck::addText(const Text &text, uint64_t line) {
  if (isBlank(lineStart))
    lineStart = text.text;
  if (text.partial)
    return;
  if (!isBlank(lineStart)) {
    ++unrecognised;
    shapes.add(lineStart, line);
  }
  lineStart.clear();
}

void LogCheck::addRecord(const Record &record, std::string_view text) {
  uint64_t count = countNonBlankLines(text);
  recognised += count;
  Tally &tally = tallies[record.info];
  ++tally.records;
  tally.lines += count;
  tally.incomplete += record.meta().incomplete;
  tally.midLine += !lineStart.empty();
  uint64_t looseLines = precision.add(record);
  tally.loose += looseLines;
  loose += looseLines;
  lineStart.clear();

  std::unique_ptr<VersionFit> &fit = fits[record.info->dialect];
  if (!fit)
    fit = std::make_unique<VersionFit>(*record.info->dialect);
  fit->add(record, text);

  for (const std::string &message : findWrongShares(record))
    if (++shareWarnings <= mostShareWarnings)
      reportWarning(message, {log.name(), record.line});
}

Table LogCheck::tabulateRecords() const {
  std::vector sorted(tallies.begin(), tallies.end());
  std::ranges::stable_sort(sorted, std::greater(), [](const auto &entry) {
    return entry.second.lines;
  });
  Table table{"Recognised",
              {{"lines"}, {"records"}, {"record", Table::Align::Left}}};
  for (const auto &[info, tally] : sorted) {
    if (!filter.accepts(*info))
      continue;
    std::string name = qualifiedName(*info);
    if (tally.incomplete != 0)
      name += fmt::format(" ({} incomplete)", formatCount(tally.incomplete));
    if (tally.midLine != 0)
      name +=
          fmt::format(" ({} after other output)", formatCount(tally.midLine));
    if (tally.loose != 0)
      name += fmt::format(" ({} loose)", formatCount(tally.loose));
    table.rows.push_back(
        {{formatCount(tally.lines), formatCount(tally.records), name}});
  }
  return table;
}

Table LogCheck::tabulateShapes(size_t mostShapes) const {
  Table table{"Not recognised",
              {{"lines"}, {"first"}, {"example", Table::Align::Left}}};
  for (const Shapes::Group &group : shapes.commonest()) {
    if (table.rows.size() == mostShapes)
      ++table.omitted;
    else
      table.rows.push_back({{formatCount(group.count),
                             std::to_string(group.firstLine), group.example}});
  }
  return table;
}

std::string LogCheck::render(size_t mostShapes) const {
  std::string text = fmt::format(
      "{}\n  coverage: {} ({} of {})\n  round trip: {}\n", escape(log.name()),
      formatShare(recognised, lines()), formatCount(recognised),
      formatCount(lines(), "non-blank line"),
      roundTrip.problem().empty() ? "exact" : "FAILED");
  if (recognised != 0)
    text +=
        fmt::format("  numbers in fields: {}\n  matched loosely: {} of {}\n",
                    precision.describeNumbers(), formatCount(loose),
                    formatCount(recognised, "line"));
  for (const auto &[dialect, fit] : fits)
    if (!dialect->versions.empty())
      text += fmt::format("  {} versions that fit: {}\n", dialect->name,
                          fit->describe());
  for (const Table &table : {tabulateRecords(), tabulateShapes(mostShapes),
                             precision.tabulateStrings(filter, mostShapes)})
    if (!table.rows.empty())
      text += "\n" + table.render();
  return text;
}

bool LogCheck::passes(double minCoverage) const {
  bool exact = roundTrip.problem().empty();
  if (!exact)
    reportError(roundTrip.problem(), {log.name(), roundTrip.problemLine()});
  bool covered = 100 * double(recognised) >=
                 minCoverage * double(std::max<uint64_t>(lines(), 1));
  if (!covered)
    reportError(fmt::format("coverage is {}, below the minimum of {}%",
                            formatShare(recognised, lines()), minCoverage),
                {log.name()});
  return exact && covered;
}

} // namespace tracegen
