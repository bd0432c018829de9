#include "FileCheck/ChosenRecords.h"

#include "tracegen/EventReader.h"

#include "llvm/ADT/STLExtras.h"

#include <algorithm>
#include <set>

namespace tracegen {

void ChosenRecords::readEvents(std::string_view log, std::string_view file,
                               const DialectSet &dialects) {
  EventOptions options;
  if (!selection.filter.acceptsEverything())
    options.pieces = selection.types();
  EventReader reader(log, dialects.readerOptions(), std::move(options));
  while (const Event *event = reader.next()) {
    if (!selection.choosesRecordOf({*event, file, event->run}))
      continue;

    if (event->type->isBlock()) {
      for (uint64_t line = event->firstLine; line <= event->lastLine; ++line)
        events.emplace(line, event->type);
    } else {
      for (uint64_t line :
           std::set{event->firstLine, event->record.line, event->lastLine})
        events.emplace(line, event->type);
    }
  }
}

static bool isMemberOf(const RecordInfo &block, const RecordInfo *part) {
  return llvm::any_of(block.members, [&](const Member &member) {
    return llvm::any_of(member.choices(), [&](const TypeInfo *choice) {
      return choice->record == part || isMemberOf(*choice->record, part);
    });
  });
}

bool ChosenRecords::contains(const Record &record) const {
  if (selection.conditions().empty() && selection.filter.accepts(*record.info))
    return true;
  const Text *text = record.as<Text>();
  auto [begin, end] = events.equal_range(record.line);
  return std::any_of(begin, end, [&](const auto &entry) {
    const RecordInfo &type = *entry.second;
    if (record.info == &type)
      return true;
    // A split event may start or end in a line that no record matches.
    if (text)
      return !text->partial && !type.isBlock();
    return record.info->meaning.pieceOf == type.name ||
           isMemberOf(type, record.info);
  });
}

} // namespace tracegen
