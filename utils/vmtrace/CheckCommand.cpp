// vmtrace check

#include "Check/RoundTrip.h"
#include "Check/Shapes.h"
#include "Check/Shares.h"
#include "Check/Versions.h"
#include "Commands.h"
#include "Records/LoadedGrammar.h"
#include "Records/Log.h"
#include "Records/RecordFilter.h"
#include "Support/Display.h"
#include "Support/Messages.h"
#include "Support/Output.h"
#include "Support/Table.h"

#include "Analysis/Ambiguity.h"

#include "llvm/ADT/MapVector.h"

#include <fmt/core.h>

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace check gc.log
  vmtrace check --grammar=MyVm.td --min-coverage=99 logs/*.log
)";

static constexpr uint64_t mostShareWarnings = 10;

static bool isBlank(std::string_view text) {
  return text.find_first_not_of(" \t\r") == std::string_view::npos;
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

namespace {
/// What is learnt of one log. Blank lines count for nothing.
class LogCheck {
public:
  LogCheck(Log &log, const DialectSet &dialects, const RecordFilter &filter)
      : log(log), filter(filter), roundTrip(dialects.dialects()) {}

  void read();
  std::string render(size_t mostShapes) const;
  /// Reports each way in which the log fails.
  bool passes(double minCoverage) const;

private:
  struct Tally {
    uint64_t records = 0;
    uint64_t lines = 0;
    uint64_t incomplete = 0;
  };

  void addText(const Text &text, uint64_t line);
  void addRecord(const Record &record, std::string_view text);
  Table tabulateRecords() const;
  Table tabulateShapes(size_t mostShapes) const;
  uint64_t lines() const { return recognised + unrecognised; }

  Log &log;
  const RecordFilter &filter;
  RoundTrip roundTrip;
  llvm::MapVector<const RecordInfo *, Tally> tallies;
  llvm::MapVector<const DialectInfo *, std::unique_ptr<VersionFit>> fits;
  Shapes shapes;
  /// The first piece of a line that has been all Text so far.
  std::string lineStart;
  uint64_t recognised = 0;
  uint64_t unrecognised = 0;
  uint64_t shareWarnings = 0;
};
} // namespace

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
  lineStart.clear();
  uint64_t count = countNonBlankLines(text);
  recognised += count;
  Tally &tally = tallies[record.info];
  ++tally.records;
  tally.lines += count;
  tally.incomplete += record.meta().incomplete;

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
  for (const auto &[dialect, fit] : fits)
    if (!dialect->versions.empty())
      text += fmt::format("  {} versions that fit: {}\n", dialect->name,
                          fit->describe());
  for (const Table &table : {tabulateRecords(), tabulateShapes(mostShapes)})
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

/// The built-in dialects were analysed when they were built.
static ExitStatus analyseGrammars(const DialectSet &dialects) {
  for (const DialectInfo *dialect : dialects.dialects()) {
    if (LoadedGrammar *loaded = dialects.grammarOf(*dialect)) {
      findAmbiguities(loaded->grammar->lowered(), loaded->diagnostics);
      if (loaded->diagnostics.errorCount() != 0)
        return ExitStatus::Failed;
    }
  }
  return ExitStatus::Done;
}

ExitStatus runCheck(CommandLine &commandLine) {
  FileArguments files;
  DialectSet dialects;
  RecordFilter filter;
  OutputOption destination;
  cl::opt<double> minCoverage(
      "min-coverage", cl::value_desc("PERCENT"), cl::init(0),
      cl::desc("Fail if less of a log's non-blank lines is recognised"),
      cl::cat(commandOptions()));
  cl::opt<unsigned> top(
      "top", cl::value_desc("N"), cl::init(10),
      cl::desc("Show this many shapes of unrecognised lines (default: 10)"),
      cl::cat(commandOptions()));
  cl::list<std::string> warningFlags(
      "W", cl::Prefix, cl::value_desc("SETTING"),
      cl::desc("Set a grammar's warnings: no-NAME, error or error=NAME"),
      cl::cat(commandOptions()));
  if (!commandLine.parse(examples))
    return ExitStatus::WrongCall;
  if (!(minCoverage >= 0 && minCoverage <= 100)) {
    reportError("--min-coverage takes a percentage from 0 to 100");
    return ExitStatus::WrongCall;
  }
  if (ExitStatus status = dialects.load(warningFlags);
      status != ExitStatus::Done)
    return status;
  if (analyseGrammars(dialects) != ExitStatus::Done)
    return ExitStatus::Failed;
  if (!filter.resolve(dialects))
    return ExitStatus::WrongCall;
  Output output;
  if (!output.open(destination.path))
    return ExitStatus::Failed;

  bool allPass = true;
  std::string_view separator;
  for (const std::string &path : files.paths()) {
    std::unique_ptr<Log> log = Log::open(path, dialects, nullptr);
    if (!log)
      return ExitStatus::Failed;
    LogCheck check(*log, dialects, filter);
    check.read();
    if (log->failed())
      return ExitStatus::Failed;
    output.write(std::exchange(separator, "\n"));
    output.write(check.render(top));
    output.flush();
    allPass &= check.passes(minCoverage);
  }
  ExitStatus status = output.commit();
  return allPass ? status : ExitStatus::Failed;
}

} // namespace tracegen
