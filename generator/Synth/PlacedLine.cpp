#include "Synth/PlacedLine.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen {

static void flatten(const Record &record, PlacedLine place,
                    std::vector<PlacedLine> &lines) {
  place.info = record.info;
  place.data = record.data;
  place.incomplete |= record.meta().incomplete;
  if (!record.info->isBlock())
    return lines.push_back(std::move(place));
  Seat &seat = place.route.emplace_back(Seat{record.info});
  for (const Member &member : record.info->members) {
    seat.element = 0;
    forEachPart(record, member, [&](const Record &part) {
      flatten(part, place, lines);
      ++seat.element;
    });
    ++seat.member;
  }
}

void flatten(const Record &record, std::vector<PlacedLine> &lines) {
  flatten(record, {}, lines);
}

/// Compares fields alone: not versions, and not layout.
static bool sameValue(Value left, Value right) {
  if (!left || !right)
    return !left && !right;
  left = left.chosen();
  right = right.chosen();
  if (left.type != right.type)
    return false;
  switch (left.type->kind) {
  case ValueKind::Bool:
    return left.get<bool>() == right.get<bool>();
  case ValueKind::Signed:
  case ValueKind::Unsigned:
  case ValueKind::Hex:
  case ValueKind::Float:
    return std::memcmp(left.data, right.data, left.type->size) == 0;
  case ValueKind::String:
    return left.get<std::string_view>() == right.get<std::string_view>();
  case ValueKind::Struct:
  case ValueKind::OneOf:
    return llvm::all_of(left.type->fields, [&](const FieldInfo &field) {
      return sameValue(left.field(field), right.field(field));
    });
  case ValueKind::List:
    if (left.listSize() != right.listSize())
      return false;
    for (size_t index = 0; index < left.listSize(); ++index)
      if (!sameValue(left.listElement(index), right.listElement(index)))
        return false;
    return true;
  case ValueKind::Extras:
    break;
  }
  return std::ranges::equal(left.get<Span<ExtraPair>>(),
                            right.get<Span<ExtraPair>>(),
                            [](const ExtraPair &one, const ExtraPair &other) {
                              return one.key == other.key &&
                                     one.text == other.text &&
                                     one.number == other.number;
                            });
}

bool operator==(const PlacedLine &left, const PlacedLine &right) {
  return left.info == right.info && left.route == right.route &&
         sameValue(left.value(), right.value());
}

} // namespace tracegen
