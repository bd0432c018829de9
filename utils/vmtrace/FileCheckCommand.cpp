// vmtrace filecheck

#include "Commands.h"
#include "CommonOptions.h"
#include "FileCheck/Checks.h"
#include "Support/Messages.h"

#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace filecheck jit.log > jit.checks
  FileCheck jit.checks < rerun.log
  vmtrace filecheck --records=Deopt --check-prefix=DEOPT 1.log 2.log 3.log
  vmtrace filecheck --any-order --where='subject = add' --varies=reason jit.log
)";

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

ExitStatus runFileCheck(CommandLine &commandLine) {
  FileArguments files;
  CommonOptions common;
  Selection selection(common.filter);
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
  if (!selection.resolve(common.dialects) || !varying.resolve(common.dialects))
    return ExitStatus::WrongCall;

  RunBuilder::Options options{
      common.dialects, varying, text, {wildcards.begin(), wildcards.end()}};
  Checks checks(selection, options,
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
