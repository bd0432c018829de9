#include "Analysis/Ambiguity.h"

#include "Analysis/Misreading.h"
#include "Analysis/Places.h"
#include "Analysis/Trial.h"
#include "Automata/Prover.h"

#include "llvm/ADT/STLExtras.h"

#include <fmt/core.h>

namespace tracegen {
namespace {

using automata::Answer;
using automata::Automaton;
using automata::Prover;
using automata::Question;
using automata::Role;
using Attempt = Prover::Attempt;

class Analysis {
public:
  Analysis(const Tables &tables, Diagnostics &diagnostics)
      : tables(tables), diagnostics(diagnostics),
        prover([&tables](const RecordInfo &line) {
          return automata::labelsOf(line, tables,
                                    automata::labelNamesOf(line, tables));
        }) {}

  void run() {
    for (const Place &place : placesOf(tables.dialect())) {
      for (const Place::Choice &choice : place.choices) {
        if (diagnostics.isFull())
          return;
        if (llvm::none_of(choice.ways, [](const Place::Way &way) {
              return way.isPrintable;
            }))
          continue;
        if (isNew(*choice.line, *choice.line))
          proveFields(*choice.line);
        for (const Place::Choice *earlier = place.choices.data();
             earlier != &choice; ++earlier)
          if (automata::mayOverlap(*choice.line, *earlier->line) &&
              isNew(*choice.line, *earlier->line))
            proveApart(*choice.line, *earlier->line);
        proveSeats(choice);
      }
    }
  }

private:
  bool isNew(const RecordInfo &line, const RecordInfo &other) {
    return asked.emplace(&line, &other).second;
  }

  void note(const Misreading &found, bool isPartial) {
    if (!isAllowed(found, diagnostics) &&
        causes
            .emplace(found.warning, found.loc.getPointer(),
                     found.otherLoc.getPointer())
            .second)
      report(found, isPartial, diagnostics);
  }

  void noteAnswer(Answer answer, const RecordInfo &line,
                  const std::string &claim) {
    llvm::SMLoc loc = tables.sourceOf(line).type->loc;
    if (answer == Answer::Exact ||
        diagnostics.isAllowed(Warning::NotProved, loc) ||
        !causes.emplace(Warning::NotProved, loc.getPointer(), nullptr).second)
      return;
    diagnostics.warn(Warning::NotProved, loc, "not proved: " + claim);
    diagnostics.note({}, answer == Answer::OutOfBudget
                             ? "it has too many states"
                             : "a part of it is approximated, and the engine "
                               "reads the lines in doubt rightly");
  }

  /// Has the engine read the witness as `lines`.
  std::optional<Misreading> confirm(const automata::Witness &witness,
                                    Automaton &printer,
                                    llvm::ArrayRef<const RecordInfo *> lines,
                                    FlagSet flags) {
    Trial trial(lines, flags);
    Draft draft = trial.print(witness, printer);
    if (draft.lines.empty())
      return std::nullopt;
    PlacedLine read = trial.read(draft.text);
    return findMisreading(draft, read, tables);
  }

  void proveFields(const RecordInfo &line) {
    Answer answer = prover.ask(
        {&line},
        [&](const Attempt &automaton) {
          return Question{Question::Kind::IsMisread,
                          automaton(line, Role::Printing),
                          {automaton(line, Role::Reading)}};
        },
        [&](const automata::Witness &witness, Automaton &printer) {
          std::optional<Misreading> found =
              confirm(witness, printer, {&line}, printer.options.flags);
          if (found)
            note(*found, /*isPartial=*/true);
          return found.has_value();
        });
    noteAnswer(answer, line,
               fmt::format("that '{}' reads back its own fields", line.name));
  }

  /// Whether some line of `line` is not one of `earlier`.
  bool escapes(const RecordInfo &line, const RecordInfo &earlier) {
    bool hasEscaped = false;
    Prover().ask(
        {&line, &earlier},
        [&](const Attempt &automaton) {
          return Question{Question::Kind::IsMisread,
                          automaton(line, Role::Printing),
                          {automaton(earlier, Role::Reading)}};
        },
        [&](const automata::Witness &, Automaton &) {
          return hasEscaped = true;
        });
    return hasEscaped;
  }

  void proveApart(const RecordInfo &line, const RecordInfo &earlier) {
    auto allows = [&](const RecordInfo &record) {
      return diagnostics.isAllowed(Warning::ShadowedRecord,
                                   tables.sourceOf(record).type->loc);
    };
    if ((line.versions & earlier.versions) == 0 || allows(line) ||
        allows(earlier))
      return;
    FlagSet flags = 0;
    Answer answer = prover.ask(
        {&line, &earlier},
        [&](const Attempt &automaton) {
          flags = automaton.flags;
          return Question{Question::Kind::IsTaken,
                          automaton(line, Role::Printing),
                          {automaton(earlier, Role::Reading)}};
        },
        [&](const automata::Witness &witness, Automaton &printer) {
          std::optional<Misreading> found =
              confirm(witness, printer, {&earlier, &line}, flags);
          if (found)
            note(*found, escapes(line, earlier));
          return found.has_value();
        });
    noteAnswer(answer, line,
               fmt::format("that no line of '{}' is read as '{}'", line.name,
                           earlier.name));
  }

  /// A line that two members could take goes to the first.
  void proveSeats(const Place::Choice &choice) {
    for (const Place::Way &way : choice.ways) {
      auto first = llvm::find_if(choice.ways, [&](const Place::Way &other) {
        return (other.versions & way.versions) != 0;
      });
      if (first == choice.ways.end() || first->route == way.route ||
          way.route.empty() || !way.isPrintable)
        continue;
      // A block that is inside another has no lines of its own to lose.
      if (llvm::any_of(llvm::drop_begin(first->route), [&](const Seat &seat) {
            return seat.block == way.route.front().block;
          }))
        continue;
      noteSeat(*choice.line, way.route, first->route);
    }
  }

  void noteSeat(const RecordInfo &line, const Route &meant,
                const Route &taken) {
    prover.ask(
        {&line},
        [&](const Attempt &automaton) {
          return Question{Question::Kind::IsMisread,
                          automaton(line, Role::Printing)};
        },
        [&](const automata::Witness &witness, Automaton &printer) {
          Trial trial({&line}, printer.options.flags);
          Draft draft = trial.print(witness, printer);
          if (draft.lines.empty())
            return false;
          PlacedLine read = draft.lines.front();
          draft.lines.front().route = meant;
          read.route = taken;
          if (std::optional<Misreading> found =
                  findMisreading(draft, read, tables))
            note(*found, /*isPartial=*/false);
          return true;
        });
  }

  const Tables &tables;
  Diagnostics &diagnostics;
  Prover prover;
  std::set<std::pair<const RecordInfo *, const RecordInfo *>> asked;
  /// What tells one finding from another.
  std::set<std::tuple<Warning, const char *, const char *>> causes;
};

} // namespace

void findAmbiguities(const Tables &tables, Diagnostics &diagnostics) {
  Analysis(tables, diagnostics).run();
}

} // namespace tracegen
