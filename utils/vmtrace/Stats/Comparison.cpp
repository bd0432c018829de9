#include "Stats/Comparison.h"

#include "Support/Display.h"

#include <cmath>
#include <tuple>

namespace tracegen {

double Change::timeChange() const {
  // Adding zero turns -0 into 0.
  return roundToNanoseconds(newTime - oldTime) + 0.0;
}

static Change changeOf(std::string_view name, const Group *before,
                       const Group *after) {
  return {name, before ? before->count : 0, after ? after->count : 0,
          before ? before->durations.total() : 0,
          after ? after->durations.total() : 0};
}

static auto rankOf(const Change &change) {
  return std::tuple(-std::abs(change.timeChange()),
                    -std::abs(change.countChange()), change.name);
}

/// One of them may be null.
static KindChange compareKind(const KindStatistics *before,
                              const KindStatistics *after) {
  KindChange result{changeOf((after ? after : before)->name,
                             before ? &before->all : nullptr,
                             after ? &after->all : nullptr)};
  std::map<std::string_view, std::pair<const Group *, const Group *>> subjects;
  for (const KindStatistics *run : {before, after}) {
    if (!run)
      continue;
    result.isTimed |= run->all.isTimed();
    result.hasTotal &= run->hasTotal(run->all);
    for (const NamedGroup &named :
         run->ranked(Grouping::Subject, Ranking::Count)) {
      auto &groups = subjects[named.subject];
      (run == before ? groups.first : groups.second) = named.group;
    }
  }
  for (const auto &[subject, groups] : subjects)
    if (Change change = changeOf(subject, groups.first, groups.second);
        change.timeChange() != 0 || change.countChange() != 0)
      result.subjects.push_back(change);
  std::ranges::sort(result.subjects, {}, rankOf);
  return result;
}

std::vector<KindChange> compare(const Statistics &baseline,
                                const Statistics &current) {
  std::vector<KindChange> changes;
  for (const KindStatistics *kind : current.kinds())
    changes.push_back(compareKind(baseline.find(kind->kind), kind));
  for (const KindStatistics *kind : baseline.kinds())
    if (!current.find(kind->kind))
      changes.push_back(compareKind(kind, nullptr));
  std::ranges::sort(changes, {},
                    [](const KindChange &kind) { return rankOf(kind.all); });
  return changes;
}

} // namespace tracegen
