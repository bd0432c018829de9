// vmtrace parse

#include "Commands.h"
#include "CommonOptions.h"
#include "Events/EventLog.h"
#include "Events/WholePauses.h"
#include "Export/Exporter.h"
#include "Records/Log.h"
#include "Support/Messages.h"
#include "Threads/ParallelParse.h"

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace parse gc.log > gc.jsonl
  node --trace-deopt app.js | vmtrace parse --dialect=v8-jit
  vmtrace parse --grammar=MyVm.td --prefix='worker-{id:%d}: ' my.log
  vmtrace parse --to=csv --records=Deopt jit.log -o deopts.csv
  vmtrace parse --to=events --where='pause_ms > 50' gc.log
  vmtrace parse --to=perfetto gc.log -o gc.json
)";

namespace {
enum class Format { JsonLines, Csv, Events, Perfetto };

/// Each `export…` returns false after reporting an error.
class Export {
public:
  Export(std::vector<std::string> paths, const DialectSet &dialects,
         const Selection &selection, Output &output)
      : paths(std::move(paths)), dialects(dialects), selection(selection),
        output(output), events(dialects, selection, &output) {}

  bool run(Format format) {
    Buffer &out = output.buffer();
    bool choosesTypes = !selection.filter.acceptsEverything();
    switch (format) {
    case Format::JsonLines:
      return exportRecords(*makeJsonLinesExporter(out), /*isAnswer=*/false);
    case Format::Csv:
      return exportRecords(*makeCsvExporter(out, /*wantsText=*/choosesTypes),
                           /*isAnswer=*/true);
    case Format::Events:
      return exportEvents(*makeEventRowsExporter(out),
                          /*keepsInnerPauses=*/true);
    case Format::Perfetto:
      return exportEvents(
          *makePerfettoExporter(out, /*namesFiles=*/paths.size() > 1),
          /*keepsInnerPauses=*/!choosesTypes);
    }
    llvm_unreachable("unknown format");
  }

private:
  bool exportRecords(RecordExporter &exporter, bool isAnswer) {
    if (!(selection.needsEvents() ? exportWholeRecords(exporter)
                                  : exportLines(exporter)))
      return false;
    if (!isAnswer)
      events.gaps.unrecognisedLines = 0;
    events.gaps.withoutDuration.clear();
    return finish(exporter);
  }

  bool exportLines(RecordExporter &exporter) {
    for (const std::string &path : paths) {
      std::unique_ptr<Log> log = Log::open(path, dialects, &output);
      if (!log)
        return false;
      if (paths.size() > 1)
        exporter.beginFile(log->name());
      while (const Record *record = log->next()) {
        selection.filter.select(
            *record, [&](const Record &chosen) { exporter.add(chosen); });
        if (!output.drain())
          return true;
      }
      if (log->failed())
        return false;
      events.gaps.lines += log->lineCount();
      events.gaps.unrecognisedLines += log->unrecognisedLineCount();
    }
    return true;
  }

  bool exportWholeRecords(RecordExporter &exporter) {
    std::optional<size_t> log;
    WholePauses pauses([&](const LoggedEvent &logged) {
      if (paths.size() > 1 && std::exchange(log, logged.log) != logged.log)
        exporter.beginFile(std::string(logged.file));
      exporter.add(logged.event.record);
    });
    events.joinsRotations = false;
    bool isRead = events.read(paths, [&](const LoggedEvent &logged) {
      pauses.add(logged, selection.choosesRecordOf(logged));
      return output.drain();
    });
    pauses.flush();
    return isRead;
  }

  bool exportEvents(EventExporter &exporter, bool keepsInnerPauses) {
    auto add = [&](const LoggedEvent &logged) { exporter.add(logged); };
    WholePauses pauses(add);
    bool isRead = events.read(paths, [&](const LoggedEvent &logged) {
      bool isChosen = selection.isOfChosenType(logged.event) &&
                      selection.meetsConditions(logged);
      if (!keepsInnerPauses)
        pauses.add(logged, isChosen);
      else if (isChosen)
        add(logged);
      return output.drain();
    });
    pauses.flush();
    return isRead && finish(exporter);
  }

  bool finish(Exporter &exporter) {
    // No more can be written, and so there is nothing to add.
    if (!output.drain())
      return true;
    if (!exporter.finish()) {
      output.buffer().clear();
      return false;
    }
    const Gaps &gaps = events.gaps;
    if (!gaps.unfinished.empty())
      reportWarning("the log lacks the start or the end of " +
                    gaps.describe(gaps.unfinished));
    if (!gaps.withoutDuration.empty())
      reportNote("the log gives no duration for " +
                 gaps.describe(gaps.withoutDuration));
    if (gaps.unrecognisedLines != 0)
      reportNote("not recognised: " + gaps.describeUnrecognised());
    return true;
  }

  std::vector<std::string> paths;
  const DialectSet &dialects;
  const Selection &selection;
  Output &output;
  EventLog events;
};
} // namespace

ExitStatus runParse(CommandLine &commandLine) {
  FileArguments files;
  CommonOptions common;
  Selection selection(common.filter);
  ThreadOptions threads;
  cl::opt<Format> format(
      "to", cl::desc("The format to write"), cl::init(Format::JsonLines),
      cl::values(
          clEnumValN(Format::JsonLines, "jsonl", "JSON Lines (default)"),
          clEnumValN(Format::Csv, "csv", "A table of one type of record"),
          clEnumValN(Format::Events, "events",
                     "JSON Lines with the same keys for every dialect"),
          clEnumValN(Format::Perfetto, "perfetto", "A Trace Event timeline")),
      cl::cat(commandOptions()));
  if (!commandLine.parse(examples))
    return ExitStatus::WrongCall;
  if (ExitStatus status = common.load(files.paths());
      status != ExitStatus::Done)
    return status;
  if (!selection.resolve(common.dialects))
    return ExitStatus::WrongCall;
  Output output;
  if (!output.open(common.destination.path))
    return ExitStatus::Failed;
  bool isRead =
      format == Format::JsonLines && !selection.needsEvents() &&
              threads.suit(files.paths())
          ? parseInParallel(files.paths(), common.dialects.readerOptions(),
                            selection.filter, threads, output)
          : Export(files.paths(), common.dialects, selection, output)
                .run(format);
  return isRead ? output.commit() : ExitStatus::Failed;
}

} // namespace tracegen
