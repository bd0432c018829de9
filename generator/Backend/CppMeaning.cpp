#include "Backend/CppMeaning.h"

#include "llvm/ADT/StringExtras.h"

namespace tracegen {

static std::string spellMeasures(Span<Measure> measures,
                                 CppConstants &constants) {
  std::vector<std::string> elements;
  for (const Measure &measure : measures)
    elements.push_back(
        fmt::format("{{Measure::Kind::{}, {}, {}{}}}",
                    measure.kind == Measure::Kind::Date        ? "Date"
                    : measure.kind == Measure::Kind::UnitField ? "UnitField"
                                                               : "Scaled",
                    constants.nameOf(measure.paths, "paths"), measure.scale,
                    measure.addsToPrevious ? ", true" : ""));
  return constants.array("Measure", "measures", elements);
}

static std::string spellActivity(Activity activity) {
  if (activity == Activity::None)
    return "{}";
  std::string_view name = activityNames[static_cast<size_t>(activity)];
  return fmt::format("Activity::{}{}", llvm::toUpper(name[0]), name.substr(1));
}

std::string spellMeaning(const Meaning &meaning, CppConstants &constants) {
  auto texts = [&](Span<std::string_view> strings) {
    return constants.nameOf(strings, "names");
  };
  auto measures = [&](Span<Measure> list) {
    return spellMeasures(list, constants);
  };
  return Initializer()
      .set("subject", texts(meaning.subject))
      .set("reason", texts(meaning.reason))
      .set("timestamp", measures(meaning.timestamp))
      .set("duration", measures(meaning.duration))
      .set("sizeBefore", measures(meaning.sizeBefore))
      .set("sizeAfter", measures(meaning.sizeAfter))
      .set("capacity", measures(meaning.capacity))
      .set("activity", spellActivity(meaning.activity))
      .flag("stopsProgram", meaning.stopsProgram)
      .set("stopsAndRuns", measures(meaning.stopsAndRuns))
      .set("plainIf", texts(meaning.plainIf))
      .set("stampedAfter", measures(meaning.stampedAfter))
      .set("startsAfter", measures(meaning.startsAfter))
      .set("clockOf", texts(meaning.clockOf))
      .flag("startsRun", meaning.startsRun)
      .set("repeatsEarlier", texts(meaning.repeatsEarlier))
      .set("endedBy", texts(meaning.endedBy))
      .set("addsTo", texts(meaning.addsTo))
      .set("joinBy", texts(meaning.joinBy))
      .set("outlineOf", viewLiteral(meaning.outlineOf))
      .set("pieceOf", viewLiteral(meaning.pieceOf))
      .set("opensWith", texts(meaning.opensWith))
      .set("neverOpensWith", texts(meaning.neverOpensWith))
      .set("closesWith", texts(meaning.closesWith))
      .set("nestsIn", texts(meaning.nestsIn))
      .set("threadOf", texts(meaning.threadOf))
      .set("startOrder", viewLiteral(meaning.startOrder))
      .set("nestsBy", viewLiteral(meaning.nestsBy))
      .flag("mayOverlap", meaning.mayOverlap)
      .str();
}

} // namespace tracegen
