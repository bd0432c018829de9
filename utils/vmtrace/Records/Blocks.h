// Walks the records that a block is made of.

#ifndef VMTRACE_RECORDS_BLOCKS_H
#define VMTRACE_RECORDS_BLOCKS_H

#include "tracegen/Record.h"

namespace tracegen {

/// Calls `visit` with each line or block that one member of `block` holds.
/// They carry the block's line number.
template <typename Visitor>
void forEachPart(const Record &block, const Member &member, Visitor &&visit) {
  auto visitValue = [&](Value value) {
    Value part = value.chosen();
    visit(Record{part.type->record, part.data, block.line});
  };
  Value value = block.value().field(*member.field);
  if (!value)
    return;
  if (value.type->kind != ValueKind::List)
    return visitValue(value);
  for (size_t i = 0; i < value.listSize(); ++i)
    visitValue(value.listElement(i));
}

/// The same for all the members, in the log's order. A line has none.
template <typename Visitor>
void forEachPart(const Record &block, Visitor &&visit) {
  for (const Member &member : block.info->members)
    forEachPart(block, member, visit);
}

} // namespace tracegen

#endif // VMTRACE_RECORDS_BLOCKS_H
