#include "Expect/Lookalikes.h"

#include "Analysis/Wrapping.h"
#include "Expect/Opening.h"
#include "Records/Sketch.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

#include <map>

namespace tracegen {

/// For each dialect. One is enough to fail, unless an event turns out to have
/// it.
static constexpr size_t mostKept = 1000;
/// No opening is longer.
static constexpr size_t mostBytes = 1000;

Lookalikes::Lookalikes(const Selection &selection, const DialectSet &dialects)
    : choosesTypes(!selection.filter.acceptsEverything()),
      wrappers(dialects.readerOptions().wrappers) {
  std::map<const DialectInfo *, Openings> openings;
  llvm::StringSet<> known;
  for (const RecordInfo *type : selection.types()) {
    if (!type->dialect || (type->inBlockOnly && !choosesTypes))
      continue;
    auto entry = openings.try_emplace(type->dialect, *type->dialect).first;
    for (const std::string &opening : entry->second.of(*type))
      if (known.insert(std::string(type->dialect->name) + opening).second)
        patterns.push_back({llvm::Regex(opening), type});
    for (const RecordInfo &other : type->dialect->records)
      if (other.meaning.outlineOf == type->name)
        outlined.insert(type);
  }
}

void Lookalikes::add(const Record &record, std::string_view file) {
  const Text *text = record.as<Text>();
  if (!text) {
    seenDialects.insert(record.info->dialect);
    return;
  }
  std::string_view start = text->text.substr(0, mostBytes);
  std::vector<Wrapping> wrappings = findWrappings(wrappers, start);
  std::string own;
  appendCollapsed(start.substr(wrappings.empty() ? 0 : wrappings.back().end),
                  own);
  const DialectInfo *matched = nullptr;
  for (const Pattern &pattern : patterns) {
    const DialectInfo *dialect = pattern.type->dialect;
    if (dialect == matched || kept[dialect] == mostKept ||
        !pattern.regex.match(own))
      continue;
    matched = dialect;
    ++kept[dialect];
    found.push_back(
        {std::string(file), record.line, std::string(start), pattern.type});
  }
}

void Lookalikes::add(const LoggedEvent &logged) {
  const Event &event = logged.event;
  if (event.status != Event::Status::Whole || !outlined.contains(event.type))
    return;
  llvm::erase_if(found, [&](const Line &line) {
    bool isInside = line.number >= event.firstLine &&
                    line.number <= event.lastLine && line.file == logged.file;
    kept[line.type->dialect] -= isInside;
    return isInside;
  });
}

/// Without `--records` every type is chosen, and a program's own output is
/// bound to begin like one of some other VM's.
bool Lookalikes::counts(const RecordInfo &type) const {
  return choosesTypes || seenDialects.empty() ||
         seenDialects.contains(type.dialect);
}

std::vector<Lookalikes::Line> Lookalikes::lines() const {
  std::vector<Line> lines;
  for (const Line &line : found)
    if (counts(*line.type) &&
        (lines.empty() || lines.back().number != line.number ||
         lines.back().file != line.file))
      lines.push_back(line);
  return lines;
}

} // namespace tracegen
