#include "Model/Model.h"

#include "llvm/ADT/STLExtras.h"

#include <array>
#include <set>

namespace tracegen::model {

const Field *Type::findField(std::string_view fieldName) const {
  for (const Field &field : fields)
    if (field.name == fieldName)
      return &field;
  return nullptr;
}

std::vector<const Type *> Dialect::usedTypes() const {
  std::set<const Type *> used;
  std::vector<const Type *> found;
  for (const Type &type : llvm::reverse(types)) {
    if (!type.record && !used.contains(&type))
      continue;
    found.push_back(&type);
    used.insert(type.element);
    used.insert(type.alternatives.begin(), type.alternatives.end());
    for (const Field &field : type.fields)
      used.insert(field.type);
  }
  std::reverse(found.begin(), found.end());
  return found;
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
