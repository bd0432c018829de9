#include "Events/Units.h"

#include <charconv>
#include <chrono>
#include <cmath>
#include <string>

namespace tracegen {

static std::string trimmedAndLowered(std::string_view text) {
  size_t first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos)
    return "";
  std::string lower(
      text.substr(first, text.find_last_not_of(" \t") + 1 - first));
  for (char &byte : lower)
    if (byte >= 'A' && byte <= 'Z')
      byte += 'a' - 'A';
  return lower;
}

std::optional<double> secondsIn(std::string_view unit) {
  if (unit == "ms")
    return 1e-3;
  static constexpr std::pair<std::string_view, double> units[] = {
      {"|ns|nsec|nanosecond|", 1e-9},
      // Unicode has both a micro sign and a mu.
      {"|us|\u00b5s|\u03bcs|usec|microsecond|", 1e-6},
      {"|ms|msec|millisecond|", 1e-3},
      {"|s|sec|second|", 1},
      {"|m|min|minute|", 60},
      {"|h|hr|hour|", 3600}};
  std::string name = trimmedAndLowered(unit);
  if ((name.size() > 3 || name == "hrs") && name.ends_with('s'))
    name.pop_back();
  if (name.find('|') != std::string::npos)
    return std::nullopt;
  name.insert(name.begin(), '|');
  name += '|';
  for (const auto &[names, seconds] : units)
    if (names.find(name) != std::string_view::npos)
      return seconds;
  return std::nullopt;
}

std::optional<double> bytesIn(std::string_view unit) {
  if (unit == "K" || unit == "M")
    return unit == "K" ? 1 << 10 : 1 << 20;
  std::string name = trimmedAndLowered(unit);
  for (std::string_view ending : {"bytes", "byte", "ib", "b"}) {
    if (name.ends_with(ending)) {
      name.resize(name.size() - ending.size());
      break;
    }
  }
  if (name.empty())
    return 1;
  size_t power = std::string_view("kmgt").find(name.front());
  if (name.size() != 1 || power == std::string_view::npos)
    return std::nullopt;
  return std::ldexp(1.0, 10 * static_cast<int>(power + 1));
}

/// Passes the first byte, if it is one of `bytes`.
static bool consumeOneOf(std::string_view &text, std::string_view bytes) {
  if (text.empty() || bytes.find(text.front()) == std::string_view::npos)
    return false;
  text.remove_prefix(1);
  return true;
}

static bool consumeDigits(std::string_view &text, size_t count,
                          unsigned &value) {
  if (text.size() < count ||
      std::from_chars(text.data(), text.data() + count, value).ptr !=
          text.data() + count)
    return false;
  text.remove_prefix(count);
  return true;
}

std::optional<double> parseDate(std::string_view text) {
  unsigned year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0;
  if (!(consumeDigits(text, 4, year) && consumeOneOf(text, "-") &&
        consumeDigits(text, 2, month) && consumeOneOf(text, "-") &&
        consumeDigits(text, 2, day) && consumeOneOf(text, "T ") &&
        consumeDigits(text, 2, hour) && consumeOneOf(text, ":") &&
        consumeDigits(text, 2, minute) && consumeOneOf(text, ":") &&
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
  if (consumeOneOf(text, ".,")) {
    double place = 1;
    for (unsigned digit = 0; consumeDigits(text, 1, digit);)
      fraction += digit * (place /= 10);
  }

  bool isWest = consumeOneOf(text, "-");
  unsigned zoneHours = 0, zoneMinutes = 0;
  if ((isWest || consumeOneOf(text, "+")) &&
      consumeDigits(text, 2, zoneHours)) {
    consumeOneOf(text, ":");
    consumeDigits(text, 2, zoneMinutes);
  }
  minutes += (isWest ? 1.0 : -1.0) * (zoneHours * 60 + zoneMinutes);
  return minutes * 60 + second + fraction;
}

} // namespace tracegen
