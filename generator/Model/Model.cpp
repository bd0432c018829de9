#include "Model/Model.h"

#include <array>

namespace tracegen::model {

const Field *Type::findField(std::string_view fieldName) const {
  for (const Field &field : fields)
    if (field.name == fieldName)
      return &field;
  return nullptr;
}

const Type *scalarType(ValueKind kind) {
  static const auto scalars = [] {
    std::array<Type, static_cast<size_t>(ValueKind::Extras) + 1> types;
    for (size_t index = 0; index < types.size(); ++index)
      types[index].kind = static_cast<ValueKind>(index);
    return types;
  }();
  return &scalars[static_cast<size_t>(kind)];
}

} // namespace tracegen::model
