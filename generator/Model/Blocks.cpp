// Builds blocks from their dags.

#include "Model/Context.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen::model {
namespace {

bool isDag(const syntax::Value &value, std::string_view op) {
  return value.kind == syntax::Value::Kind::Dag && value.def &&
         value.def->name == op;
}

class BlockBuilder {
public:
  BlockBuilder(const syntax::Def &def, Record &record, Context &context)
      : def(def), record(record), context(context), type(typeFor(def)) {}

  Type *build() {
    const syntax::Value &members = def["members"];
    if (!isDag(members, "seq") || members.items.empty()) {
      context.error(members.loc, "a block's members are written "
                                 "'(seq First:$first, ...)'");
      return nullptr;
    }
    type->versions = context.versionsOf(def);
    bool sound = true;
    for (const syntax::Value &item : members.items)
      sound &= addMember(item);
    context.totalElements += extent.elements;
    return sound ? context.addType(std::move(type), extent) : nullptr;
  }

private:
  bool addMember(const syntax::Value &item) {
    bool optional = isDag(item, "opt") || isDag(item, "many");
    Member member{.required = !optional,
                  .repeated = isDag(item, "many") || isDag(item, "some")};
    const syntax::Value *choices = &item;
    if (optional || member.repeated) {
      if (item.items.size() != 1) {
        context.error(item.loc, "'{}' takes one record, or one '(any ...)'",
                      item.def->name);
        return false;
      }
      choices = &item.items.front();
    }
    if (!addChoices(*choices, member) || !verifyLabel(item))
      return false;

    const Type *fieldType = member.choices.front()->type;
    if (isDag(*choices, "any")) {
      Type &oneOf = addUnnamed(ValueKind::OneOf, item.loc);
      for (const Record *choice : member.choices)
        oneOf.alternatives.push_back(choice->type);
      fieldType = &oneOf;
    }
    if (member.repeated) {
      Type &list = addUnnamed(ValueKind::List, item.loc);
      list.element = fieldType;
      list.nonEmpty = member.required;
      fieldType = &list;
    }
    VersionSet versions = 0;
    for (const Record *choice : member.choices)
      versions |= choice->type->versions;
    versions &= type->versions;
    if (versions == 0) {
      context.error(item.loc, "member '{}' exists in no version of '{}'",
                    item.label, type->name);
      return false;
    }
    bool alwaysThere =
        member.required && record.members.empty() && versions == type->versions;
    member.field = &type->fields.emplace_back(
        Field{item.label, item.loc, fieldType, !alwaysThere && !member.repeated,
              versions});
    record.members.push_back(std::move(member));
    return true;
  }

  bool verifyLabel(const syntax::Value &item) {
    if (item.label.empty() || item.label.starts_with('_'))
      context.error(item.loc, "a field's name cannot start with '_'");
    else if (type->findField(item.label))
      context.error(item.loc, "the block already has a member '{}'",
                    item.label);
    else
      return true;
    return false;
  }

  bool addChoices(const syntax::Value &value, Member &member) {
    if (!isDag(value, "any") || value.items.empty())
      return addChoice(value, member);
    return llvm::all_of(value.items, [&](const syntax::Value &item) {
      return addChoice(item, member);
    });
  }

  bool addChoice(const syntax::Value &value, Member &member) {
    if (value.kind != syntax::Value::Kind::Def || !value.def->isA("Record")) {
      context.error(value.loc, "expected a Line or a Block");
      return false;
    }
    auto found = context.records.find(value.def);
    if (found == context.records.end())
      return false;
    const Record *choice = found->second;
    if (llvm::is_contained(member.choices, choice)) {
      context.error(value.loc, "'{}' is listed twice", choice->name());
      return false;
    }
    member.choices.push_back(choice);
    // A line's format is not written out again, unlike a block's members, but
    // its fields take room in the block's struct.
    constexpr size_t lineDiscount = 32;
    Extent used = context.extents[choice->type];
    if (!choice->isBlock())
      used = {used.elements / lineDiscount};
    extent.elements += used.elements + 1;
    extent.depth = std::max(extent.depth, used.depth + 1);
    return true;
  }

  Type &addUnnamed(ValueKind kind, llvm::SMLoc loc) {
    return context.dialect.types.emplace_back(Type{.kind = kind, .loc = loc});
  }

  const syntax::Def &def;
  Record &record;
  Context &context;
  std::unique_ptr<Type> type;
  Extent extent;
};

} // namespace

Type *buildBlockType(const syntax::Def &block, Record &record,
                     Context &context) {
  return BlockBuilder(block, record, context).build();
}

} // namespace tracegen::model
