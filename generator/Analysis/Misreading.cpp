#include "Analysis/Misreading.h"

#include "Analysis/Mismatch.h"
#include "Analysis/Reading.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace tracegen {
namespace {

class Diagnoser {
public:
  Diagnoser(const Reading &written, const Reading &read, std::string_view text,
            const Tables &tables)
      : written(written), read(read), text(text), tables(tables) {
    found.line = text;
    found.written = written.describe(read);
    found.read = read.describe(written);
    found.owners.push_back(locOf(*written.line.info));
  }

  Misreading diagnose() {
    if (written.line.info == read.line.info && !read.line.meta().layout) {
      if (written.line.route != read.line.route)
        blameMember();
      else
        blameFirstDifference();
    } else if (std::optional<Mismatch> mismatch =
                   findMismatch(*written.line.info, text, Mode::Canonical)) {
      blameMismatch(*mismatch);
    } else {
      blameRecord();
    }
    return std::move(found);
  }

  Misreading blameVersion(unsigned meant, unsigned taken) {
    const RecordInfo &line = *written.line.info;
    found.warning = Warning::AmbiguousVersion;
    found.loc = found.otherLoc = locOf(line);
    found.message = fmt::format("version {} of '{}' is read as version {}",
                                line.dialect->versions[meant], line.name,
                                line.dialect->versions[taken]);
    return std::move(found);
  }

private:
  using Cursor = std::vector<Visit>::const_iterator;

  const model::Type &typeOf(const RecordInfo &record) const {
    return *tables.sourceOf(record).type;
  }
  llvm::SMLoc locOf(const RecordInfo &record) const {
    return typeOf(record).loc;
  }
  llvm::SMLoc locOf(const Seat &seat) const {
    return tables.sourceOf(*seat.block).members[seat.member].field->loc;
  }

  /// Returns where the step is written, and notes the defs that it is part of.
  llvm::SMLoc implicate(const Step &step) {
    const StepOrigin &origin = tables.originOf(step);
    for (const StepOrigin::Hop &hop : origin.route) {
      if (hop.field)
        found.owners.push_back(hop.field->loc);
      found.owners.push_back(
          (hop.field ? hop.field->type : hop.alternative)->loc);
    }
    return origin.element ? origin.element->loc : locOf(*written.line.info);
  }

  /// Returns the first step after `visit` that puts text in the line.
  Cursor visitAfter(Cursor visit) const {
    return std::find_if(visit + 1, written.visits.end(),
                        [&](const Visit &next) {
                          const Step &step = written.stepOf(next);
                          return isScalar(step) || step.op == Op::Literal ||
                                 step.op == Op::LineBreak ||
                                 step.op == Op::Pairs || step.op == Op::End;
                        });
  }
  const Step &textAfter(Cursor visit) const {
    return written.stepOf(*visitAfter(visit));
  }

  void blameField(Cursor visit) {
    const Step &step = written.stepOf(*visit);
    const Step &next = step.op == Op::End ? step : textAfter(visit);
    found.warning = Warning::AmbiguousFields;
    found.loc = implicate(step);
    found.otherLoc = implicate(next);
    if (!isScalar(step) && step.op != Op::PadEnd)
      found.message = "this cannot be split from what follows it";
    else if (&next == &step)
      found.message =
          fmt::format("the elements of '{}' cannot be split", step.text);
    else if (isScalar(next))
      found.message = fmt::format("fields '{}' and '{}' cannot be split",
                                  step.text, next.text);
    else
      found.message = fmt::format(
          "field '{}' cannot be split from the text around it", step.text);
  }

  /// Whether a figure that ends the field meets one that starts what follows.
  bool runsOn(Cursor visit) const {
    const Step &step = written.stepOf(*visit);
    std::string own = written.textAt(*visit);
    if (!isScalar(step) || own.empty())
      return false;
    std::string next = written.textAt(*visitAfter(visit));
    bool isHex = step.conversion.kind() == ValueKind::Hex;
    auto isFigure = isHex ? llvm::isHexDigit : llvm::isDigit;
    return !next.empty() && isFigure(own.back()) && isFigure(next.front());
  }

  /// The line is not even its own format.
  void blameMismatch(const Mismatch &mismatch) {
    auto last = written.visits.end() - 1;
    auto culprit = written.visits.begin();
    while (culprit != last && !runsOn(culprit))
      ++culprit;
    if (culprit == last)
      for (auto visit = written.visits.begin();
           visit != last && &written.stepOf(*visit) <= mismatch.step; ++visit)
        if (isScalar(written.stepOf(*visit)))
          culprit = visit;
    found.written = written.describe(read, culprit - written.visits.begin());
    blameField(culprit);
  }

  void blameAlternative(Cursor visit, Cursor readVisit) {
    auto chosen = [&](const Reading &reading, Cursor from) {
      while (from->way != Branch::Next)
        ++from;
      implicate(reading.stepOf(*from));
      return tables.originOf(reading.stepOf(*from)).route.back().alternative;
    };
    const model::Type *meant = chosen(written, visit);
    const model::Type *taken = chosen(read, readVisit);
    found.loc = meant->loc;
    found.otherLoc = taken->loc;
    found.message = fmt::format("alternative '{}' cannot be told from '{}'",
                                meant->name, taken->name);
    found.written += " with " + meant->name;
    found.read += " with " + taken->name;
  }

