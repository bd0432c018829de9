#include "Records/Units.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <chrono>
#include <cmath>

namespace tracegen {

std::optional<double> secondsIn(llvm::StringRef unit) {
  static constexpr std::pair<llvm::StringLiteral, double> units[] = {
      {"ns nsec nanosecond", 1e-9},
      // Unicode has both a micro sign and a mu.
      {"us \u00b5s \u03bcs usec microsecond", 1e-6},
      {"ms msec millisecond", 1e-3},
      {"s sec second", 1},
      {"m min minute", 60},
      {"h hr hour", 3600}};
  std::string lower = unit.trim().lower();
  llvm::StringRef name = lower;
  if (name.size() > 3 || name == "hrs")
    name.consume_back("s");
  for (const auto &[names, seconds] : units)
    if (llvm::is_contained(llvm::split(names, ' '), name))
      return seconds;
  return std::nullopt;
}

std::optional<double> bytesIn(llvm::StringRef unit) {
  std::string lower = unit.trim().lower();
  llvm::StringRef name = lower;
  for (llvm::StringRef ending : {"bytes", "byte", "ib", "b"})
    if (name.consume_back(ending))
      break;
  if (name.empty())
    return 1;
  size_t power = llvm::StringRef("kmgt").find(name.front());
  if (name.size() != 1 || power == llvm::StringRef::npos)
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

std::optional<double> parseDate(llvm::StringRef text) {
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

} // namespace tracegen
