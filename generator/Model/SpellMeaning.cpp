#include "Model/SpellMeaning.h"

#include <fmt/core.h>

namespace tracegen::model {

static std::string join(Span<std::string_view> texts, const char *separator,
                        Speller spell) {
  std::string joined;
  for (std::string_view text : texts)
    if (!text.empty())
      joined += (joined.empty() ? "" : separator) + spell(std::string(text));
  return joined;
}

std::string unitOf(double scale, bool isTime) {
  using Unit = std::pair<double, const char *>;
  static const std::vector<Unit> times = {
      {1, "s"}, {1e-3, "ms"}, {1e-6, "us"}, {1e-9, "ns"}};
  static const std::vector<Unit> sizes = {
      {1, "bytes"}, {1 << 10, "KiB"}, {1 << 20, "MiB"}};
  const std::vector<Unit> &units = isTime ? times : sizes;
  for (const auto &[size, name] : units)
    if (size == scale)
      return name;
  return fmt::format("units of {} {}", scale, units.front().second);
}

static std::string describe(const Measure &measure, bool isTime, Speller code) {
  switch (measure.kind) {
  case Measure::Kind::Scaled:
    return fmt::format("{}, in {}", join(measure.paths, " + ", code),
                       unitOf(measure.scale, isTime));
  case Measure::Kind::UnitField:
    return join(measure.paths, ", in the unit of ", code);
  case Measure::Kind::Date:
    break;
  }
  return "the date in " + join(measure.paths, "", code);
}

static std::string describe(Span<Measure> measures, bool isTime, Speller code,
                            const char *separator = "; or else ") {
  std::string text;
  for (const Measure &measure : measures) {
    if (!text.empty())
      text += measure.addsToPrevious ? "; plus " : separator;
    text += describe(measure, isTime, code);
  }
  return text;
}

std::vector<MeaningItem> describeMeaning(const Meaning &meaning, Speller code,
                                         Speller link) {
  std::vector<MeaningItem> items;
  auto codeList = [&](Span<std::string_view> texts,
                      const char *separator = ", ") {
    return join(texts, separator, code);
  };
  auto add = [&](std::string_view label, std::string_view text) {
    if (!text.empty())
      items.push_back({label, std::string(text)});
  };
  auto addIf = [&](bool holds, std::string_view sentence) {
    if (holds)
      items.push_back({sentence, ""});
  };
  auto name = [&](NameChoices choices) {
    return codeList(choices, ", or else ");
  };
  auto records = [&](RecordNames names) { return join(names, ", ", link); };
  auto times = [&](Span<Measure> list) {
    return describe(list, /*isTime=*/true, code);
  };
  auto sizes = [&](Span<Measure> list) {
    return describe(list, /*isTime=*/false, code);
  };

  add("Subject", name(meaning.subject));
  add("Reason", name(meaning.reason));
  add("Timestamp", times(meaning.timestamp));
  add("Duration", times(meaning.duration));
  add("Size before", sizes(meaning.sizeBefore));
  add("Size after", sizes(meaning.sizeAfter));
  add("Capacity", sizes(meaning.capacity));
  add("Activity", activityNames[static_cast<size_t>(meaning.activity)]);
  addIf(meaning.stopsProgram, "Stops the program");
  add("Stops the program and lets it run, by turns, for",
      describe(meaning.stopsAndRuns, /*isTime=*/true, code, "; then "));
  add("Began before its timestamp by", times(meaning.stampedAfter));
  add("Began after its block by", times(meaning.startsAfter));
  add("Clock", name(meaning.clockOf));
  addIf(meaning.startsRun, "Starts a run");
  add("Is followed by copies of earlier", records(meaning.repeatsEarlier));
  add("Ended by", records(meaning.endedBy));
  add("Adds to", records(meaning.addsTo));
  add("Joined by", name(meaning.joinBy));
  add("Outline of", records({&meaning.outlineOf, 1}));
  add("Piece of", records({&meaning.pieceOf, 1}));
  add("Opens with", codeList(meaning.opensWith));
  add("Never opens with", codeList(meaning.neverOpensWith));
  add("Closes with", codeList(meaning.closesWith));
  add("Nests in", records(meaning.nestsIn));
  add("Thread", name(meaning.threadOf));
  add("Order of starting", codeList({&meaning.startOrder, 1}));
  add("Nests by", codeList({&meaning.nestsBy, 1}));
  addIf(meaning.mayOverlap, "May overlap a table with another subject");
  add("A plain event if", codeList(meaning.plainIf, ", or "));
  return items;
}

} // namespace tracegen::model
