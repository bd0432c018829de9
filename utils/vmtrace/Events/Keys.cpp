#include "Events/Keys.h"

#include "Support/Display.h"

#include <cmath>

namespace tracegen {

using Number = std::optional<double>;
using Name = std::optional<std::string_view>;

template <Number Event::*Time>
static Number millis(const LoggedEvent &logged) {
  Number seconds = logged.event.*Time;
  return seconds ? Number(roundToNanoseconds(*seconds, 1e3)) : std::nullopt;
}

template <Number Event::*Size>
static Number bytes(const LoggedEvent &logged) {
  Number size = logged.event.*Size;
  return size ? Number(std::round(*size)) : std::nullopt;
}

template <std::optional<std::string> Event::*Text>
static Name name(const LoggedEvent &logged) {
  return logged.event.*Text;
}

static Name fileOf(const LoggedEvent &logged) { return logged.file; }
static Number lineOf(const LoggedEvent &logged) {
  return logged.event.record.line;
}
static Number runOf(const LoggedEvent &logged) { return logged.run; }
static Name typeOf(const LoggedEvent &logged) {
  return logged.event.type->name;
}

static Name dialectOf(const LoggedEvent &logged) {
  const DialectInfo *dialect = logged.event.type->dialect;
  return dialect ? Name(dialect->name) : std::nullopt;
}

static Number startOf(const LoggedEvent &logged) {
  Number start = logged.event.start;
  return start ? Number(roundToNanoseconds(*start)) : std::nullopt;
}

llvm::ArrayRef<EventKey> eventKeys() {
  static constexpr EventKey keys[] = {
      {.name = "file", .text = fileOf},
      {.name = "line", .number = lineOf},
      {.name = "run", .number = runOf},
      {.name = "dialect", .text = dialectOf},
      {.name = "event", .text = typeOf},
      {.name = "subject", .text = name<&Event::subject>},
      {.name = "reason", .text = name<&Event::reason>},
      {.name = "start_s", .number = startOf},
      {.name = "duration_ms", .number = millis<&Event::duration>},
      {.name = "self_ms", .number = millis<&Event::selfTime>},
      {.name = "pause_ms", .number = millis<&Event::pauseTime>},
      {.name = "bytes_before", .number = bytes<&Event::sizeBefore>},
      {.name = "bytes_after", .number = bytes<&Event::sizeAfter>},
      {.name = "bytes_capacity", .number = bytes<&Event::capacity>}};
  return keys;
}

} // namespace tracegen
