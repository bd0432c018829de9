#include "Events/Path.h"

namespace tracegen {

Path::Path(const TypeInfo &root, std::string_view text)
    : type(text.empty() ? nullptr : &root), rest(text) {
  while (!rest.empty() && type->kind == ValueKind::Struct) {
    auto opensRest = [&](const FieldInfo &field) {
      return rest.starts_with(field.name) &&
             (rest.size() == field.name.size() ||
              rest[field.name.size()] == '.');
    };
    // A name may hold a dot, so which field it is can depend on the record.
    if (std::ranges::count_if(type->fields, opensRest) > 1)
      return;
    const FieldInfo *field = std::ranges::find_if(type->fields, opensRest);
    if (field == type->fields.end()) {
      type = nullptr;
      rest = {};
      return;
    }
    offset += field->offset;
    type = field->type;
    if (field->optional)
      presences.push_back(offset + type->size);
    rest.remove_prefix(std::min(field->name.size() + 1, rest.size()));
  }
}

} // namespace tracegen
