#include "Diff/Meanings.h"

#include "Model/SpellMeaning.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"

#include <fmt/core.h>
#include <map>

namespace tracegen::diff {

/// Describes a field that both measure, in different units.
static std::string findNewUnit(Span<Measure> before, Span<Measure> after,
                               bool isTime) {
  auto unitOf = [&](const Measure &measure) {
    return measure.kind == Measure::Kind::Scaled
               ? model::unitOf(measure.scale, isTime)
               : fmt::format("the unit of '{}'", measure.paths.back());
  };
  auto numbersOf = [](const Measure &measure) {
    return measure.kind == Measure::Kind::Scaled
               ? measure.paths
               : Span(measure.paths.data(), 1);
  };
  for (const Measure &old : before)
    for (const Measure &measure : after)
      for (std::string_view path : numbersOf(old))
        if (llvm::is_contained(numbersOf(measure), path) &&
            unitOf(old) != unitOf(measure))
          return fmt::format("'{}' was in {}, and is in {}", path, unitOf(old),
                             unitOf(measure));
  return "";
}

static std::string findNewUnit(const Meaning &before, const Meaning &after) {
  std::string found;
  for (auto time : {&Meaning::timestamp, &Meaning::duration,
                    &Meaning::stopsAndRuns, &Meaning::stampedAfter})
    if (found.empty())
      found = findNewUnit(before.*time, after.*time, /*isTime=*/true);
  for (auto size :
       {&Meaning::sizeBefore, &Meaning::sizeAfter, &Meaning::capacity})
    if (found.empty())
      found = findNewUnit(before.*size, after.*size, /*isTime=*/false);
  return found;
}

std::vector<Change> compareMeanings(const Meaning &before,
                                    const Meaning &after) {
  auto plain = [](const std::string &text) { return text; };
  llvm::MapVector<std::string_view, Change,
                  std::map<std::string_view, unsigned>>
      items;
  for (auto [meaning, side] :
       {std::pair(&before, &Change::before), std::pair(&after, &Change::after)})
    for (const model::MeaningItem &item :
         model::describeMeaning(*meaning, plain, plain))
      items[item.label].*side = fmt::format(
          "{}{}{}", item.label, item.text.empty() ? "" : ": ", item.text);

  std::vector<Change> changes;
  for (auto &entry : items) {
    Change &change = entry.second;
    if (change.before.empty())
      changes.push_back({"meaning added: " + change.after});
    else if (change.after.empty())
      changes.push_back({"meaning removed: " + change.before});
    else if (change.before != change.after)
      changes.push_back({"meaning changed", change.before, change.after});
  }
  if (!changes.empty())
    changes.back().misreading = findNewUnit(before, after);
  return changes;
}

} // namespace tracegen::diff
