#include "Events/Gaps.h"

#include "Records/Names.h"
#include "Support/Display.h"

#include <fmt/core.h>

namespace tracegen {

void Gaps::note(const LoggedEvent &logged) {
  const Event &event = logged.event;
  auto add = [&](Lacks &lacks) {
    if (Lack &lack = lacks[event.type]; lack.count++ == 0)
      lack = {1, std::string(logged.file), event.record.line};
  };
  const Meaning &meaning = event.type->meaning;
  bool mayLast = !meaning.duration.empty() || meaning.stopsProgram ||
                 event.activity == Activity::Compilation ||
                 event.activity == Activity::Stall;
  if (event.status == Event::Status::Piece)
    return;
  if (event.status == Event::Status::Unfinished ||
      event.record.meta().incomplete)
    add(unfinished);
  else if (mayLast && !event.duration)
    add(withoutDuration);
}

std::string Gaps::describe(const Lacks &lacks) const {
  std::string text;
  for (const auto &[type, lack] : lacks)
    text += fmt::format("{}{} {} ({} {}{})", text.empty() ? "" : ", ",
                        formatCount(lack.count), qualifiedName(*type),
                        lack.count == 1 ? "at" : "first at",
                        hasSeveralFiles ? lack.file + ":" : "line ", lack.line);
  return text;
}

std::string Gaps::describeUnrecognised() const {
  if (unrecognisedLines == 0)
    return "";
  return fmt::format("{} of {} ({})", formatCount(unrecognisedLines),
                     formatCount(lines, "line"),
                     formatShare(unrecognisedLines, lines));
}

uint64_t countOf(const Gaps::Lacks &lacks) {
  uint64_t count = 0;
  for (const auto &entry : lacks)
    count += entry.second.count;
  return count;
}

} // namespace tracegen
