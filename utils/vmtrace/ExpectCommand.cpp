// vmtrace expect

#include "Commands.h"
#include "CommonOptions.h"
#include "Events/EventLog.h"
#include "Events/WholePauses.h"
#include "Expect/CountRange.h"
#include "Expect/Lookalikes.h"
#include "Records/Names.h"
#include "Support/Display.h"
#include "Support/Messages.h"

#include "tracegen/Printer.h"

#include <fmt/core.h>

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  node --trace-deopt add.js | vmtrace expect --records=Deopt --where='subject = add' --count=0
  vmtrace expect --records=Pause --where='duration_ms > 50' --count=..2 gc.log
)";

static constexpr size_t mostShown = 10;

namespace {
/// Counts events, and keeps the lines of the first few.
class Tally {
public:
  void add(const LoggedEvent &logged) {
    if (++total > mostShown)
      return;
    const Record &record = logged.event.record;
    Buffer text;
    if (!printer.print(record, text))
      text.append(qualifiedName(*logged.event.type));
    shown.push_back(
        {std::string(logged.file), record.line,
         llvm::StringRef(text.view()).split('\n').first.rtrim().str()});
  }

  uint64_t count() const { return total; }

  void show() const {
    for (const Line &line : shown)
      reportNote(line.text, {line.file, line.number});
    if (total > shown.size())
      reportNote(fmt::format("and {} more", formatCount(total - shown.size())));
  }

private:
  struct Line {
    std::string file;
    uint64_t number;
    std::string text;
  };

  Printer printer;
  std::vector<Line> shown;
  uint64_t total = 0;
};
} // namespace

/// An event that the log begins and does not end has still happened.
static bool isCounted(const LoggedEvent &logged, const Selection &selection) {
  if (logged.event.status != Event::Status::Unfinished)
    return selection.choosesRecordOf(logged);
  return selection.isOfChosenType(logged.event) &&
         selection.meetsConditions(logged);
}

/// Returns whether there are none.
static bool verifyNoLookalikes(const Lookalikes &lookalikes) {
  std::vector<Lookalikes::Line> lines = lookalikes.lines();
  for (size_t index = 0; index < std::min(lines.size(), mostShown); ++index) {
    const Lookalikes::Line &line = lines[index];
    reportError(fmt::format("this line begins like {}, but is not recognised",
                            qualifiedName(*line.type)),
                {line.file, line.number});
    reportNote(line.text, {line.file, line.number});
  }
  if (!lines.empty())
    reportNote("so the count cannot be trusted; 'vmtrace explain' says where a "
               "line departs from its format");
  return lines.empty();
}

static void reportGaps(const Gaps &gaps, const Selection &selection) {
  if (!gaps.unfinished.empty())
    reportWarning("the log lacks the start or the end of " +
                  gaps.describe(gaps.unfinished));
  if (!gaps.withoutDuration.empty() &&
      llvm::any_of(selection.conditions(), [](const Condition &condition) {
        return condition.left.name().ends_with("_ms");
      }))
    reportWarning("the log gives no duration for " +
                  gaps.describe(gaps.withoutDuration));
}

ExitStatus runExpect(CommandLine &commandLine) {
  FileArguments files;
  CommonOptions common;
  common.destination.path.removeArgument();
  Selection selection(common.filter);
  cl::opt<std::string> countText(
      "count", cl::value_desc("RANGE"), cl::init("1.."),
      cl::desc("How many events there must be: N, MIN..MAX, MIN.. or ..MAX "
               "(default: 1..)"),
      cl::cat(commandOptions()));
  if (!commandLine.parse(examples))
    return ExitStatus::WrongCall;
  std::optional<CountRange> range = CountRange::parse(countText);
  if (!range)
    return ExitStatus::WrongCall;
  if (ExitStatus status = common.load(files.paths());
      status != ExitStatus::Done)
    return status;
  if (!selection.resolve(common.dialects))
    return ExitStatus::WrongCall;

  // Nothing is written, but a damaged input fails its commit.
  Output output;
  if (!output.open("-"))
    return ExitStatus::Failed;
  EventLog events(common.dialects, selection, &output);
  Lookalikes lookalikes(selection, common.dialects);
  events.onRecord = [&](const Record &record) {
    lookalikes.add(record, events.currentFile());
  };
  Tally chosen, others;
  WholePauses pauses([&](const LoggedEvent &logged) { chosen.add(logged); });
  if (!events.read(files.paths(), [&](const LoggedEvent &logged) {
        lookalikes.add(logged);
        bool counts = isCounted(logged, selection);
        pauses.add(logged, counts);
        if (!counts && !logged.event.block &&
            selection.isOfChosenType(logged.event))
          others.add(logged);
        return true;
      }))
    return ExitStatus::Failed;
  pauses.flush();

  bool isRight =
      range->least <= chosen.count() && chosen.count() <= range->most;
  if (!isRight) {
    reportError(fmt::format("found {}, but expected {}",
                            formatCount(chosen.count(), "event"),
                            range->describe()));
    chosen.show();
  }
  if (chosen.count() < range->least && others.count() != 0) {
    reportNote(fmt::format("--where leaves out {}",
                           formatCount(others.count(), "event")));
    others.show();
  }
  reportGaps(events.gaps, selection);
  isRight &= verifyNoLookalikes(lookalikes);
  return output.commit() == ExitStatus::Done && isRight ? ExitStatus::Done
                                                        : ExitStatus::Failed;
}

} // namespace tracegen
