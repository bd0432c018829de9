// vmtrace filecheck

#include "Commands.h"
#include "CommonOptions.h"
#include "FileCheck/CheckWriter.h"
#include "FileCheck/Closure.h"
#include "FileCheck/RunBuilder.h"
#include "Records/Log.h"
#include "Records/Names.h"
#include "Support/Display.h"
#include "Support/Messages.h"

#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace filecheck jit.log > jit.checks
  FileCheck jit.checks < rerun.log
  vmtrace filecheck --records=Deopt --check-prefix=DEOPT 1.log 2.log 3.log
)";

/// All runs are held in memory. FileCheck would take minutes on this many.
static constexpr size_t mostLines = 100'000;
/// FileCheck's time for these grows with their square.
static constexpr size_t mostLinesInAnyOrder = 2'000;
/// Different ones. A Piece has room for these and one more record's.
static constexpr size_t mostWords = 10'000'000;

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

namespace {
/// The logs of a command line, on their way to checks.
class Checks {
public:
  Checks(const CommonOptions &common, const RunBuilder::Options &options,
         CheckStyle style, size_t runCount)
      : common(common), options(options), style(std::move(style)),
        takesAll(common.filter.acceptsEverything() &&
                 options.text != TextChecks::Skip),
        needsTranscript(!takesAll || runCount > 1 ||
                        this->style.order == Order::Any) {}

  /// These return false after reporting an error.
  bool read(const std::string &path) {
    std::unique_ptr<Log> log = Log::open(path, common.dialects, nullptr);
    if (!log)
      return false;
    RunBuilder builder(options, dictionary,
                       needsTranscript ? &transcript : nullptr);
    auto isChosen = [&](const Record &record) {
      return common.filter.accepts(*record.info);
    };
    while (const Record *record = log->next()) {
      Place place{log->name(), record->line};
      if (!builder.add(*record, isChosen)) {
        reportError(builder.error(), place);
        return false;
      }
      if (!verifySize(builder.size(), place))
        return false;
    }
    if (log->failed())
      return false;
    if (builder.size() == 0) {
      reportError("there is no line to check", {log->name()});
      reportNote("'vmtrace expect --count=0' checks that there is none");
      return false;
    }
    longest = std::max(longest, builder.size());
    runs.push_back(builder.take());
    transcript.endRun();
    return true;
  }

  bool merge() {
    shared = mergeRuns(std::move(runs), style.order, disputed);
    if (shared.lines.empty()) {
      reportError("the runs have no line in common");
      return false;
    }
    if (!disputed.empty())
      reportNote(fmt::format("the runs differ: {} of {} are checked",
                             formatCount(shared.lines.size()),
                             formatCount(longest, "line")));
    reportOpen(disputed, "the runs disagree");
    return true;
  }

  /// Forbids further records of the types that are checked.
  void close() {
    bool isOrdered = style.order == Order::Same;
    if (!isOrdered && !shared.endsInLineEnd)
      return reportNote("more of any record may come, since in any order the "
                        "checks are closed only if the log ends its last line");
    style.forbidsAll =
        takesAll && disputed.empty() && (isOrdered || !shared.skipsLines);
    if (style.forbidsAll)
      return;
    for (LinePattern &line : shared.lines)
      if (line.opensRecord)
        line.relation = Relation::Later;
    Closure closure =
        closeChecks({common.dialects, common.filter, {}, disputed}, transcript);
    style.forbidden = std::move(closure.regex);
    reportOpen(closure.open, "no pattern tells them from the other lines");
  }

  void write(Output &output) {
    writeChecks(std::move(shared), dictionary, style, output);
  }

private:
  bool verifySize(size_t lines, const Place &place) const {
    size_t most = style.order == Order::Any ? mostLinesInAnyOrder : mostLines;
    if (lines <= most && dictionary.size() <= mostWords)
      return true;
    reportError(fmt::format("there are more than {} to check",
                            lines > most ? formatCount(most, "line")
                                         : formatCount(mostWords, "word")),
                place);
    reportNote("--records and --where check only some");
    return false;
  }

  static void reportOpen(const RecordTypes &types, std::string_view cause) {
    std::vector<std::string> names;
    for (const RecordInfo *type : types)
      names.push_back(qualifiedName(*type));
    if (!names.empty())
      reportNote(fmt::format("left open, so that more may come: {} ({})",
                             llvm::join(names, ", "), cause));
  }

  const CommonOptions &common;
  const RunBuilder::Options &options;
  CheckStyle style;
  /// Whether every line of a run is to be checked.
  bool takesAll;
  bool needsTranscript;
  Dictionary dictionary;
  Transcript transcript;
  std::deque<Run> runs;
  size_t longest = 0;
  Run shared;
  RecordTypes disputed;
};
} // namespace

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
  VaryingFields varying;
  cl::opt<bool> anyOrder("any-order",
                         cl::desc("Let the lines come in any order"),
                         cl::cat(commandOptions()));
  // For update_trace_checks.py, which fits these checks around hand-written
  // ones.
  cl::opt<bool> showsLines("line-numbers", cl::Hidden,
                           cl::desc("Put the log's line before each check"),
                           cl::cat(commandOptions()));
  if (!commandLine.parse(examples) || !verifyPrefix(prefix))
    return ExitStatus::WrongCall;
  if (ExitStatus status = common.load(files.paths());
      status != ExitStatus::Done)
    return status;
  if (!varying.resolve(common.dialects))
    return ExitStatus::WrongCall;

  RunBuilder::Options options{
      common.dialects, varying, text, {wildcards.begin(), wildcards.end()}};
  Checks checks(common, options,
                {.prefix = prefix,
                 .order = anyOrder ? Order::Any : Order::Same,
                 .showsLines = showsLines},
                files.paths().size());
  for (const std::string &path : files.paths())
    if (!checks.read(path))
      return ExitStatus::Failed;
  Output output;
  if (!checks.merge() || !output.open(common.destination.path))
    return ExitStatus::Failed;
  checks.close();
  checks.write(output);
  return output.commit();
}

} // namespace tracegen
