// vmtrace print

#include "Commands.h"
#include "CommonOptions.h"
#include "Support/Input.h"
#include "Support/Messages.h"

#include "tracegen/Json.h"
#include "tracegen/Printer.h"

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace parse jit.log | vmtrace print | cmp - jit.log
  vmtrace parse pasted.log | vmtrace print --canonical
  vmtrace parse gc.log | jq -c 'select(._record != "Text")' | vmtrace print
)";

static void reportJsonError(const JsonReader &reader, std::string_view file) {
  const JsonError &error = *reader.error();
  reportError(error.message + didYouMean(error.unknownName, error.knownNames),
              {file, reader.lineNumber(), error.offset + 1});
  showCaret(reader.lineText(), error.offset);
}

/// In JSON a block's version stands for its parts too. One that is taken out of
/// the block needs its own. The record must be a copy that may be changed.
static void handDownVersions(const Record &block) {
  forEachPart(block, [&](const Record &part) {
    VersionSet &versions = const_cast<Meta &>(part.meta()).versions;
    if (versions == 0)
      versions = block.meta().versions & part.info->versions;
    handDownVersions(part);
  });
}

/// Returns false after reporting an error.
static bool printFile(Input &input, const DialectSet &dialects,
                      const RecordFilter &filter, Printer &printer,
                      Output &output) {
  JsonReader reader(input, dialects.dialects());
  Arena copies;
  while (const Record *read = reader.next()) {
    Record record = *read;
    if (record.info->isBlock() && !filter.acceptsEverything()) {
      copies.reset();
      record = record.clone(copies);
      handDownVersions(record);
    }
    bool printed = true;
    filter.select(record, [&](const Record &chosen) {
      printed = printed && printer.print(chosen, output.buffer());
    });
    if (!printed) {
      reportError(printer.error(), {input.name(), reader.lineNumber(), 1});
      showCaret(reader.lineText(), 0);
      return false;
    }
    if (!output.drain())
      return true;
  }
  // Where the input ends early, its last line is no mistake of its own.
  if (input.failed() || input.isDamaged())
    return !input.failed();
  if (reader.error())
    reportJsonError(reader, input.name());
  return !reader.error();
}

ExitStatus runPrint(CommandLine &commandLine) {
  FileArguments files;
  CommonOptions common(DialectSet::Use::Other);
  cl::opt<bool> canonical(
      "canonical", cl::desc("Ignore _layout: spell each line as its VM does"),
      cl::cat(commandOptions()));
  if (!commandLine.parse(examples))
    return ExitStatus::WrongCall;
  if (ExitStatus status = common.load(files.paths());
      status != ExitStatus::Done)
    return status;
  Output output;
  if (!output.open(common.destination.path))
    return ExitStatus::Failed;

  Printer printer({.canonical = canonical});
  for (const std::string &path : files.paths()) {
    std::unique_ptr<Input> input = Input::open(path, &output);
    if (!input ||
        !printFile(*input, common.dialects, common.filter, printer, output))
      return ExitStatus::Failed;
  }
  return output.commit();
}

} // namespace tracegen
