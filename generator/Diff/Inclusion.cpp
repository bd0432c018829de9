#include "Diff/Inclusion.h"

#include "Analysis/Misreading.h"
#include "Analysis/Places.h"
#include "Analysis/Trial.h"
#include "Automata/Prover.h"
#include "Diff/Readings.h"

#include "llvm/ADT/STLExtras.h"

#include <fmt/core.h>

namespace tracegen::diff {
namespace {

using automata::Answer;
using automata::Prover;
using automata::Question;
using automata::Role;
using Lines = std::vector<const RecordInfo *>;

/// The automata do not look inside a list of pairs.
bool keepsPairs(const RecordInfo &line, const RecordInfo &other) {
  auto formsOf = [](const RecordInfo &record) {
    std::multimap<
        std::string_view,
        std::tuple<std::string_view, std::string_view, std::string_view, int>>
        forms;
    for (const Step &step : record.steps)
      if (step.op == Op::Pairs)
        for (const PairForm &form : step.pairs->forms)
          forms.emplace(form.path,
                        std::tuple(step.pairs->keys[form.key].name, form.before,
                                   form.after,
                                   static_cast<int>(form.conversion.kind())));
    return forms;
  };
  auto theirs = formsOf(other);
  return llvm::all_of(formsOf(line), [&](const auto &form) {
    auto [first, last] = theirs.equal_range(form.first);
    return first == last || std::find(first, last, form) != last;
  });
}

/// Nor do they know how large a number its type can hold.
bool keepsRanges(const RecordInfo &line, const RecordInfo &other) {
  constexpr uint32_t safeDigits = 15;
  return llvm::all_of(line.steps, [&](const Step &own) {
    bool mayBeLarge =
        own.op == Op::Text ? own.rule->maxLength > safeDigits : own.isNumber();
    return !mayBeLarge || llvm::none_of(other.steps, [&](const Step &theirs) {
      return theirs.isNumber() && theirs.text == own.text &&
             theirs.op != own.op;
    });
  });
}

class Inclusion {
public:
  Inclusion(const Grammar &writer, const Grammar &reader,
            const Subjects &subjects, Outcomes &outcomes)
      : writer(writer), reader(reader), subjects(subjects), outcomes(outcomes),
        ownPlaces(placesOf(writer.info())),
        otherPlaces(placesOf(reader.info())),
        prover([this](const RecordInfo &line) { return labelsOf(line); }) {
    for (const auto &[record, subject] : subjects)
      origins[subject.counterpart] = record;
  }

  /// Walks the two grammars' places side by side.
  void run() {
    std::vector<std::pair<size_t, size_t>> open = {{0, 0}};
    std::set<std::pair<size_t, size_t>> seen(open.begin(), open.end());
    for (size_t index = 0; index < open.size(); ++index) {
      const Place &own = ownPlaces[open[index].first],
                  &other = otherPlaces[open[index].second];
      for (const Place::Choice &choice : own.choices) {
        auto same =
            llvm::find_if(other.choices, [&](const Place::Choice &theirs) {
              return theirs.line == subjects.at(choice.line).counterpart;
            });
        VersionSet taken = 0;
        for (const Place::Way &way : choice.ways) {
          bool isReached = way.isPrintable && (way.versions & ~taken) != 0;
          taken |= way.versions;
          if (!isReached)
            continue;
          const Place::Way *match =
              same == other.choices.end() ? nullptr : findWay(way, *same);
          if (match)
            proveLine(choice, own, *same, other);
          if (!match ||
              ((ownPlaces[way.next].mayEndIn & way.versions) != 0 &&
               (otherPlaces[match->next].mayEndIn & match->versions) == 0))
            outcomes[way.route.empty() ? choice.line : way.route.back().block]
                .isProved = false;
          else if (seen.emplace(way.next, match->next).second)
            open.emplace_back(way.next, match->next);
        }
      }
    }
  }

private:
  /// A field that only one of the two has is no concern of the other's.
  std::vector<automata::StepLabels> labelsOf(const RecordInfo &line) const {
    bool isOwn = line.dialect == &writer.info();
    const Tables &tables = (isOwn ? writer : reader).lowered();
    const RecordInfo *other =
        isOwn ? subjects.at(&line).counterpart : originOf(line);
    automata::LabelNames names = automata::labelNamesOf(line, tables);
    if (other) {
      automata::LabelNames theirs =
          automata::labelNamesOf(*other, (isOwn ? reader : writer).lowered());
      std::erase_if(names, [&](const std::string &name) {
        return !theirs.contains(name);
      });
    }
    return automata::labelsOf(line, tables, names);
  }

  const RecordInfo *originOf(const RecordInfo &line) const {
    auto found = origins.find(&line);
    return found == origins.end() ? nullptr : found->second;
  }

  bool isSameSeat(const Seat &own, const Seat &other) const {
    std::string_view name = own.block->members[own.member].field->name;
    auto isNamedSo = [&](const Member &member) {
      return member.field->name == name;
    };
    // A member that the other block lacks may just have been renamed.
    return other.block == subjects.at(own.block).counterpart &&
           (isNamedSo(other.block->members[other.member]) ||
            llvm::none_of(other.block->members, isNamedSo));
  }

  /// Returns the other grammar's way to the same seat, if a line can take it.
  const Place::Way *findWay(const Place::Way &own,
                            const Place::Choice &choice) const {
    VersionSet taken = 0;
    for (const Place::Way &way : choice.ways) {
      if ((way.versions & ~taken) != 0 &&
          std::equal(own.route.begin(), own.route.end(), way.route.begin(),
                     way.route.end(), [&](const Seat &a, const Seat &b) {
                       return isSameSeat(a, b);
                     }))
        return &way;
      taken |= way.versions;
    }
    return nullptr;
  }

