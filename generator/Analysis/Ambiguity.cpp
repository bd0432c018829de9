// Note [Ambiguity by trial]
// Nearly every grammar is ambiguous in theory, as `%s` can hold anything. What
// an author needs to know is which shapes of a line (which groups and
// alternatives it has) never come back. So each branch of each line is made up,
// printed and read by the engine. If it is misread, the same shape is tried
// with other values, up to the wildest that its rules allow. A fallback, or a
// string that happened to hold its delimiter, then reads back; what is left is
// a fault of the shape, and the line that shows it is at hand.

#include "Analysis/Ambiguity.h"

#include "Analysis/Misreading.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen {
namespace {

constexpr unsigned drawsOfValues = 64;
/// Past this many steps in all, only some of each line's branches are tried.
constexpr size_t stepBudget = 50'000'000;

/// What tells one finding from another.
using Cause = std::tuple<Warning, const char *, const char *>;

Cause causeOf(const Misreading &found) {
  return {found.warning, found.loc.getPointer(), found.otherLoc.getPointer()};
}

struct Trial {
  VersionSet versions = 0;
  unsigned density = 0;
  std::optional<Branch> goal = {};
};

class Analysis {
public:
  /// `isPartial` says that other lines of the site do read back.
  using Finder = llvm::function_ref<void(const Site &, const Misreading &,
                                         bool isPartial)>;

  Analysis(const Tables &tables, const Diagnostics &diagnostics,
           Finder onFinding)
      : tables(tables), diagnostics(diagnostics), onFinding(onFinding),
        drafter({{&tables.dialect()}}) {}

  void run() {
    std::vector<Site> sites = sitesOf(tables.dialect());
    for (const Site &site : sites)
      if (!diagnostics.isFull())
        analyse(site, stepBudget / sites.size());
  }

private:
  /// The lines that lead up to a site, and the line that is to stand there.
  struct Setting {
    Draft before;
    PlacedLine line;
  };

  /// Sparse lines come first, as they make the clearest examples.
  static std::vector<Trial> trialsFor(const Site &site) {
    std::vector<Trial> trials;
    std::vector<PossibleBranch> branches = branchesOf(*site.line);
    for (unsigned density : {0, 60}) {
      for (VersionSet rest = site.versions; rest != 0; rest &= rest - 1) {
        trials.push_back({rest & -rest, density});
        if (!site.line->versioned)
          break;
      }
      for (const PossibleBranch &branch : branches) {
        const Step &step = site.line->steps[branch.step];
        bool isNewWord = step.op == Op::Spellings &&
                         branch.way == step.rule->spellings.size();
        if (!isNewWord && (branch.versions & site.versions) != 0)
          trials.push_back({branch.versions & site.versions, density, branch});
      }
    }
    trials.push_back({site.versions, 100});
    return trials;
  }

  void analyse(const Site &site, size_t budget) {
    // A finding does not depend on how many records come before it.
    random = Random(0);
    drafter.reset();
    settings.clear();
    anyReadBack = false;
    bool testsFlags = llvm::any_of(site.line->steps, [](const Step &step) {
      return step.op == Op::IfFlag;
    });

    std::vector<Trial> trials = trialsFor(site);
    size_t stride = 1 + trials.size() * site.line->steps.size() / (budget + 1);
    std::vector<Misreading> findings;
    for (size_t index = 0; index < trials.size(); index += stride) {
      if (testsFlags)
        settings.clear();
      if (std::optional<Misreading> found = attempt(site, trials[index]))
        findings.push_back(std::move(*found));
    }
    for (const Misreading &found : findings)
      onFinding(site, found, anyReadBack);
  }

  /// Prefers lines after which the site can be reached. Returns nothing if
  /// they cannot be written, which is a finding of their own sites.
  std::optional<Setting> findSetting(const Site &site, unsigned version) {
    if (site.route.empty())
      return Setting{{version}, {{}, site.line}};
    std::optional<Setting> first;
    for (unsigned density : {0, 0, 50, 50, 50, 50, 90, 90}) {
      Outline outline = outlineAround(site, version, density, random);
      Setting setting{{version}, outline.lines[outline.focus]};
      outline.lines.resize(outline.focus);
      auto extend = [&](Draft &draft, const PlacedLine &line) {
        return drafter.extend(draft, line, {}, random);
      };
      if (!llvm::all_of(outline.lines, [&](const PlacedLine &line) {
            return extend(setting.before, line);
          }))
        continue;
      if (Draft whole = setting.before; extend(whole, setting.line))
        return setting;
      if (!first)
        first = std::move(setting);
    }
    return first;
  }

  std::optional<Misreading> attempt(const Site &site, const Trial &trial) {
    unsigned version = random.pickBit(trial.versions);
    auto [entry, isNew] = settings.try_emplace(version);
    if (isNew)
      entry->second = findSetting(site, version);
    if (!entry->second)
      return std::nullopt;
    std::optional<Misreading> found = misreadingOfShape(
        *entry->second, {random.next(), trial.density, trial.goal});
    if (found && !known.insert(causeOf(*found)).second)
      return std::nullopt;
    return found;
  }

  /// Returns the commonest misreading, if all the values tried have one.
  std::optional<Misreading> misreadingOfShape(const Setting &setting,
                                              Recipe recipe) {
    std::vector<Misreading> seen;
    for (unsigned draw = 0; draw < drawsOfValues; ++draw) {
      recipe.valueSeed = random.next();
      Draft draft = setting.before;
      if (!drafter.append(draft, drafter.fill(setting.line, draft, recipe)))
        return std::nullopt;
      std::optional<Misreading> found = findMisreading(
          draft, setting.before.text.size(), drafter.read(draft.text), tables);
      anyReadBack |= !found;
      if (!found || known.contains(causeOf(*found)) ||
          isAllowed(*found, diagnostics))
        return std::nullopt;

      recipe.strings = draw % 4 == 0   ? Variety::Plain
                       : draw % 4 == 1 ? Variety::Plausible
                                       : Variety::Wild;
      // Any value will do to reach a branch. But it is no excuse for `%d%d`
      // that the second number could be negative.
      bool anyValue = found->warning != Warning::AmbiguousFields;
      recipe.numbers =
          anyValue && draw % 3 != 0 ? Variety::Wild : Variety::Plain;
      recipe.respell = anyValue;
      seen.push_back(std::move(*found));
    }
    return *std::ranges::max_element(seen, {}, [&](const Misreading &found) {
      return std::ranges::count(seen, causeOf(found), causeOf);
    });
  }

  const Tables &tables;
  const Diagnostics &diagnostics;
  Finder onFinding;
  Drafter drafter;
  Random random{0};
  std::set<Cause> known;

  /// Of the site in hand, by version.
  std::map<unsigned, std::optional<Setting>> settings;
  bool anyReadBack = false;
};

} // namespace

void findAmbiguities(const Tables &tables, Diagnostics &diagnostics) {
  Analysis(tables, diagnostics,
           [&](const Site &, const Misreading &found, bool isPartial) {
             report(found, isPartial, diagnostics);
           })
      .run();
}

std::set<const RecordInfo *> findAmbiguousVersions(const Tables &tables) {
  std::set<const RecordInfo *> lines;
  Analysis(tables, Diagnostics(llvm::nulls()),
           [&](const Site &site, const Misreading &found, bool) {
             if (found.warning == Warning::AmbiguousVersion)
               lines.insert(site.line);
           })
      .run();
  return lines;
}

} // namespace tracegen
