#include "Events/Measures.h"

#include "Events/Units.h"

#include <cmath>

namespace tracegen {

using Quantity = Amount::Quantity;

static std::string_view stringOf(Value value) {
  if (!value || value.type->kind != ValueKind::String)
    return {};
  return value.get<std::string_view>();
}

std::optional<double> numberOf(Value value) {
  Optional<double> number = value.number();
  return number && std::isfinite(*number) ? std::optional(*number)
                                          : std::nullopt;
}

Amount::Amount(const TypeInfo &type, Span<Measure> measures, Quantity quantity)
    : quantity(quantity) {
  for (const Measure &measure : measures) {
    if (!measure.addsToPrevious || sums.empty())
      sums.emplace_back();
    bool hasUnit = measure.kind == Measure::Kind::UnitField;
    for (size_t index = 0; index + hasUnit < measure.paths.size(); ++index)
      if (Path value(type, measure.paths[index]); !value.isAbsent())
        sums.back().push_back(
            {&measure, std::move(value), Path(type, measure.paths.back())});
  }
}

/// Returns nothing if the value is there but cannot be read.
std::optional<double> Amount::termOf(const Term &term, Value value,
                                     Value unit) const {
  if (term.measure->kind == Measure::Kind::Date)
    return parseDate(stringOf(value));
  std::optional<double> number = numberOf(value);
  std::optional<double> scale = term.measure->scale;
  if (term.measure->kind == Measure::Kind::UnitField)
    scale = (quantity == Quantity::Size ? bytesIn : secondsIn)(stringOf(unit));
  return number && scale ? std::optional(*number * *scale) : std::nullopt;
}

std::optional<double> Amount::read(const Sum &sum, const void *record) const {
  // Sums of anything larger could overflow, and no VM means it.
  constexpr double largest = 1e30;
  double total = 0;
  bool hasTerm = false;
  // A term that cannot be read would make the sum wrong.
  auto add = [&](const Term &term, Value value, Value unit) {
    if (!value)
      return true;
    std::optional<double> amount = termOf(term, value, unit);
    total += amount.value_or(0);
    return hasTerm = amount.has_value();
  };
  for (const Term &term : sum) {
    bool hasUnit = term.measure->kind == Measure::Kind::UnitField;
    if (term.measure->kind == Measure::Kind::Date ||
        (term.value.isSingle() && term.unit.isSingle())) {
      if (!add(term, term.value.find(record),
               hasUnit ? term.unit.find(record) : Value()))
        return std::nullopt;
      continue;
    }
    static thread_local std::vector<Value> values, units;
    values.clear();
    units.clear();
    term.value.findAll(record, values);
    if (hasUnit && !values.empty())
      term.unit.findAll(record, units);
    if (quantity == Quantity::Instant)
      for (std::vector<Value> *found : {&values, &units})
        found->resize(std::min<size_t>(found->size(), 1));
    if (units.size() <= 1)
      units.resize(values.size(), units.empty() ? Value() : units.front());
    if (units.size() != values.size())
      return std::nullopt;
    for (size_t index = 0; index < values.size(); ++index)
      if (!add(term, values[index], units[index]))
        return std::nullopt;
  }
  return hasTerm && std::abs(total) <= largest ? std::optional(total)
                                               : std::nullopt;
}

std::vector<Event::Stop> Amount::readStops(const void *record) const {
  std::vector<Event::Stop> stops;
  double offset = 0;
  for (size_t index = 0; index < sums.size(); ++index) {
    std::optional<double> length = read(sums[index], record);
    if (length && index % 2 == 0)
      stops.push_back({offset, *length});
    offset += length.value_or(0);
  }
  return stops;
}

MeaningReader::MeaningReader(const RecordInfo &type)
    : subject(*type.type, type.meaning.subject),
      reason(*type.type, type.meaning.reason),
      clock(*type.type, type.meaning.clockOf),
      startOrder(*type.type, type.meaning.startOrder),
      nestsBy(*type.type, type.meaning.nestsBy),
      timestamp(*type.type, type.meaning.timestamp, Quantity::Instant),
      duration(*type.type, type.meaning.duration, Quantity::Duration),
      stampedAfter(*type.type, type.meaning.stampedAfter, Quantity::Duration),
      startsAfter(*type.type, type.meaning.startsAfter, Quantity::Duration),
      stopsAndRuns(*type.type, type.meaning.stopsAndRuns, Quantity::Duration),
      sizeBefore(*type.type, type.meaning.sizeBefore, Quantity::Size),
      sizeAfter(*type.type, type.meaning.sizeAfter, Quantity::Size),
      capacity(*type.type, type.meaning.capacity, Quantity::Size),
      fields(*type.type) {
  for (std::string_view condition : type.meaning.plainIf) {
    size_t equals = condition.find('=');
    plainIf.emplace_back(Path(*type.type, condition.substr(0, equals)),
                         condition.substr(equals + 1));
  }
}

std::optional<std::string> MeaningReader::readName(NameChoices choices,
                                                   const void *record) const {
  if (choices.empty())
    return std::nullopt;
  for (const auto &[known, name] : otherNames)
    if (known == choices.data())
      return name.read(record);
  return otherNames.emplace_back(choices.data(), Name(fields, choices))
      .second.read(record);
}

bool MeaningReader::isPlain(const void *record) const {
  for (const auto &[path, text] : plainIf)
    if (Value value = path.find(record);
        value &&
        (value.type->kind == ValueKind::String ? stringOf(value) == text
                                               : textOf(value) == text))
      return true;
  return false;
}

void MeaningReader::read(const Record &record, Event &event) const {
  const void *data = record.data;
  event.type = record.info;
  event.record = record;
  event.firstLine = event.lastLine = record.line;
  event.subject = subject.read(data);
  event.reason = reason.read(data);
  event.start = timestamp.read(data);
  if (event.start)
    *event.start -= stampedAfter.read(data).value_or(0);
  event.duration = event.selfTime = duration.read(data);
  event.sizeBefore = sizeBefore.read(data);
  event.sizeAfter = sizeAfter.read(data);
  event.capacity = capacity.read(data);
  if (isPlain(data))
    return;
  const Meaning &meaning = record.info->meaning;
  event.activity = meaning.activity;
  if (meaning.stopsProgram)
    event.pauseTime = event.duration;
  if (!meaning.stopsAndRuns.empty())
    event.stops = stopsAndRuns.readStops(data);
  for (const Event::Stop &stop : event.stops)
    event.pauseTime = event.pauseTime.value_or(0) + stop.duration;
}

} // namespace tracegen
