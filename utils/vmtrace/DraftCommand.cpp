// vmtrace draft

#include "Commands.h"
#include "CommonOptions.h"
#include "Records/LoadedGrammar.h"
#include "Support/Display.h"
#include "Support/Messages.h"

#include "Draft/Definitions.h"
#include "Draft/FromLogs.h"
#include "ShippedGrammars.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

#include <filesystem>
#include <fmt/core.h>

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace draft my.log > my.td && vmtrace stats --grammar=my.td my.log
  vmtrace draft --dialect=v8-jit --name=v8-extra -o v8-extra.td jit.log
)";

/// How many records each dialect read.
using Counts = std::map<const DialectInfo *, uint64_t>;

/// Adds the lines that are wholly Text. Returns false after reporting an error.
static bool sampleLog(const std::string &path, const ReaderOptions &options,
                      draft::Sample &sample, Counts &known) {
  std::unique_ptr<Input> input = Input::open(path, nullptr);
  if (!input)
    return false;
  Reader reader(*input, options);
  std::string lineStart;
  while (const Record *record = reader.next()) {
    const Text *text = record->as<Text>();
    if (!text)
      ++known[record->info->dialect];
    if (text && text->partial) {
      if (lineStart.empty())
        lineStart = text->text.substr(0, draft::Sample::maxLineBytes);
      continue;
    }
    if (text)
      sample.add(lineStart.empty() ? text->text : lineStart);
    lineStart.clear();
  }
  return !input->failed();
}

/// Returns the dialect that read most, or else the only one.
static const DialectInfo *
chooseBase(const std::vector<const DialectInfo *> &dialects, Counts &known) {
  if (known.empty() && dialects.size() != 1)
    return nullptr;
  return *std::ranges::max_element(
      dialects, {}, [&](const DialectInfo *dialect) { return known[dialect]; });
}

static draft::Base describeBase(const DialectInfo &dialect,
                                const DialectSet &dialects,
                                const std::string &outputPath) {
  draft::Base base{.includeDirs = dialects.includeFolders(),
                   .shipped = shippedGrammars()};
  if (const LoadedGrammar *loaded = dialects.grammarOf(dialect)) {
    namespace fs = std::filesystem;
    base.path = loaded->grammar->model().files.front();
    std::error_code error;
    base.include = fs::proximate(
        base.path, "." / fs::path(outputPath).parent_path(), error);
    if (error || fs::path(base.path).is_absolute())
      base.include = base.path;
  } else {
    for (llvm::MemoryBufferRef file : base.shipped)
      if (llvm::sys::path::stem(file.getBufferIdentifier()) ==
          llvm::StringRef(dialect.name))
        base.path = base.include = file.getBufferIdentifier().split('/').second;
  }
  return base;
}

static std::string commentFor(const std::string &firstLog) {
  return fmt::format(
      "Drafted from {} by `vmtrace draft`. Names and meanings are guesses.",
      firstLog == "-" ? "a log" : llvm::sys::path::filename(firstLog).str());
}

static bool verifySample(const draft::Sample &sample, bool anyIsKnown) {
  if (sample.looksBinary())
    reportError("the input is not text, so there is nothing to draft from");
  else if (sample.lineCount() == 0)
    reportError(anyIsKnown
                    ? "every line is known, so there is nothing to draft"
                    : "the input is empty, so there is nothing to draft from");
  return sample.lineCount() != 0 && !sample.looksBinary();
}

ExitStatus runDraft(CommandLine &commandLine) {
  FileArguments files;
  DialectSet dialects(DialectSet::Use::Other);
  TextKeyOption textKey;
  OutputOption destination;
  cl::opt<std::string> name(
      "name", cl::value_desc("NAME"),
      cl::desc("Name the dialect (default: after the first log)"),
      cl::cat(commandOptions()));
  cl::opt<unsigned> maxRecords(
      "max-records", cl::value_desc("N"), cl::init(60),
      cl::desc("Write at most this many records (default: 60)"),
      cl::cat(commandOptions()));
  cl::Option &dialectOption = *cl::getRegisteredOptions()["dialect"];
  dialectOption.setDescription("Draft only what these built-in dialects miss");
  cl::getRegisteredOptions()["grammar"]->setDescription(
      "Draft only what this grammar misses");
  if (!commandLine.parse(examples))
    return ExitStatus::WrongCall;
  if (maxRecords == 0) {
    reportError("--max-records must be at least 1");
    return ExitStatus::WrongCall;
  }
  if (!name.empty() &&
      (!llvm::isAlpha(name.front()) || !llvm::all_of(name, [](char c) {
        return llvm::isAlnum(c) || c == '-' || c == '_';
      }))) {
    reportError("--name takes a letter, then letters, digits, '-' and '_'");
    return ExitStatus::WrongCall;
  }
  std::vector<std::string> paths = files.paths();
  if (!verifyNotRead(destination.path, paths))
    return ExitStatus::WrongCall;
  if (ExitStatus status = dialects.load(); status != ExitStatus::Done)
    return status;
  if (!verifyNotInGrammars(destination.path, dialects))
    return ExitStatus::WrongCall;
  ReaderOptions known;
  if (dialectOption.getNumOccurrences() != 0 ||
      !dialects.grammarFiles().empty())
    known = dialects.readerOptions();

  draft::Sample sample;
  Counts counts;
  for (const std::string &path : paths)
    if (!sampleLog(path, known, sample, counts))
      return ExitStatus::Failed;
  bool anyIsKnown = !counts.empty();
  if (!verifySample(sample, anyIsKnown))
    return ExitStatus::Failed;

  draft::DraftOptions options{name, commentFor(paths.front()), maxRecords,
                              anyIsKnown};
  if (const DialectInfo *base = chooseBase(known.dialects, counts)) {
    options.base = describeBase(*base, dialects, destination.path);
    if (name.empty())
      options.dialect = std::string(base->name) + "-extra";
  } else if (name.empty()) {
    options.dialect = draft::dialectNameFor(paths.front());
  }
  draft::Drafted drafted = draft::draftFromLogs(sample, options);
  if (drafted.grammar.empty()) {
    llvm::errs() << drafted.errors;
    reportError(drafted.errors.empty()
                    ? "no line has a shape that sets it apart from other text"
                    : "the draft does not compile; this is a fault in vmtrace");
    return ExitStatus::Failed;
  }
  Output output;
  if (!output.open(destination.path))
    return ExitStatus::Failed;
  output.write(drafted.grammar);
  ExitStatus status = output.commit();
  reportNote(fmt::format("drafted {}, for about {} of {}",
                         formatCount(drafted.recordCount, "record"),
                         formatShare(drafted.linesRead, sample.lineCount()),
                         formatCount(sample.lineCount(), "line")));
  return status;
}

} // namespace tracegen
