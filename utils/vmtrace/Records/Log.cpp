#include "Records/Log.h"

#include "Support/Display.h"
#include "Support/Messages.h"

#include <fmt/core.h>

namespace tracegen {

/// Further refusals of the same kind are only counted.
static constexpr uint64_t warningsPerRefusal = 3;

std::string describe(Refusal refusal) {
  switch (refusal) {
  case Refusal::TooLong:
    return fmt::format("it is longer than {} MiB", maxLineBytes >> 20);
  case Refusal::OverBudget:
    return "matching it took too many steps";
  case Refusal::CutShort:
    return "the input stops in a number, which may have lost digits";
  case Refusal::BlockTooLong:
    return fmt::format("the block before it takes more than {} MiB",
                       maxBlockBytes >> 20);
  }
  llvm_unreachable("unknown refusal");
}

std::unique_ptr<Log> Log::open(const std::string &path,
                               const DialectSet &dialects, Output *output) {
  std::unique_ptr<Input> input = Input::open(path, output);
  if (!input)
    return nullptr;
  return std::make_unique<Log>(std::move(input), dialects.readerOptions());
}

Log::Log(std::unique_ptr<Input> input, ReaderOptions options)
    : source(std::move(input)), warnings(*source),
      reader(*source, withWarnings(std::move(options))) {}

ReaderOptions Log::withWarnings(ReaderOptions options) {
  options.onRefusal = [this](Refusal refusal, uint64_t line) {
    warnings.noteRefusal(refusal, line);
  };
  return options;
}

void LogWarnings::noteRefusal(Refusal refusal, uint64_t line) {
  if (++refusals[refusal] <= warningsPerRefusal)
    reportWarning((refusal == Refusal::BlockTooLong
                       ? "this line starts afresh: "
                       : "this line is kept as Text: ") +
                      describe(refusal),
                  {input.name(), line});
}

void RecordCounts::addText(const Text &text) {
  ++texts;
  textLines += !text.partial &&
               text.text.find_first_not_of(" \t") != std::string_view::npos;
}

void LogWarnings::finish() const {
  for (auto [refusal, count] : refusals)
    if (count > warningsPerRefusal)
      reportWarning(
          fmt::format("the same goes for {}: {}",
                      formatCount(count - warningsPerRefusal, "more line"),
                      describe(refusal)),
          {input.name()});
  if (counts.records != 0 || input.failed() || input.isDamaged())
    return;
  if (counts.texts == 0)
    return reportWarning("the input is empty", {input.name()});
  reportWarning("no line was recognised", {input.name()});
  reportNote(
      "'vmtrace explain FILE:LINE' says why; 'vmtrace dialects' lists "
      "the logs that are known; if another "
      "program put something before each line, give it as --prefix; if the "
      "lines are inside JSON objects, name their key with --text-key");
}

} // namespace tracegen
