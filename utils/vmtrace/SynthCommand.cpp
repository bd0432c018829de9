// vmtrace synth

#include "Commands.h"
#include "CommonOptions.h"
#include "Records/Names.h"
#include "Support/Display.h"
#include "Support/Messages.h"

#include "Synth/Synthesizer.h"

#include <fmt/core.h>

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace synth --grammar=MyVm.td
  vmtrace synth --dialect=v8-jit --records=Deopt --seed=7 --count=1000
  vmtrace synth --dialect=v8-gc-nvp --for-version=4.8 --count=10
)";

/// Returns false after reporting that no dialect has the version.
static bool verifyVersion(const std::string &version,
                          const DialectSet &dialects) {
  std::vector<std::string> known;
  for (const DialectInfo *dialect : dialects.dialects())
    known.insert(known.end(), dialect->versions.begin(),
                 dialect->versions.end());
  if (version.empty() || llvm::is_contained(known, version))
    return true;
  reportError(unknownName("version", version, known));
  reportNote("'vmtrace dialects NAME' lists a dialect's versions");
  return false;
}

static void warnOfUnwritten(const Synthesizer &synthesizer) {
  for (const RecordInfo *line : synthesizer.unwrittenLines())
    reportWarning(fmt::format("'{}' is left out: no line of it was read back "
                              "as it was written",
                              qualifiedName(*line)));
}

ExitStatus runSynth(CommandLine &commandLine) {
  CommonOptions common(DialectSet::Use::Other);
  cl::opt<uint64_t> seed("seed", cl::value_desc("N"), cl::init(0),
                         cl::desc("The same seed gives the same log"),
                         cl::cat(commandOptions()));
  cl::opt<uint64_t> count(
      "count", cl::value_desc("N"),
      cl::desc("Write this many top-level records (default: enough to show "
               "every record, version and alternative)"),
      cl::cat(commandOptions()));
  cl::opt<std::string> version("for-version", cl::value_desc("V"),
                               cl::desc("Write only what this version prints"),
                               cl::cat(commandOptions()));
  if (!commandLine.parse(examples))
    return ExitStatus::WrongCall;
  if (ExitStatus status = common.load(/*inputs=*/{});
      status != ExitStatus::Done)
    return status;
  if (!verifyVersion(version, common.dialects))
    return ExitStatus::WrongCall;

  Synthesizer synthesizer({.seed = seed,
                           .reader = common.dialects.readerOptions(),
                           .version = version,
                           .accepts = [&](const RecordInfo &info) {
                             return common.filter.accepts(info);
                           }});
  if (synthesizer.unwrittenLines().empty()) {
    reportError("there is no record to write");
    reportNote("a record must exist in the version, and an 'inBlockOnly' one "
               "must belong to a block");
    return ExitStatus::WrongCall;
  }
  Output output;
  if (!output.open(common.destination.path))
    return ExitStatus::Failed;

  if (count.getNumOccurrences() == 0) {
    while (const Draft *record = synthesizer.nextOnTour())
      if (!output.write(record->text))
        return output.commit();
    warnOfUnwritten(synthesizer);
  }
  for (uint64_t done = 0; done < count; ++done) {
    const Draft *record = synthesizer.next();
    if (!record) {
      reportError(fmt::format("after {}, no other would be read back as it "
                              "was written",
                              formatCount(done, "record")));
      reportNote("'trace-tblgen -check' shows where a grammar is ambiguous");
      return ExitStatus::Failed;
    }
    if (!output.write(record->text))
      break;
  }
  return output.commit();
}

} // namespace tracegen
