// vmtrace stats

#include "Commands.h"
#include "CommonOptions.h"
#include "Events/EventLog.h"
#include "Stats/Html.h"
#include "Stats/JsonReport.h"
#include "Support/Messages.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace stats --records=Deopt jit.log
  vmtrace stats --html=gc.html gc.log
  vmtrace stats --where='duration_ms > 50' --by=mode gc.log
  vmtrace stats --baseline=old.log new.log
  vmtrace stats --json gc.log | jq .overview.paused_ms
)";

static constexpr size_t rowsInTerminal = 10;
static constexpr size_t rowsInPage = 20;
static constexpr size_t allRows = SIZE_MAX;

/// Returns false after reporting an error.
static bool gather(const std::vector<std::string> &paths,
                   const DialectSet &dialects, const Selection &selection,
                   Statistics &statistics) {
  EventLog log(dialects, selection, /*output=*/nullptr);
  log.wantsText = selection.filter.acceptsEverything();
  bool isRead = log.read(paths, [&](const LoggedEvent &logged) {
    const Event &event = logged.event;
    statistics.overview.noteTime(logged);
    if (event.status == Event::Status::Unfinished ||
        !selection.isOfChosenType(event))
      return true;
    if (selection.conditions().empty())
      statistics.overview.heap.add(logged);
    if (selection.meetsConditions(logged))
      statistics.add(logged, selection.kindOf(event));
    return true;
  });
  statistics.files = log.fileNames();
  statistics.gaps = std::move(log.gaps);
  return isRead;
}

static bool mayBeLog(const std::string &path) {
  std::string extension = llvm::sys::path::extension(path).lower();
  return llvm::sys::fs::is_regular_file(path) && extension != ".html" &&
         extension != ".htm";
}

static std::string renderHtml(const Statistics &current,
                              const Statistics *baseline, size_t top) {
  std::vector<Report> reports;
  if (baseline)
    reports.push_back(summariseChanges(*baseline, current, top));
  reports.push_back(summarise(current, top));
  return renderPage(reports);
}

ExitStatus runStats(CommandLine &commandLine) {
  FileArguments files;
  CommonOptions common;
  Selection selection(common.filter);
  cl::opt<std::string> byName(
      "by", cl::value_desc("PATH"),
      cl::desc("Group by this field, or this key of an event"),
      cl::cat(commandOptions()));
  cl::list<std::string> baselinePaths(
      "baseline", cl::value_desc("OLD.log"),
      cl::desc("Compare with this earlier run, by subject"),
      cl::cat(commandOptions()));
  cl::opt<bool> json("json", cl::desc("Write JSON instead of tables"),
                     cl::cat(commandOptions()));
  cl::opt<std::string> pagePath(
      "html", cl::value_desc("FILE"),
      cl::desc("Write a page with charts instead of tables"),
      cl::cat(commandOptions()));
  cl::opt<unsigned> top(
      "top", cl::value_desc("N"),
      cl::desc("Show this many subjects and reasons; 0 is all (default: 10 in "
               "tables, 20 in a page, all in JSON)"),
      cl::cat(commandOptions()));
  if (!commandLine.parse(examples))
    return ExitStatus::WrongCall;
  bool html = pagePath.getNumOccurrences() != 0;
  if (html && (json || common.destination.path.getNumOccurrences() != 0)) {
    reportError("--html names the only output: leave out --json and -o");
    return ExitStatus::WrongCall;
  }
  if (commandLine.hasBare("html") && mayBeLog(pagePath)) {
    reportError("--html would replace '" + pagePath.getValue() +
                "': name the page, as in --html=stats.html");
    return ExitStatus::WrongCall;
  }
  std::vector<std::string> inputs = files.paths();
  llvm::append_range(inputs, baselinePaths);
  if (html)
    common.destination.path = pagePath.getValue();
  if (ExitStatus status = common.load(inputs); status != ExitStatus::Done)
    return status;
  if (!selection.resolve(common.dialects))
    return ExitStatus::WrongCall;
  std::optional<Operand> by;
  if (byName.getNumOccurrences() != 0 &&
      !(by = Operand::resolve(byName, selection.types())))
    return ExitStatus::WrongCall;
  Output output;
  if (!output.open(common.destination.path))
    return ExitStatus::Failed;

  Statistics current(by ? &*by : nullptr), earlier(current.by);
  if (!gather(baselinePaths, common.dialects, selection, earlier) ||
      !gather(files.paths(), common.dialects, selection, current))
    return ExitStatus::Failed;
  const Statistics *baseline = baselinePaths.empty() ? nullptr : &earlier;

  auto rows = [&](size_t usual) -> size_t {
    return top.getNumOccurrences() == 0 ? usual : limitOf(top);
  };
  if (json)
    writeJsonReport(current, baseline, rows(allRows), output.buffer());
  else if (html)
    output.write(renderHtml(current, baseline, rows(rowsInPage)));
  else if (baseline)
    output.write(
        summariseChanges(*baseline, current, rows(rowsInTerminal)).render());
  else
    output.write(summarise(current, rows(rowsInTerminal)).render());
  return output.commit();
}

} // namespace tracegen
