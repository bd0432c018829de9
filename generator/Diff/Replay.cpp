#include "Diff/Replay.h"

#include "Diff/Readings.h"
#include "Synth/Synthesizer.h"
#include "tracegen/Printer.h"

#include "llvm/ADT/STLExtras.h"

#include <fmt/core.h>

namespace tracegen::diff {
namespace {

/// What one grammar makes of a sample.
class Reading {
public:
  explicit Reading(const Grammar &grammar)
      : reader(std::string_view(), {{&grammar.info()}}) {}

  void read(std::string_view text) {
    arena.reset();
    records.clear();
    lines.clear();
    opensRecord.clear();
    reader.restart(text);
    while (const Record *record = reader.next()) {
      flatten(records.emplace_back(record->clone(arena)), lines);
      opensRecord.push_back(true);
      opensRecord.resize(lines.size());
    }
  }

  /// Returns the text of the lines up to `last`, with no more than a few.
  std::vector<std::string> textUpTo(size_t last) const {
    constexpr size_t mostLines = 3;
    Buffer log;
    std::vector<std::string> texts;
    std::string lead;
    Printer printer({.onLine = [&](const PrintedLine &line) {
      if (line.record.info != &Text::_info())
        texts.push_back(std::exchange(lead, "") + std::string(line.text));
    }});
    for (const Record &record : records) {
      if (const Text *text = record.as<Text>()) {
        lead = text->partial ? text->text : "";
        texts.emplace_back(text->text);
      } else if (!printer.print(record, log)) {
        break;
      }
    }
    texts.resize(std::min(texts.size(), last + 1));
    texts.erase(texts.begin(), texts.end() - std::min(texts.size(), mostLines));
    return texts;
  }

  std::vector<PlacedLine> lines;
  /// For each line, whether it is the first of a top-level record.
  std::vector<bool> opensRecord;

private:
  Reader reader;
  Arena arena;
  std::vector<Record> records;
};

std::string_view memberName(const Seat &seat) {
  return seat.block->members[seat.member].field->name;
}

class Replayer {
public:
  Replayer(const Grammar &writer, const Grammar &reader,
           const Subjects &subjects)
      : subjects(subjects), meant(writer), read(reader) {}

  /// `log` is one top-level record, with its line end.
  void run(const std::string &log) {
    compare(log);
    bool isDoubtful = llvm::any_of(meant.lines, [&](const PlacedLine &line) {
      return line.info->dialect && subjects.at(line.info).matchesOtherwise;
    });
    if (!isDoubtful)
      return;
    compare("output:" + log);
    std::string spaced;
    for (char byte : log)
      spaced.append(byte == ' ' ? 2 : 1, byte);
    compare(spaced);
    compare(log.substr(0, log.find('\n') + 1));
  }

  Outcomes outcomes;

private:
  void compare(const std::string &log) {
    meant.read(log);
    read.read(log);
    bool isCause = true;
    for (size_t index = 0; index < meant.lines.size(); ++index) {
      const PlacedLine &line = meant.lines[index];
      if (!line.info->dialect)
        continue;
      ++outcomes[line.info].samples;
      for (const Seat &seat : line.route)
        ++outcomes[seat.block].samples;
      if (auto problem = findLineProblem(index)) {
        blame(*line.info, index, *problem, isCause, /*withContext=*/!isCause);
        for (const Seat &seat : line.route)
          blame(*seat.block, index, *problem, false, /*withContext=*/true);
        isCause = false;
        // The lines after it would be compared with the wrong ones.
        if (meant.lines.size() != read.lines.size())
          break;
      }
    }
    // Where the lines stand means something only if all of them were read.
    for (size_t index = 0; isCause && index < meant.lines.size(); ++index) {
      const PlacedLine &line = meant.lines[index];
      auto problem =
          line.info->dialect ? findPlaceProblem(index) : std::nullopt;
      if (!problem)
        continue;
      const Route &route = line.route;
      blame(route.empty() ? *line.info : *route.back().block, index, *problem,
            true, /*withContext=*/true);
      blame(*line.info, index, *problem, false, /*withContext=*/true);
      for (const Seat &seat : route)
        blame(*seat.block, index, *problem, false, /*withContext=*/true);
      break;
    }
  }

