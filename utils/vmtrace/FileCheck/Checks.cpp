#include "FileCheck/Checks.h"

#include "FileCheck/ChosenRecords.h"
#include "FileCheck/Closure.h"
#include "Records/Log.h"
#include "Records/Names.h"
#include "Support/Display.h"

#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>
#include <optional>

namespace tracegen {

/// All runs are held in memory. FileCheck would take minutes on this many.
static constexpr size_t mostLines = 100'000;
/// FileCheck's time for these grows with their square.
static constexpr size_t mostLinesInAnyOrder = 2'000;
/// Different ones. A Piece has room for these and one more record's.
static constexpr size_t mostWords = 10'000'000;

Checks::Checks(const Selection &selection, const RunBuilder::Options &options,
               CheckStyle style, size_t runCount)
    : selection(selection), options(options), style(std::move(style)),
      takesAll(selection.filter.acceptsEverything() &&
               selection.conditions().empty() &&
               options.text != TextChecks::Skip),
      needsTranscript(!takesAll || runCount > 1 ||
                      this->style.order == Order::Any) {}

bool Checks::verifySize(size_t lines, const Place &place) const {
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

static void readAll(Input &input, Buffer &text) {
  char chunk[1 << 16];
  while (size_t size = input.read(chunk, sizeof chunk))
    text.append({chunk, size});
}

bool Checks::read(const std::string &path) {
  std::unique_ptr<Input> input = Input::open(path, nullptr);
  if (!input)
    return false;
  ReaderOptions readerOptions = options.dialects.readerOptions();
  LogWarnings warnings(*input);
  readerOptions.onRefusal = [&](Refusal refusal, uint64_t line) {
    warnings.noteRefusal(refusal, line);
  };
  ChosenRecords chosen(selection);
  Buffer text;
  std::optional<Reader> reader;
  if (selection.needsEvents()) {
    readAll(*input, text);
    chosen.readEvents(text.view(), input->name(), options.dialects);
    reader.emplace(text.view(), readerOptions);
  } else {
    reader.emplace(*input, readerOptions);
  }

  RunBuilder builder(options, dictionary,
                     needsTranscript ? &transcript : nullptr);
  auto isChosen = [&](const Record &record) { return chosen.contains(record); };
  while (const Record *record = reader->next()) {
    warnings.note(*record);
    Place place{input->name(), record->line};
    if (!builder.add(*record, isChosen)) {
      reportError(builder.error(), place);
      return false;
    }
    if (!verifySize(builder.size(), place))
      return false;
  }
  warnings.finish();
  if (input->failed())
    return false;
  if (builder.size() == 0) {
    reportError("there is no line to check", {input->name()});
    reportNote("'vmtrace expect --count=0' checks that there is none");
    return false;
  }
  longest = std::max(longest, builder.size());
  runs.push_back(builder.take());
  transcript.endRun();
  return true;
}

static void reportOpen(const RecordTypes &types, std::string_view cause) {
  std::vector<std::string> names;
  for (const RecordInfo *type : types)
    names.push_back(qualifiedName(*type));
  if (!names.empty())
    reportNote(fmt::format("left open, so that more may come: {} ({})",
                           llvm::join(names, ", "), cause));
}

bool Checks::merge() {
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

void Checks::close() {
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
  // The rest of a long line would be sought after another's start.
  for (LinePattern &line : shared.lines)
    line.followsLookalike |=
        line.opensRecord && !selection.conditions().empty();
  Closure closure = closeChecks(
      {options.dialects, selection.filter, selection.conditions(), disputed},
      transcript);
  style.forbidden = std::move(closure.regex);
  reportOpen(closure.open, "no pattern tells them from the other lines");
}

void Checks::write(Output &output) {
  writeChecks(std::move(shared), dictionary, style, output);
}

} // namespace tracegen
