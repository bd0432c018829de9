#include "Events/Measures.h"

#include "Events/Units.h"

#include <charconv>
#include <cmath>

namespace tracegen {
namespace {

enum class Quantity { Instant, Duration, Size };

std::string_view stringOf(Value value) {
  if (!value || value.type->kind != ValueKind::String)
    return {};
  return value.get<std::string_view>();
}

/// Adds up a measure's terms.
class Sum {
public:
  Sum(Value record, Quantity quantity) : record(record), quantity(quantity) {}

  /// Adds the measure at `next`, and those that add to it, and passes them.
  std::optional<double> read(const Measure *&next, const Measure *end) {
    // Sums of anything larger could overflow, and no VM means it.
    constexpr double largest = 1e30;
    total.reset();
    isSound = true;
    do
      addTerms(*next++);
    while (next != end && next->addsToPrevious);
    return isSound && total && std::abs(*total) <= largest ? total
                                                           : std::nullopt;
  }

private:
  void add(Value field, std::optional<double> term,
           std::optional<double> scale) {
    if (term && scale)
      total = total.value_or(0) + *term * *scale;
    else if (field)
      isSound = false;
  }

  const std::vector<Value> &find(std::string_view path,
                                 std::vector<Value> &found) const {
    found.clear();
    record.findAll(path, found);
    if (quantity == Quantity::Instant && !found.empty())
      found.resize(1);
    return found;
  }

  void addTerms(const Measure &measure) {
    static thread_local std::vector<Value> values, units;
    switch (measure.kind) {
    case Measure::Kind::Scaled:
      for (std::string_view path : measure.paths)
        for (Value value : find(path, values))
          add(value, numberOf(value), measure.scale);
      return;
    case Measure::Kind::UnitField:
      if (find(measure.paths[0], values).empty())
        return;
      if (find(measure.paths[1], units).size() <= 1)
        units.resize(values.size(), units.empty() ? Value() : units.front());
      isSound &= units.size() == values.size();
      for (size_t index = 0; isSound && index < values.size(); ++index)
        add(values[index], numberOf(values[index]),
            (quantity == Quantity::Size ? bytesIn
                                        : secondsIn)(stringOf(units[index])));
      return;
    case Measure::Kind::Date:
      if (Value date = record.find(measure.paths[0]))
        add(date, parseDate(stringOf(date)), 1);
      return;
    }
  }

  Value record;
  Quantity quantity;
  std::optional<double> total;
  /// No term is there but unreadable, which would make the sum wrong.
  bool isSound = true;
};

std::optional<double> readMeasure(Value record, Span<Measure> measures,
                                  Quantity quantity) {
  Sum sum(record, quantity);
  for (const Measure *next = measures.begin(); next != measures.end();)
    if (std::optional<double> total = sum.read(next, measures.end()))
      return total;
  return std::nullopt;
}

std::vector<Event::Stop> readStops(Value record, Span<Measure> stretches) {
  std::vector<Event::Stop> stops;
  Sum sum(record, Quantity::Duration);
  double offset = 0;
  bool isStop = true;
  for (const Measure *next = stretches.begin(); next != stretches.end();
       isStop = !isStop) {
    std::optional<double> length = sum.read(next, stretches.end());
    if (length && isStop)
      stops.push_back({offset, *length});
    offset += length.value_or(0);
  }
  return stops;
}

template <typename Number, typename... Base>
std::string spell(Number number, Base... base) {
  char digits[32];
  return {digits, std::to_chars(digits, std::end(digits), number, base...).ptr};
}

/// Fills in `{holder}::{name}`. Returns nothing unless all its fields are
/// there.
std::string fillIn(Value record, std::string_view pattern) {
  std::string name;
  for (size_t open; (open = pattern.find('{')) != std::string_view::npos;) {
    size_t close = pattern.find('}', open);
    Value value = record.find(pattern.substr(open + 1, close - open - 1));
    if (!value ||
        (value.type->kind == ValueKind::List && value.listSize() == 0))
      return "";
    name.append(pattern.substr(0, open)).append(textOf(value));
    pattern.remove_prefix(close + 1);
  }
  return name.append(pattern);
}

} // namespace

std::optional<double> numberOf(Value value) {
  Optional<double> number = value.number();
  return number && std::isfinite(*number) ? std::optional(*number)
                                          : std::nullopt;
}

std::string textOf(Value value) {
  switch (value.type->kind) {
  case ValueKind::Bool:
    return value.get<bool>() ? "true" : "false";
  case ValueKind::Signed:
    return spell(value.get<int64_t>());
  case ValueKind::Unsigned:
    return spell(value.get<uint64_t>());
  case ValueKind::Hex:
    return "0x" + spell(value.get<uint64_t>(), 16);
  case ValueKind::Float:
    return spell(value.get<double>());
  case ValueKind::String:
    return std::string(value.get<std::string_view>());
  case ValueKind::Struct:
  case ValueKind::OneOf:
    return std::string(value.chosen().type->name);
  case ValueKind::List:
    return value.listSize() == 0 ? "" : textOf(value.listElement(0));
  case ValueKind::Extras:
    break;
  }
  return "";
}

std::optional<std::string> readName(Value record, NameChoices choices) {
  for (std::string_view choice : choices) {
    std::string name;
    if (choice.find('{') != std::string_view::npos)
      name = fillIn(record, choice);
    else if (Value value = record.find(choice))
      name = textOf(value);
    if (!name.empty())
      return name;
  }
  return std::nullopt;
}

bool isPlain(const Record &record) {
  return std::ranges::any_of(
      record.info->meaning.plainIf, [&](std::string_view condition) {
        size_t equals = condition.find('=');
        Value value = record.value().find(condition.substr(0, equals));
        return value && textOf(value) == condition.substr(equals + 1);
      });
}

std::optional<double> readOffset(const Record &record) {
  return readMeasure(record.value(), record.info->meaning.startsAfter,
                     Quantity::Duration);
}

void setDuration(Event &event, std::optional<double> duration) {
  event.duration = event.selfTime = duration;
  if (event.type->meaning.stopsProgram && !isPlain(event.record))
    event.pauseTime = duration;
}

Event readEvent(const Record &record) {
  const Meaning &meaning = record.info->meaning;
  Value value = record.value();
  Event event{
      .type = record.info,
      .record = record,
      .firstLine = record.line,
      .lastLine = record.line,
      .subject = readName(value, meaning.subject),
      .reason = readName(value, meaning.reason),
      .start = readMeasure(value, meaning.timestamp, Quantity::Instant),
      .sizeBefore = readMeasure(value, meaning.sizeBefore, Quantity::Size),
      .sizeAfter = readMeasure(value, meaning.sizeAfter, Quantity::Size),
      .capacity = readMeasure(value, meaning.capacity, Quantity::Size)};
  setDuration(event, readMeasure(value, meaning.duration, Quantity::Duration));
  if (event.start)
    *event.start -= readMeasure(value, meaning.stampedAfter, Quantity::Duration)
                        .value_or(0);
  if (isPlain(record))
    return event;
  event.activity = meaning.activity;
  event.stops = readStops(value, meaning.stopsAndRuns);
  for (const Event::Stop &stop : event.stops)
    event.pauseTime = event.pauseTime.value_or(0) + stop.duration;
  return event;
}

} // namespace tracegen