  void blame(const RecordInfo &record, size_t index, const std::string &problem,
             bool isCause, bool withContext) {
    std::optional<Break> &known = outcomes[&record].firstBreak;
    if (known && (known->isCause || !isCause))
      return;
    std::vector<std::string> lines = meant.textUpTo(index);
    if (!withContext && !lines.empty())
      lines = {lines.back()};
    known = Break{problem, std::move(lines), isCause};
  }

  std::optional<std::string> findLineProblem(size_t index) {
    const PlacedLine &line = meant.lines[index];
    const PlacedLine *other =
        index < read.lines.size() ? &read.lines[index] : nullptr;
    if (auto problem = diff::findLineProblem(
            line, other, subjects.at(line.info).counterpart))
      return problem;
    Outcome &outcome = outcomes[line.info];
    outcome.gainsLayout |= other->meta().layout && !line.meta().layout;
    outcome.gainsExtras |= hasMoreExtras(line.value(), other->value());
    return std::nullopt;
  }

  std::optional<std::string> findPlaceProblem(size_t index) const {
    const PlacedLine &line = meant.lines[index];
    const PlacedLine &other = read.lines[index];
    for (size_t depth = 0; depth < line.route.size(); ++depth) {
      const Seat &seat = line.route[depth];
      if (depth == other.route.size() ||
          other.route[depth].block != subjects.at(seat.block).counterpart ||
          read.opensRecord[index] != meant.opensRecord[index])
        return fmt::format("the last line is not read as part of this '{}'",
                           seat.block->name);
      const Seat &taken = other.route[depth];
      // A member that the other block lacks may just have been renamed.
      bool isKnown =
          llvm::any_of(taken.block->members, [&](const Member &part) {
            return part.field->name == memberName(seat);
          });
      if (isKnown && (memberName(taken) != memberName(seat) ||
                      taken.element != seat.element))
        return fmt::format("the last line is misplaced in member '{}'",
                           memberName(taken));
    }
    if (other.route.size() > line.route.size())
      return fmt::format("the last line is read as part of a '{}'",
                         other.route[line.route.size()].block->name);
    if (other.incomplete && !line.incomplete && index + 1 == meant.lines.size())
      return "the block is incomplete if it ends here";
    return std::nullopt;
  }

  const Subjects &subjects;
  Reading meant;
  Reading read;
};

} // namespace

Outcomes replay(const Grammar &writer, const Grammar &reader,
                const Subjects &subjects) {
  // The first break is the one shown, so real lines go first and wild ones
  // last.
  Replayer replayer(writer, reader, subjects);
  for (const model::Record &record : writer.model().records)
    for (const model::Example &example : record.examples)
      if (!record.inBlockOnly)
        replayer.run(example.text + "\n");

  SynthOptions options{.reader = {{&writer.info()}}};
  for (Variety variety : {Variety::Plausible, Variety::Wild}) {
    options.variety = variety;
    Synthesizer tour(options);
    while (const Draft *draft = tour.nextOnTour())
      replayer.run(draft->text);
  }

  // A tour takes each branch once, and so meets few of a field's values.
  constexpr unsigned samplesOfChangedRecord = 200;
  for (const RecordInfo &record : writer.info().records) {
    if (!subjects.at(&record).changed || replayer.outcomes[&record].firstBreak)
      continue;
    options.accepts = [&](const RecordInfo &some) { return &some == &record; };
    Synthesizer synthesizer(options);
    const Draft *draft = nullptr;
    for (unsigned count = 0;
         count < samplesOfChangedRecord && (draft = synthesizer.next());
         ++count)
      replayer.run(draft->text);
  }
  return std::move(replayer.outcomes);
}

} // namespace tracegen::diff
