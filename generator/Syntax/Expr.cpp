#include "Syntax/Expr.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen::syntax {

bool Type::convertsTo(const Type &other) const {
  if (is(Kind::Unset))
    return true;
  auto isNumber = [](Kind k) { return k == Kind::Bit || k == Kind::Int; };
  return listDepth == other.listDepth &&
         (kind == other.kind || (isNumber(kind) && isNumber(other.kind))) &&
         llvm::all_of(other.classes, [&](std::string_view name) {
           return llvm::is_contained(classes, name);
         });
}

std::optional<Type> Type::commonWith(const Type &other) const {
  if (is(Kind::Unset))
    return other;
  Type common = *this;
  std::erase_if(common.classes, [&](std::string_view name) {
    return !other.is(Kind::Unset) && !llvm::is_contained(other.classes, name);
  });
  if (!other.convertsTo(common))
    return std::nullopt;
  return common;
}

std::string Type::spelling() const {
  if (isList())
    return "list<" + element().spelling() + ">";
  switch (kind) {
  case Kind::Unset:
    return "?";
  case Kind::Bit:
    return "bit";
  case Kind::Int:
    return "int";
  case Kind::String:
    return "string";
  case Kind::Dag:
    return "dag";
  case Kind::Def:
    break;
  }
  return classes.empty() ? "def" : std::string(classes.back());
}

} // namespace tracegen::syntax
