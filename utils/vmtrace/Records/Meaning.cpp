#include "Records/Meaning.h"

#include "Records/Units.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>
#include <fmt/core.h>

namespace tracegen {

std::optional<double> numberOf(Value value) {
  Optional<double> number = value.number();
  return number && std::isfinite(*number) ? std::optional(*number)
                                          : std::nullopt;
}

static std::string_view stringOf(Value value) {
  if (!value || value.type->kind != ValueKind::String)
    return {};
  return value.get<std::string_view>();
}

static std::vector<Value> valuesAt(Value record, std::string_view path,
                                   Quantity quantity) {
  std::vector<Value> values;
  record.findAll(path, values);
  if (quantity == Quantity::Instant && !values.empty())
    values.resize(1);
  return values;
}

/// Adds the measure's terms to `sum`. Returns false if one is there but cannot
/// be read, so that the sum would be wrong.
static bool addTerms(Value record, const Measure &measure, Quantity quantity,
                     std::optional<double> &sum) {
  bool isSound = true;
  auto add = [&](Value field, std::optional<double> term,
                 std::optional<double> scale) {
    if (term && scale)
      sum = sum.value_or(0) + *term * *scale;
    else if (field)
      isSound = false;
  };
  switch (measure.kind) {
  case Measure::Kind::Scaled:
    for (std::string_view path : measure.paths)
      for (Value value : valuesAt(record, path, quantity))
        add(value, numberOf(value), measure.scale);
    break;
  case Measure::Kind::UnitField: {
    std::vector<Value> numbers = valuesAt(record, measure.paths[0], quantity);
    std::vector<Value> units = valuesAt(record, measure.paths[1], quantity);
    if (units.size() <= 1)
      units.resize(numbers.size(), units.empty() ? Value() : units.front());
    if (units.size() != numbers.size())
      return false;
    for (auto [number, unit] : llvm::zip(numbers, units))
      add(number, numberOf(number),
          quantity == Quantity::Size ? bytesIn(stringOf(unit))
                                     : secondsIn(stringOf(unit)));
    break;
  }
  case Measure::Kind::Date:
    for (Value date : valuesAt(record, measure.paths[0], Quantity::Instant))
      add(date, parseDate(stringOf(date)), 1);
    break;
  }
  return isSound;
}

std::optional<double> readMeasure(Value record, Span<Measure> measures,
                                  Quantity quantity) {
  // Sums of anything larger could overflow, and no VM means it.
  constexpr double largest = 1e30;
  for (const Measure *next = measures.begin(); next != measures.end();) {
    std::optional<double> sum;
    bool isSound = true;
    do
      isSound &= addTerms(record, *next++, quantity, sum);
    while (next != measures.end() && next->addsToPrevious);
    if (isSound && sum && std::abs(*sum) <= largest)
      return sum;
  }
  return std::nullopt;
}

static std::string nameOf(Value value) {
  switch (value.type->kind) {
  case ValueKind::Bool:
    return value.get<bool>() ? "true" : "false";
  case ValueKind::Signed:
    return std::to_string(value.get<int64_t>());
  case ValueKind::Unsigned:
    return std::to_string(value.get<uint64_t>());
  case ValueKind::Hex:
    return fmt::format("{:#x}", value.get<uint64_t>());
  case ValueKind::Float:
    return fmt::format("{}", value.get<double>());
  case ValueKind::String:
    return std::string(value.get<std::string_view>());
  case ValueKind::Struct:
  case ValueKind::OneOf:
    return std::string(value.chosen().type->name);
  case ValueKind::List:
    return value.listSize() == 0 ? "" : nameOf(value.listElement(0));
  case ValueKind::Extras:
    return "";
  }
  llvm_unreachable("unknown kind of value");
}

/// Fills in `{holder}::{name}`. Returns nothing unless all its fields are
/// there.
static std::string fillIn(Value record, llvm::StringRef pattern) {
  std::string name;
  while (!pattern.empty()) {
    auto [text, hole] = pattern.split('{');
    name += text;
    if (hole.empty())
      break;
    auto [path, rest] = hole.split('}');
    Value value = record.find(path);
    if (!value ||
        (value.type->kind == ValueKind::List && value.listSize() == 0))
      return "";
    name += nameOf(value);
    pattern = rest;
  }
  return name;
}

std::optional<std::string> readName(Value record,
                                    Span<std::string_view> choices) {
  for (std::string_view choice : choices) {
    std::string name;
    if (choice.find('{') != std::string_view::npos)
      name = fillIn(record, choice);
    else if (Value value = record.find(choice))
      name = nameOf(value);
    if (!name.empty())
      return name;
  }
  return std::nullopt;
}

} // namespace tracegen