  bool hasChanged(const RecordInfo *own) const {
    return !own || subjects.at(own).changed;
  }

  void proveLine(const Place::Choice &choice, const Place &own,
                 const Place::Choice &same, const Place &other) {
    const RecordInfo &line = *choice.line;
    Lines earlier;
    for (const Place::Choice *before = own.choices.data(); before != &choice;
         ++before)
      if (automata::mayOverlap(line, *before->line))
        earlier.push_back(before->line);

    if (hasChanged(&line)) {
      ask(line, earlier, {same.line}, Question::Kind::IsMisread);
      outcomes[&line].isProved &= !line.versioned || !mistakesVersion(line);
    }
    for (const Place::Choice &rival : other.choices) {
      if (&rival == &same || !automata::mayOverlap(line, *rival.line))
        continue;
      const RecordInfo *origin = originOf(*rival.line);
      // A later one takes the lines that the counterpart now reads only
      // loosely.
      if (&rival > &same && hasChanged(&line))
        ask(line, earlier, {same.line, rival.line},
            Question::Kind::IsTakenInAnyVersion);
      else if (&rival < &same &&
               (hasChanged(origin) || !llvm::is_contained(earlier, origin)))
        ask(line, earlier, {rival.line}, Question::Kind::IsTakenInAnyVersion);
    }
  }

  /// The proofs cover the lines that their own grammar reads rightly, which is
  /// too few if it takes one version for another.
  bool mistakesVersion(const RecordInfo &line) {
    bool isMistaken = false;
    prover.ask(
        {&line},
        [&](const Prover::Attempt &automaton) {
          return Question{Question::Kind::IsMisread,
                          automaton(line, Role::Printing),
                          {automaton(line, Role::Reading)}};
        },
        [&](const automata::Witness &witness, automata::Automaton &printer) {
          Trial trial({&line}, printer.options.flags);
          Draft draft = trial.print(witness, printer);
          if (draft.lines.empty())
            return false;
          std::optional<Misreading> found =
              findMisreading(draft, trial.read(draft.text), writer.lowered());
          isMistaken |= found && found->warning == Warning::AmbiguousVersion;
          return found.has_value();
        });
    return isMistaken;
  }

  /// The writer tries `earlier` before `line`, and the reader tries `theirs`.
  /// The question is about the last of those.
  void ask(const RecordInfo &line, const Lines &earlier, const Lines &theirs,
           Question::Kind kind) {
    Outcome &outcome = outcomes[&line];
    if (outcome.firstBreak || !asked.emplace(&line, earlier, theirs).second)
      return;
    const RecordInfo &target = *theirs.back();
    Lines own = earlier;
    own.push_back(&line);
    Lines all = own;
    llvm::append_range(all, theirs);
    FlagSet flags = 0;
    // A loose reading makes up for another width, but not for a shorter token.
    Answer answer = prover.ask(
        all,
        [&](const Prover::Attempt &automaton) {
          flags = automaton.flags;
          Question question{kind,
                            automaton(line, Role::PrintingAnyText),
                            {automaton(target, Role::Reading)},
                            automaton(line, Role::Reading)};
          if (kind == Question::Kind::IsMisread && target.loose)
            question.readers.push_back(automaton(target, Role::ReadingLoosely));
          for (const RecordInfo *guard : all)
            if (guard != &line && guard != &target)
              question.guards.push_back(automaton(*guard, Role::Reading));
          return question;
        },
        [&](const automata::Witness &witness, automata::Automaton &) {
          if (!outcome.firstBreak)
            outcome.firstBreak = confirm(witness.text(), own, theirs, flags);
          return outcome.firstBreak.has_value();
        },
        target.loose ? automata::Counting::Lengths
                     : automata::Counting::Everything);
    outcome.isProved &=
        answer == Answer::Exact && testSameFlags(line) &&
        (kind != Question::Kind::IsMisread ||
         (keepsPairs(line, target) && keepsRanges(line, target)));
  }

  /// The automata know a flag by its number.
  bool testSameFlags(const RecordInfo &line) const {
    const std::vector<model::Flag> &own = writer.model().flags,
                                   &other = reader.model().flags;
    for (size_t flag = 0; flag < std::min(own.size(), other.size()); ++flag)
      if ((automata::flagsTestedBy(line) >> flag & 1) != 0 &&
          own[flag].path != other[flag].path)
        return false;
    return true;
  }

  std::optional<Break> confirm(const std::string &text, const Lines &own,
                               const Lines &theirs, FlagSet flags) const {
    Trial ownTrial(own, flags), otherTrial(theirs, flags);
    std::string log = text + "\n";
    PlacedLine meant = ownTrial.read(log), read = otherTrial.read(log);
    if (meant.info != own.back() || meant.meta().layout)
      return std::nullopt;
    std::optional<std::string> problem =
        findLineProblem(meant, &read, subjects.at(meant.info).counterpart);
    return problem ? std::optional(Break{*problem, {text}}) : std::nullopt;
  }

  const Grammar &writer;
  const Grammar &reader;
  const Subjects &subjects;
  Outcomes &outcomes;
  std::vector<Place> ownPlaces;
  std::vector<Place> otherPlaces;
  /// From the reader's records to the writer's.
  std::map<const RecordInfo *, const RecordInfo *> origins;
  Prover prover;
  std::set<std::tuple<const RecordInfo *, Lines, Lines>> asked;
};

} // namespace

void proveInclusion(const Grammar &writer, const Grammar &reader,
                    const Subjects &subjects, Outcomes &outcomes) {
  Inclusion(writer, reader, subjects, outcomes).run();
}

} // namespace tracegen::diff
