#include "Records/Meaning.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

#include <chrono>
#include <cmath>
#include <fmt/core.h>

namespace tracegen {

std::optional<double> numberOf(Value value) {
  Optional<double> number = value.number();
  return number && std::isfinite(*number) ? std::optional(*number)
                                          : std::nullopt;
}

/// The seconds or bytes in a unit.
static std::optional<double> scaleOf(llvm::StringRef unit) {
  unit = unit.trim();
  if (auto seconds = llvm::StringSwitch<std::optional<double>>(unit)
                         .Case("s", 1.0)
                         .Case("ms", 1e-3)
                         .Case("us", 1e-6)
                         .Case("ns", 1e-9)
                         .Default(std::nullopt))
    return seconds;
  if (unit.consume_back("iB") || unit.consume_back("B"))
    if (unit.empty())
      return 1;
  size_t power = unit.size() == 1
                     ? llvm::StringRef("KMGT").find(llvm::toUpper(unit[0]))
                     : llvm::StringRef::npos;
  if (power == llvm::StringRef::npos)
    return std::nullopt;
  return std::pow(1024.0, static_cast<double>(power + 1));
}

static bool consumeDigits(llvm::StringRef &text, size_t count,
                          unsigned &value) {
  if (text.size() < count || text.take_front(count).getAsInteger(10, value))
    return false;
  text = text.drop_front(count);
  return true;
}

/// Reads `2024-03-09T14:30:05.123+0100`. Without a zone, it is taken as UTC.
static std::optional<double> parseDate(llvm::StringRef text) {
  unsigned year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0;
  if (!(consumeDigits(text, 4, year) && text.consume_front("-") &&
        consumeDigits(text, 2, month) && text.consume_front("-") &&
        consumeDigits(text, 2, day) &&
        (text.consume_front("T") || text.consume_front(" ")) &&
        consumeDigits(text, 2, hour) && text.consume_front(":") &&
        consumeDigits(text, 2, minute) && text.consume_front(":") &&
        consumeDigits(text, 2, second)))
    return std::nullopt;
  std::chrono::year_month_day date(std::chrono::year(static_cast<int>(year)),
                                   std::chrono::month(month),
                                   std::chrono::day(day));
  if (!date.ok())
    return std::nullopt;
  auto days = std::chrono::sys_days(date).time_since_epoch().count();
  double minutes = (static_cast<double>(days) * 24 + hour) * 60 + minute;

  double fraction = 0;
  if (text.consume_front(".") || text.consume_front(",")) {
    double place = 1;
    for (; !text.empty() && llvm::isDigit(text[0]); text = text.drop_front())
      fraction += (text[0] - '0') * (place /= 10);
  }

  bool isWest = text.consume_front("-");
  unsigned zoneHours = 0, zoneMinutes = 0;
  if ((isWest || text.consume_front("+")) &&
      consumeDigits(text, 2, zoneHours)) {
    text.consume_front(":");
    consumeDigits(text, 2, zoneMinutes);
  }
  minutes += (isWest ? 1.0 : -1.0) * (zoneHours * 60 + zoneMinutes);
  return minutes * 60 + second + fraction;
}

static std::optional<std::string_view> stringOf(Value value) {
  if (!value || value.type->kind != ValueKind::String)
    return std::nullopt;
  return value.get<std::string_view>();
}

static std::optional<double> readMeasure(Value record, const Measure &measure) {
  switch (measure.kind) {
  case Measure::Kind::Scaled: {
    std::optional<double> sum;
    for (std::string_view path : measure.paths)
      if (std::optional<double> term = numberOf(record.find(path)))
        sum = sum.value_or(0) + *term * measure.scale;
    return sum;
  }
  case Measure::Kind::UnitField: {
    std::optional<double> number = numberOf(record.find(measure.paths[0]));
    std::optional<double> scale =
        scaleOf(stringOf(record.find(measure.paths[1])).value_or(""));
    return number && scale ? std::optional(*number * *scale) : std::nullopt;
  }
  case Measure::Kind::Date:
    return parseDate(stringOf(record.find(measure.paths[0])).value_or(""));
  }
  llvm_unreachable("unknown measure");
}

std::optional<double> readMeasure(Value record, Span<Measure> measures) {
  // Sums of anything larger could overflow, and no VM means it.
  constexpr double largest = 1e30;
  for (const Measure &measure : measures)
    if (std::optional<double> value = readMeasure(record, measure);
        value && std::abs(*value) <= largest)
      return value;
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
    if (!value)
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
