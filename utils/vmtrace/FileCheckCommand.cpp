// vmtrace filecheck

#include "Commands.h"
#include "CommonOptions.h"
#include "FileCheck/CheckWriter.h"
#include "FileCheck/Merge.h"
#include "FileCheck/RunBuilder.h"
#include "Records/Log.h"
#include "Support/Display.h"
#include "Support/Messages.h"

#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>
#include <optional>

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace filecheck jit.log > jit.checks
  FileCheck jit.checks < rerun.log
  vmtrace filecheck --records=Deopt --check-prefix=DEOPT 1.log 2.log 3.log
)";

/// All runs are held in memory. FileCheck would take minutes on this many.
static constexpr size_t mostLines = 100'000;

static bool verifyPrefix(const std::string &prefix) {
  auto isAllowed = [](char byte) {
    return llvm::isAlnum(byte) || byte == '-' || byte == '_';
  };
  if (!llvm::isAlpha(prefix[0]) || !llvm::all_of(prefix, isAllowed))
    reportError(fmt::format("'{}' cannot be a check prefix: it takes a letter, "
                            "then letters, digits, '-' and '_'",
                            prefix));
  else if (prefix == "RUN" || prefix == "COM")
    reportError(fmt::format("'{}' cannot be a check prefix: FileCheck reads "
                            "it as a comment",
                            prefix));
  else
    return true;
  return false;
}

/// Returns nothing after reporting an error.
static std::optional<Run> readRun(const std::string &path,
                                  const DialectSet &dialects,
                                  const RunBuilder::Options &options) {
  std::unique_ptr<Log> log = Log::open(path, dialects, nullptr);
  if (!log)
    return std::nullopt;
  RunBuilder builder(options);
  while (const Record *record = log->next()) {
    if (!builder.add(*record)) {
      reportError(builder.error(), {log->name(), record->line});
      return std::nullopt;
    }
    if (builder.size() > mostLines) {
      reportError(fmt::format("there are more than {} to check",
                              formatCount(mostLines, "line")),
                  {log->name(), record->line});
      reportNote("--records checks only some");
      return std::nullopt;
    }
  }
  if (log->failed())
    return std::nullopt;
  if (builder.size() == 0) {
    reportError("there is no line to check", {log->name()});
    return std::nullopt;
  }
  return builder.take();
}

/// Lets other lines come between records, though not within one.
static void separateRecords(Run &run) {
  for (LinePattern &line : run)
    if (line.opensRecord)
      line.relation = Relation::Later;
}

ExitStatus runFileCheck(CommandLine &commandLine) {
  FileArguments files;
  CommonOptions common;
  cl::opt<std::string> prefix(
      "check-prefix", cl::desc("Write this instead of CHECK"),
      cl::value_desc("PREFIX"), cl::init("CHECK"), cl::cat(commandOptions()));
  cl::opt<TextChecks> text(
      "text", cl::desc("What to check of lines that no record matches"),
      cl::values(clEnumValN(TextChecks::Words, "words",
                            "Their words, but not their numbers (default)"),
                 clEnumValN(TextChecks::Exact, "exact", "Their numbers too"),
                 clEnumValN(TextChecks::Skip, "skip", "Nothing")),
      cl::init(TextChecks::Words), cl::cat(commandOptions()));
  cl::list<std::string> wildcards(
      "wildcard", cl::desc("Let anything stand for this, such as a folder"),
      cl::value_desc("TEXT"), cl::cat(commandOptions()));
  if (!commandLine.parse(examples) || !verifyPrefix(prefix))
    return ExitStatus::WrongCall;
  if (ExitStatus status = common.load(files.paths());
      status != ExitStatus::Done)
    return status;

  RunBuilder::Options options{common.dialects,
                              common.filter,
                              text,
                              {wildcards.begin(), wildcards.end()}};
  std::vector<Run> runs;
  size_t longest = 0;
  for (const std::string &path : files.paths()) {
    std::optional<Run> run = readRun(path, common.dialects, options);
    if (!run)
      return ExitStatus::Failed;
    longest = std::max(longest, run->size());
    runs.push_back(std::move(*run));
  }

  Run shared = runs.size() == 1 ? std::move(runs.front()) : mergeRuns(runs);
  if (shared.empty()) {
    reportError("the runs have no line in common");
    return ExitStatus::Failed;
  }
  if (shared.size() < longest)
    reportNote(fmt::format("the runs differ: {} of {} are checked",
                           formatCount(shared.size()),
                           formatCount(longest, "line")));
  if (shared.size() < longest || !common.filter.acceptsEverything() ||
      text == TextChecks::Skip)
    separateRecords(shared);

  Output output;
  if (!output.open(common.destination.path))
    return ExitStatus::Failed;
  writeChecks(shared, prefix, output.buffer());
  return output.commit();
}

} // namespace tracegen
