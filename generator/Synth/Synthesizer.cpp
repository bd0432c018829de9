#include "Synth/Synthesizer.h"

#include "Synth/Shares.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen {

Synthesizer::Synthesizer(const SynthOptions &options)
    : variety(options.variety), random(options.seed), drafter(options.reader) {
  auto isWanted = [&](const Site &site) {
    return !options.accepts || options.accepts(*site.line) ||
           llvm::any_of(site.route, [&](const Seat &seat) {
             return options.accepts(*seat.block);
           });
  };
  for (const DialectInfo *dialect : options.reader.dialects) {
    for (Site &site : sitesOf(*dialect)) {
      if (!options.version.empty())
        site.versions &= versionNamed(dialect->versions, options.version);
      if (site.versions != 0 && isWanted(site))
        sites.push_back(std::move(site));
    }
  }
  planTour();
}

void Synthesizer::planTour() {
  for (const Site &site : sites)
    tour.push_back({&site, site.versions});
  for (const Site &site : sites)
    for (VersionSet rest = site.versions; rest != 0; rest &= rest - 1)
      tour.push_back(
          {&site, onlyVersion(oldestVersion(rest)), Goal::Kind::Version});
  for (const Site &site : sites)
    for (const PossibleBranch &branch : branchesOf(*site.line))
      if (VersionSet versions = branch.versions & site.versions)
        tour.push_back({&site, versions, Goal::Kind::Branch, branch});
}

bool Synthesizer::isMet(const Goal &goal) {
  const Coverage &coverage = covered[goal.site->line];
  switch (goal.kind) {
  case Goal::Kind::Site:
    return false;
  case Goal::Kind::Version:
    return (coverage.versions & goal.versions) != 0;
  case Goal::Kind::Branch:
    break;
  }
  return coverage.branches.contains(*goal.branch);
}

bool Synthesizer::compose(const Goal &goal, unsigned density) {
  drafter.reset();
  draft = {random.pickBit(goal.versions)};
  Outline outline = outlineAround(*goal.site, draft.version, density, random);
  for (size_t index = 0; index < outline.lines.size(); ++index) {
    Recipe recipe{.numbers = variety, .strings = variety};
    if (index == outline.focus)
      recipe.goal = goal.branch;
    // Only with every key does a list of pairs show its version.
    if (goal.kind == Goal::Kind::Version)
      recipe.density = 75;
    if (!drafter.extend(draft, outline.lines[index], recipe, random))
      return false;
  }
  return fillShares();
}

/// Prints the draft again, with the shares that its rows call for.
bool Synthesizer::fillShares() {
  if (!computeShares(draft.lines, draft.version))
    return true;
  Draft rows = std::exchange(draft, {draft.version});
  return llvm::all_of(rows.lines, [&](const PlacedLine &line) {
    return drafter.append(draft, line);
  });
}

bool Synthesizer::fitsAfterRecent() {
  std::string text;
  size_t before = 0;
  for (const Recent &record : recent) {
    text += record.text;
    before += record.lines;
  }
  text += draft.text;
  Span<PlacedLine> lines = drafter.read(text);
  return lines.size() == before + draft.lines.size() &&
         std::equal(draft.lines.begin(), draft.lines.end(),
                    lines.begin() + before,
                    [](const PlacedLine &written, const PlacedLine &read) {
                      return written == read && !read.meta().layout &&
                             !read.incomplete;
                    });
}

void Synthesizer::keep() {
  constexpr size_t recordsToRemember = 3;
  recent.push_back({draft.text, draft.lines.size()});
  if (recent.size() > recordsToRemember)
    recent.pop_front();
  for (const PlacedLine &line : draft.lines) {
    written.insert(line.info);
    if (tour.empty())
      continue;
    Coverage &coverage = covered[line.info];
    coverage.versions |=
        line.info->versioned ? onlyVersion(draft.version) : everyVersion;
    for (const Visit &visit :
         trace(*line.info, line.data, draft.version, line.flags))
      coverage.branches.insert(visit);
  }
}

Synthesizer::Outcome Synthesizer::pursue(const Goal &goal) {
  constexpr unsigned densities[] = {60, 40, 0, 60, 20, 0, 80, 0};
  Outcome outcome = Outcome::Impossible;
  for (unsigned density : densities) {
    if (!compose(goal, density))
      continue;
    if (fitsAfterRecent()) {
      keep();
      return Outcome::Written;
    }
    outcome = Outcome::NotHere;
  }
  return outcome;
}

const Draft *Synthesizer::nextOnTour() {
  constexpr unsigned mostPostponements = 4;
  while (!tour.empty()) {
    Goal goal = tour.front();
    tour.pop_front();
    if (isMet(goal))
      continue;
    Outcome outcome = pursue(goal);
    if (outcome == Outcome::Written)
      return &draft;
    if (outcome == Outcome::Impossible ||
        ++goal.postponements > mostPostponements)
      continue;
    // Another record has to close the block that would take this one.
    tour.push_front(goal);
    if (nextAtRandom())
      return &draft;
  }
  return nullptr;
}

const Draft *Synthesizer::nextAtRandom() {
  size_t start = random.below(std::max<size_t>(sites.size(), 1));
  for (size_t tried = 0; tried < 4 * sites.size(); ++tried) {
    const Site &site = sites[(start + tried) % sites.size()];
    if (pursue({&site, site.versions}) == Outcome::Written)
      return &draft;
  }
  return nullptr;
}

const Draft *Synthesizer::next() {
  return nextOnTour() ? &draft : nextAtRandom();
}

std::vector<const RecordInfo *> Synthesizer::unwrittenLines() const {
  std::vector<const RecordInfo *> lines;
  for (const Site &site : sites)
    if (!written.contains(site.line) && !llvm::is_contained(lines, site.line))
      lines.push_back(site.line);
  return lines;
}

} // namespace tracegen
