// vmtrace check

#include "Check/LogCheck.h"
#include "Commands.h"
#include "CommonOptions.h"
#include "Records/LoadedGrammar.h"
#include "Support/Messages.h"

#include "Analysis/Ambiguity.h"
#include "Analysis/Clashes.h"

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace check gc.log
  vmtrace check --grammar=MyVm.td --min-coverage=99 logs/*.log
)";

/// The built-in dialects were analysed when they were built.
static ExitStatus analyseGrammars(const DialectSet &dialects) {
  std::vector<LoadedDialect> together;
  for (const DialectInfo *dialect : dialects.dialects()) {
    together.push_back({dialect});
    if (LoadedGrammar *loaded = dialects.grammarOf(*dialect)) {
      together.back() = {dialect, &loaded->grammar->lowered(),
                         &loaded->diagnostics};
      findAmbiguities(loaded->grammar->lowered(), loaded->diagnostics);
    }
  }
  findClashes(together);
  bool hasErrors = llvm::any_of(together, [](const LoadedDialect &dialect) {
    return dialect.diagnostics && dialect.diagnostics->errorCount() != 0;
  });
  return hasErrors ? ExitStatus::Failed : ExitStatus::Done;
}

ExitStatus runCheck(CommandLine &commandLine) {
  FileArguments files;
  CommonOptions common;
  cl::opt<double> minCoverage(
      "min-coverage", cl::value_desc("PERCENT"), cl::init(0),
      cl::desc("Fail if less of a log's non-blank lines is recognised"),
      cl::cat(commandOptions()));
  cl::opt<unsigned> top(
      "top", cl::value_desc("N"), cl::init(10),
      cl::desc("Show this many unrecognised shapes and strings with numbers; "
               "0 is all (default: 10)"),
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
  if (ExitStatus status = common.load(files.paths(), warningFlags);
      status != ExitStatus::Done)
    return status;
  if (analyseGrammars(common.dialects) != ExitStatus::Done)
    return ExitStatus::Failed;
  Output output;
  if (!output.open(common.destination.path))
    return ExitStatus::Failed;

  bool allPass = true;
  std::string_view separator;
  for (const std::string &path : files.paths()) {
    std::unique_ptr<Log> log = Log::open(path, common.dialects, nullptr);
    if (!log)
      return ExitStatus::Failed;
    LogCheck check(*log, common.dialects, common.filter);
    check.read();
    if (log->failed())
      return ExitStatus::Failed;
    output.write(std::exchange(separator, "\n"));
    output.write(check.render(limitOf(top)));
    output.flush();
    allPass &= check.passes(minCoverage);
  }
  ExitStatus status = output.commit();
  return allPass ? status : ExitStatus::Failed;
}

} // namespace tracegen
