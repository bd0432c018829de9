// vmtrace parse

#include "Commands.h"
#include "Records/Log.h"
#include "Records/RecordFilter.h"
#include "Support/Output.h"

#include "tracegen/Json.h"

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace parse gc.log > gc.jsonl
  node --trace-deopt app.js | vmtrace parse --dialect=v8-jit
  vmtrace parse --grammar=MyVm.td --prefix='worker-{id:%d}: ' my.log
)";

ExitStatus runParse(CommandLine &commandLine) {
  FileArguments files;
  DialectSet dialects;
  RecordFilter filter;
  OutputOption destination;
  if (!commandLine.parse(examples))
    return ExitStatus::WrongCall;
  if (ExitStatus status = dialects.load(); status != ExitStatus::Done)
    return status;
  if (!filter.resolve(dialects))
    return ExitStatus::WrongCall;
  Output output;
  if (!output.open(destination.path))
    return ExitStatus::Failed;

  JsonWriter writer;
  std::vector<std::string> paths = files.paths();
  for (const std::string &path : paths) {
    std::unique_ptr<Log> log = Log::open(path, dialects, &output);
    if (!log)
      return ExitStatus::Failed;
    if (paths.size() > 1)
      writer.setFile(log->name());
    while (const Record *record = log->next()) {
      filter.select(*record, [&](const Record &chosen) {
        writer.write(chosen, output.buffer());
      });
      if (!output.drain())
        return output.commit();
    }
    if (log->failed())
      return ExitStatus::Failed;
  }
  return output.commit();
}

} // namespace tracegen
