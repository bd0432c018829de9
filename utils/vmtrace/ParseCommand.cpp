// vmtrace parse

#include "Commands.h"
#include "CommonOptions.h"
#include "Export/Exporter.h"
#include "Records/Log.h"

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace parse gc.log > gc.jsonl
  node --trace-deopt app.js | vmtrace parse --dialect=v8-jit
  vmtrace parse --grammar=MyVm.td --prefix='worker-{id:%d}: ' my.log
  vmtrace parse --to=csv --records=Deopt jit.log -o deopts.csv
  vmtrace parse --to=perfetto gc.log -o gc.json
)";

namespace {
enum class Format { JsonLines, Csv, Perfetto };
} // namespace

static std::unique_ptr<Exporter>
makeExporter(Format format, const RecordFilter &filter, Buffer &out) {
  switch (format) {
  case Format::JsonLines:
    return makeJsonLinesExporter(out);
  case Format::Csv:
    return makeCsvExporter(out, /*wantsText=*/!filter.acceptsEverything());
  case Format::Perfetto:
    return makePerfettoExporter(out);
  }
  llvm_unreachable("unknown format");
}

ExitStatus runParse(CommandLine &commandLine) {
  FileArguments files;
  CommonOptions common;
  cl::opt<Format> format(
      "to", cl::desc("The format to write"), cl::init(Format::JsonLines),
      cl::values(
          clEnumValN(Format::JsonLines, "jsonl", "JSON Lines (default)"),
          clEnumValN(Format::Csv, "csv", "A table of one type of record"),
          clEnumValN(Format::Perfetto, "perfetto", "A Trace Event timeline")),
      cl::cat(commandOptions()));
  if (!commandLine.parse(examples))
    return ExitStatus::WrongCall;
  if (ExitStatus status = common.load(files.paths());
      status != ExitStatus::Done)
    return status;
  Output output;
  if (!output.open(common.destination.path))
    return ExitStatus::Failed;

  std::unique_ptr<Exporter> exporter =
      makeExporter(format, common.filter, output.buffer());
  std::vector<std::string> paths = files.paths();
  for (const std::string &path : paths) {
    std::unique_ptr<Log> log = Log::open(path, common.dialects, &output);
    if (!log)
      return ExitStatus::Failed;
    if (paths.size() > 1)
      exporter->beginFile(log->name());
    while (const Record *record = log->next()) {
      common.filter.select(
          *record, [&](const Record &chosen) { exporter->add(chosen); });
      if (!output.drain())
        return output.commit();
    }
    if (log->failed())
      return ExitStatus::Failed;
  }
  if (!exporter->finish()) {
    output.buffer().clear();
    return ExitStatus::Failed;
  }
  return output.commit();
}

} // namespace tracegen
