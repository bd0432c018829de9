#include "Model/Presence.h"

#include "llvm/ADT/MapVector.h"

namespace tracegen::model {
namespace {

/// How a stretch of a format uses a field.
struct Use {
  /// The versions in which some line, and in which every line, has it.
  VersionSet may = 0;
  VersionSet must = 0;
  /// It is only ever the flag of an optional group.
  bool onlyFlag = true;
  llvm::SMLoc loc;
};

using Uses = llvm::MapVector<const Field *, Use>;

class Presence {
public:
  Presence(const Type &type, Context &context) : type(type), context(context) {}

  Uses usesOf(Format &format, VersionSet reach) {
    Uses uses;
    for (Element &element : format)
      add(element, reach, uses);
    return uses;
  }

private:
  void add(Element &element, VersionSet reach, Uses &uses) {
    if (element.field) {
      bool isFlag = element.kind == Element::Kind::Optional;
      append(uses, element.field, {reach, reach, isFlag, element.loc});
    }
    for (const Pair &pair : element.pairs)
      append(uses, pair.field, {pair.versions, 0, false, pair.loc});
    if (element.body.empty() && element.otherwise.empty() &&
        element.kind != Element::Kind::Optional)
      return;

    bool byVersion = element.kind == Element::Kind::IfVersion;
    VersionSet versions = element.versions;
    Uses body = usesOf(element.body, byVersion ? reach & versions : reach);
    Uses otherwise =
        usesOf(element.otherwise, byVersion ? reach & ~versions : reach);
    if (element.kind == Element::Kind::Optional && !element.field)
      findWitnesses(element, reach, body, otherwise);

    // Whether the version alone says which branch a line takes.
    bool decided = byVersion || element.kind == Element::Kind::Pad;
    for (const auto &[field, use] : otherwise)
      body.insert({field, Use{.loc = use.loc}});
    for (auto &[field, use] : body) {
      Use other = otherwise.lookup(field);
      use.may |= other.may;
      use.must = decided ? use.must | other.must : use.must & other.must;
      use.onlyFlag &= other.onlyFlag;
      append(uses, field, use);
    }
  }

  /// Adds a use that follows those in `uses` on the same line.
  void append(Uses &uses, const Field *field, const Use &use) {
    auto [entry, isNew] = uses.insert({field, use});
    if (isNew)
      return;
    Use &earlier = entry->second;
    if ((earlier.may & use.may) != 0) {
      context.error(use.loc, "field '{}' can occur twice in one '{}'",
                    field->name, type.name);
      if (earlier.loc == use.loc)
        context.diagnostics.note(type.loc, "this splices it in twice");
      else
        context.diagnostics.note(earlier.loc, "the first is here");
    }
    earlier.may |= use.may;
    earlier.must |= use.must;
    earlier.onlyFlag &= use.onlyFlag;
  }

  void findWitnesses(Element &group, VersionSet reach, const Uses &body,
                     const Uses &otherwise) {
    VersionSet shown = 0;
    for (const auto &[field, use] : body) {
      VersionSet versions = use.may & ~otherwise.lookup(field).may;
      if (versions == 0)
        continue;
      group.witnesses.push_back({field, versions});
      const Type &type = *field->type;
      if (!use.onlyFlag && (type.kind != ValueKind::List || type.nonEmpty))
        shown |= use.must & versions;
    }
    if (shown == reach)
      return;
    context.error(
        group.loc, "no field would show whether this optional group is there{}",
        shown == 0 ? "" : " in version " + context.oldestName(reach & ~shown));
    context.diagnostics.note(group.loc, "give it a flag: '{opt name}'");
  }

  const Type &type;
  Context &context;
};

} // namespace

void settlePresence(Type &type, VersionSet versions, Context &context) {
  Uses uses = Presence(type, context).usesOf(type.format, versions);
  for (Field &field : type.fields) {
    Use use = uses.lookup(&field);
    ValueKind kind = field.type->kind;
    field.versions = use.may;
    field.optional = use.must != versions && !use.onlyFlag &&
                     kind != ValueKind::List && kind != ValueKind::Extras;
  }
}

} // namespace tracegen::model
