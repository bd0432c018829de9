#include "Analysis/Clashes.h"

#include "Analysis/Reading.h"
#include "Analysis/Trial.h"
#include "Automata/Prover.h"

#include <fmt/core.h>

namespace tracegen {
namespace {

using automata::Question;
using automata::Role;

struct Line {
  const LoadedDialect *dialect;
  const RecordInfo *info;

  std::string name() const {
    return fmt::format("{}.{}", dialect->info->name, info->name);
  }
  llvm::SMLoc loc() const { return dialect->tables->sourceOf(*info).type->loc; }
  bool allows(Warning warning) const {
    return dialect->tables && dialect->diagnostics->isAllowed(warning, loc());
  }
};

/// As the reader tries them: a line that opens with `%s`, and those after it,
/// come after the other dialects'.
std::vector<Line> topLevelLines(llvm::ArrayRef<LoadedDialect> dialects) {
  std::vector<Line> early, late;
  for (const LoadedDialect &dialect : dialects) {
    bool isLate = false;
    for (const RecordInfo &line : dialect.info->records)
      if (!line.isBlock() && !line.inBlockOnly)
        ((isLate |= line.opensWithText) ? late : early)
            .push_back({&dialect, &line});
  }
  early.insert(early.end(), late.begin(), late.end());
  return early;
}

void proveApart(const Line &line, const Line &earlier,
                automata::Prover &prover) {
  const Line &blamed = earlier.dialect->tables ? earlier : line;
  Diagnostics &diagnostics = *blamed.dialect->diagnostics;
  auto confirm = [&](const automata::Witness &witness,
                     automata::Automaton &printer) {
    Trial own({line.info}, /*flags=*/0), other({earlier.info}, /*flags=*/0);
    Draft draft = own.print(witness, printer);
    if (draft.lines.empty())
      return false;
    PlacedLine read = other.read(draft.text);
    if (read.info != earlier.info || read.meta().layout)
      return false;
    Reading meant(draft.lines.front(), draft.version, /*flags=*/0);
    Reading taken(read, oldestVersion(read.meta().versions), /*flags=*/0);
    draft.text.pop_back();
    diagnostics.warn(Warning::ShadowedRecord, blamed.loc(),
                     fmt::format("some lines of '{}' are shadowed by '{}'",
                                 line.name(), earlier.name()));
    diagnostics.note({}, "the line " + quoteText(draft.text));
    diagnostics.note({}, "is printed from " + meant.describe(taken));
    diagnostics.note({}, "but is read as  " + taken.describe(meant));
    return true;
  };
  automata::Answer answer = prover.ask(
      {line.info, earlier.info},
      [&](const automata::Prover::Attempt &automaton) {
        return Question{Question::Kind::IsTakenInAnyVersion,
                        automaton(*line.info, Role::Printing),
                        {automaton(*earlier.info, Role::Reading)}};
      },
      confirm);
  if (answer != automata::Answer::Exact && !line.allows(Warning::NotProved) &&
      !earlier.allows(Warning::NotProved))
    diagnostics.warn(
        Warning::NotProved, blamed.loc(),
        fmt::format("not proved: that no line of '{}' is read as '{}'",
                    line.name(), earlier.name()));
}

} // namespace

void findClashes(llvm::ArrayRef<LoadedDialect> dialects) {
  automata::Prover prover;
  std::vector<Line> lines = topLevelLines(dialects);
  for (const Line &line : lines)
    for (const Line *earlier = lines.data(); earlier != &line; ++earlier)
      if (line.dialect != earlier->dialect &&
          (line.dialect->tables || earlier->dialect->tables) &&
          automata::mayOverlap(*line.info, *earlier->info) &&
          !line.allows(Warning::ShadowedRecord) &&
          !earlier->allows(Warning::ShadowedRecord))
        proveApart(line, *earlier, prover);
}

} // namespace tracegen
