#include "Model/Shape.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

namespace tracegen::model {

using Kind = Element::Kind;

llvm::SmallVector<const Format *> branchesOf(const Element &element) {
  llvm::SmallVector<const Format *> branches;
  switch (element.kind) {
  case Kind::Literal:
  case Kind::LineBreak:
  case Kind::Number:
  case Kind::Boolean:
  case Kind::Text:
  case Kind::Indent:
  case Kind::Pairs:
    break;
  case Kind::Nested:
    return {&element.type->format};
  case Kind::OneOf:
    for (const Type *alternative : element.type->alternatives)
      branches.push_back(&alternative->format);
    break;
  case Kind::List: {
    static const Format noElements;
    branches.push_back(&element.type->format);
    if (!element.type->nonEmpty)
      branches.push_back(&noElements);
    break;
  }
  case Kind::Optional:
  case Kind::IfVersion:
  case Kind::IfFlag:
    return {&element.body, &element.otherwise};
  case Kind::Pad:
    return {&element.body};
  }
  return branches;
}

void walk(const Format &format,
          llvm::function_ref<void(const Element &)> visit) {
  for (const Element &element : format) {
    visit(element);
    for (const Format *branch : branchesOf(element))
      walk(*branch, visit);
  }
}

void walkOwn(const Format &format,
             llvm::function_ref<void(const Element &)> visit) {
  for (const Element &element : format) {
    visit(element);
    walkOwn(element.body, visit);
    walkOwn(element.otherwise, visit);
  }
}

static bool canBeEmpty(const Element &element) {
  if (element.kind == Kind::Text)
    return (!element.rule.closed && element.rule.minLength == 0) ||
           llvm::is_contained(element.rule.spellings, "");
  return element.kind == Kind::Indent ||
         llvm::any_of(branchesOf(element),
                      [](const Format *branch) { return canBeEmpty(*branch); });
}

bool canBeEmpty(const Format &format) {
  return llvm::all_of(
      format, [](const Element &element) { return canBeEmpty(element); });
}

bool canBeBlank(const Format &format) {
  return llvm::all_of(format, [](const Element &element) {
    if (element.kind == Kind::Literal)
      return llvm::StringRef(element.text).trim(" \t").empty();
    return canBeEmpty(element) ||
           llvm::any_of(branchesOf(element), [](const Format *branch) {
             return canBeBlank(*branch);
           });
  });
}

bool opensWithText(const Format &format) {
  for (const Element &element : format) {
    const TextRule &rule = element.rule;
    if (element.kind == Kind::Text && !rule.closed && rule.rest[' '] &&
        rule.first.count() > 128 && rule.maxLength > 1)
      return true;
    for (const Format *branch : branchesOf(element))
      if (opensWithText(*branch))
        return true;
    if (!canBeEmpty(element))
      break;
  }
  return false;
}

bool dependsOnVersion(const Type &type, VersionSet versions) {
  auto splits = [&](VersionSet subset) {
    return (versions & subset) != 0 && (versions & ~subset) != 0;
  };
  bool depends = false;
  walk(type.format, [&](const Element &element) {
    depends |= element.kind == Kind::IfVersion && splits(element.versions);
    for (const Pair &pair : element.pairs)
      depends |= splits(pair.versions);
    if (element.kind == Kind::OneOf)
      for (const Type *alternative : element.type->alternatives)
        depends |= splits(alternative->versions);
  });
  if (type.record)
    for (const Member &member : type.record->members)
      for (const Record *choice : member.choices)
        depends = depends || splits(choice->type->versions) ||
                  dependsOnVersion(*choice->type, versions);
  return depends;
}

} // namespace tracegen::model
