#include "Records/Event.h"

#include "Records/Meaning.h"
#include "Records/Names.h"

namespace tracegen {

std::string EventKind::name() const {
  if (!block)
    return qualifiedName(*record);
  return qualifiedName(*block).append("/").append(record->name);
}

static Event readEvent(const RecordInfo *block, const Record &record) {
  const Meaning &meaning = record.info->meaning;
  Value value = record.value();
  return {{block, record.info},
          record,
          readName(value, meaning.subject),
          readName(value, meaning.reason),
          readMeasure(value, meaning.timestamp, Quantity::Instant),
          readMeasure(value, meaning.duration, Quantity::Duration),
          readMeasure(value, meaning.sizeBefore, Quantity::Size),
          readMeasure(value, meaning.sizeAfter, Quantity::Size),
          readMeasure(value, meaning.capacity, Quantity::Size)};
}

/// A block's meaning is usually read from its first or last line, which then
/// only repeats it.
static bool addsTo(const Event &part, const Event &block) {
  return part.duration || (part.subject && !block.subject) ||
         (part.reason && !block.reason) ||
         (part.hasSizes() && !block.hasSizes());
}

/// `known` holds what the blocks around have already said.
static void visitParts(const Record &block, const Event &known,
                       llvm::function_ref<void(const Event &)> visit) {
  for (const Member &member : block.info->members) {
    bool isRow = member.repeats();
    forEachPart(block, member, [&](const Record &part) {
      Event event = readEvent(block.info, part);
      if (!isRow && event.duration == known.duration)
        event.duration.reset();
      if (!event.timestamp)
        event.timestamp = known.timestamp;
      bool isNew = addsTo(event, isRow ? Event() : known);
      if (isNew)
        visit(event);
      visitParts(part, isNew ? event : known, visit);
    });
  }
}

void forEachEvent(const Record &record,
                  llvm::function_ref<void(const Event &)> visit) {
  Event event = readEvent(nullptr, record);
  visit(event);
  visitParts(record, event, visit);
}

} // namespace tracegen