  void blameChoice(Cursor visit, Cursor readVisit) {
    const Step &fork = written.stepOf(*visit);
    found.warning = Warning::AmbiguousChoice;
    if (fork.op == Op::Alternative)
      return blameAlternative(visit, readVisit);
    found.loc = implicate(fork);
    found.otherLoc = implicate(textAfter(visit));
    const model::Element &element = *tables.originOf(fork).element;
    if (fork.op != Op::Optional)
      found.message = fmt::format("list '{}' cannot be told from what follows "
                                  "it",
                                  element.field->name);
    else if (element.otherwise.empty())
      found.message = "this optional group cannot be told from what follows it";
    else
      found.message = "this optional group cannot be told from its '{else}'";
  }

  void blameFirstDifference() {
    auto visit = written.visits.begin();
    auto readVisit = read.visits.begin();
    for (; visit + 1 != written.visits.end(); ++visit, ++readVisit) {
      if (written.fieldsAt(*visit) != read.fieldsAt(*readVisit))
        break;
      if (visit->way != readVisit->way)
        return blameChoice(visit, readVisit);
    }
    blameField(visit);
  }

  void blameMember() {
    const Route &meant = written.line.route;
    const Route &taken = read.line.route;
    if (meant.empty() || taken.empty())
      return blameRecord();
    auto [seat, otherSeat] = std::mismatch(meant.begin(), meant.end() - 1,
                                           taken.begin(), taken.end() - 1);
    found.owners = {locOf(*seat->block), locOf(*otherSeat->block)};
    found.written = describe(meant);
    found.read = describe(taken);
    if (seat == meant.begin() && seat->block != otherSeat->block) {
      found.warning = Warning::ShadowedRecord;
      found.loc = locOf(*seat->block);
      found.otherLoc = locOf(*otherSeat->block);
      found.message = fmt::format("'{}' is shadowed by '{}'", seat->block->name,
                                  otherSeat->block->name);
      return;
    }
    found.warning = Warning::AmbiguousChoice;
    found.loc = locOf(*seat);
    found.otherLoc = locOf(*otherSeat);
    found.message = fmt::format("member '{}' cannot be told from '{}'",
                                found.written, found.read);
  }

  void blameRecord() {
    std::string_view name = written.line.info->name;
    std::string_view other = read.line.info->name;
    found.warning = Warning::ShadowedRecord;
    found.loc = found.otherLoc = locOf(*written.line.info);
    if (!read.line.info->dialect) {
      found.message = fmt::format("'{}' is not read back", name);
      found.messageIfPartial =
          fmt::format("some lines of '{}' are not read back", name);
      return;
    }
    found.otherLoc = locOf(*read.line.info);
    found.message = fmt::format("'{}' is shadowed by '{}'", name, other);
    found.messageIfPartial =
        fmt::format("some lines of '{}' are shadowed by '{}'", name, other);
  }

  const Reading &written;
  const Reading &read;
  std::string_view text;
  const Tables &tables;
  Misreading found;
};

} // namespace

std::optional<Misreading> findMisreading(const Draft &draft,
                                         const PlacedLine &read,
                                         const Tables &tables) {
  const PlacedLine &written = draft.lines.front();
  if (read == written)
    return std::nullopt;
  bool isOtherVersion =
      read.info == written.info && !read.meta().layout &&
      (read.meta().versions & onlyVersion(draft.version)) == 0;
  unsigned readVersion =
      !read.info->dialect || (read.meta().versions & onlyVersion(draft.version))
          ? draft.version
          : oldestVersion(read.meta().versions);
  std::string_view text(draft.text);
  Reading meant(written, draft.version, written.flags);
  Reading taken(read, readVersion, written.flags);
  Diagnoser diagnoser(meant, taken, text.substr(0, text.size() - 1), tables);
  return isOtherVersion ? diagnoser.blameVersion(draft.version, readVersion)
                        : diagnoser.diagnose();
}

bool isAllowed(const Misreading &found, const Diagnostics &diagnostics) {
  auto allows = [&](llvm::SMLoc loc) {
    return diagnostics.isAllowed(found.warning, loc);
  };
  return allows(found.loc) || allows(found.otherLoc) ||
         llvm::any_of(found.owners, allows);
}

void report(const Misreading &found, bool isPartial, Diagnostics &diagnostics) {
  diagnostics.warn(found.warning, found.loc,
                   isPartial && !found.messageIfPartial.empty()
                       ? found.messageIfPartial
                       : found.message);
  diagnostics.note({}, "the line " + quoteText(found.line));
  diagnostics.note({}, "is printed from " + found.written);
  diagnostics.note({}, "but is read as  " + found.read);
  if (found.otherLoc != found.loc)
    diagnostics.note(found.otherLoc, "it is confused with this");
}

} // namespace tracegen
