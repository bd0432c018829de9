#include "Model/FormatBuilder.h"

#include "Model/Presence.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen::model {

using syntax::FormatNode;

static std::string describe(const Type &type) {
  switch (type.kind) {
  case ValueKind::Bool:
    return "a bool";
  case ValueKind::Signed:
    return "a signed integer";
  case ValueKind::Unsigned:
    return "an unsigned integer";
  case ValueKind::Hex:
    return "a hexadecimal integer";
  case ValueKind::Float:
    return "a float";
  case ValueKind::String:
    return "a string";
  case ValueKind::Extras:
    return "the undeclared pairs";
  case ValueKind::Struct:
  case ValueKind::OneOf:
  case ValueKind::List:
    break;
  }
  return fmt::format("a '{}'", type.name);
}

FormatBuilder::FormatBuilder(std::unique_ptr<Type> type, Context &context)
    : type(std::move(type)), context(context),
      errorsAtStart(context.diagnostics.errorCount()) {}

FormatBuilder::Place FormatBuilder::top() {
  return {&type->format, type->versions & context.dialect.allVersions()};
}

void FormatBuilder::addFormat(const syntax::Format &format) {
  build(format, top());
}

void FormatBuilder::addSplice(const Part &part, llvm::SMLoc loc,
                              const std::string &valueName) {
  Place place = top();
  place.value = {valueName, loc};
  place.spliced = part.def->name != type->name;
  buildSplice(part, loc, place);
}

void FormatBuilder::addField(const syntax::Name &name, const Part &part) {
  buildField(name, part, top());
}

void FormatBuilder::addVaries(const syntax::Value &list) {
  llvm::append_range(type->varies, stringsOf(list));
}

Type *FormatBuilder::finish() {
  bool withinLimits = charge(0, 0);
  if (withinLimits && !usesBrokenPart &&
      context.diagnostics.errorCount() == errorsAtStart)
    settlePresence(*type, top().reach, context);
  if (usesBrokenPart || context.diagnostics.errorCount() != errorsAtStart)
    return nullptr;
  for (const syntax::Format *format : unreached)
    warnUnprinted(*format);
  return context.addType(std::move(type), extent);
}

/// Counts work against the limits. Returns false once it is past them.
bool FormatBuilder::charge(size_t elements, unsigned depth) {
  extent.elements += elements;
  extent.depth = std::max(extent.depth, depth);
  context.totalElements += elements;
  return extent.elements <= maxRecordElements && extent.depth <= maxNesting;
}

void FormatBuilder::build(const syntax::Format &format, const Place &place) {
  for (const FormatNode &node : format)
    if (charge(1 + node.text.size() / 64, place.depth))
      build(node, place);
}

void FormatBuilder::build(const FormatNode &node, const Place &place) {
  switch (node.kind) {
  case FormatNode::Kind::Literal:
    return buildLiteral(node, place);
  case FormatNode::Kind::Converted:
    return buildConverted(node, place);
  case FormatNode::Kind::Token:
    return buildString(node.name, "", ruleOf(node.pattern), place);
  case FormatNode::Kind::Typed:
  case FormatNode::Kind::Splice: {
    Part *part = context.findPart(node.target);
    if (!part) {
      usesBrokenPart = true;
    } else if (node.kind == FormatNode::Kind::Typed) {
      buildField(node.name, *part, place);
    } else {
      Place inner = place;
      inner.spliced = true;
      buildSplice(*part, node.target.loc, inner);
    }
    return;
  }
  case FormatNode::Kind::Indent:
    place.out->push_back(
        {.kind = Element::Kind::Indent,
         .loc = node.loc,
         .field = declare(node.name, scalarType(ValueKind::Signed), place),
         .width = node.number});
    return;
  case FormatNode::Kind::Optional: {
    Element group{.kind = Element::Kind::Optional};
    if (!node.name.text.empty())
      group.field = declare(node.name, scalarType(ValueKind::Bool), place);
    return buildBranches(node, std::move(group), place);
  }
  case FormatNode::Kind::If:
    return buildBranches(
        node, {.kind = Element::Kind::IfFlag, .flag = flagFor(node.target)},
        place);
  case FormatNode::Kind::Since:
  case FormatNode::Kind::Before:
  case FormatNode::Kind::Changed:
    return buildVersioned(node, place);
  case FormatNode::Kind::Pad: {
    Element pad{
        .kind = Element::Kind::Pad, .width = node.number, .left = node.left};
    if (!node.name.text.empty())
      pad.field = declare(node.name, scalarType(ValueKind::Signed), place);
    return buildBranches(node, std::move(pad), place);
  }
  case FormatNode::Kind::Pair:
    llvm_unreachable("pairs are read by collectPairs");
  }
}

void FormatBuilder::buildLiteral(const FormatNode &node, const Place &place) {
  Format &out = *place.out;
  for (char byte : node.text) {
    if (byte == '\n') {
      out.push_back({.kind = Element::Kind::LineBreak, .loc = node.loc});
      continue;
    }
    if (out.empty() || out.back().kind != Element::Kind::Literal)
      out.push_back({.kind = Element::Kind::Literal, .loc = node.loc});
    out.back().text += byte;
  }
}

void FormatBuilder::buildConverted(const FormatNode &node, const Place &place) {
  Element value{.kind = Element::Kind::Number,
                .loc = node.loc,
                .field = declare(node.name, node.conversion, place),
                .conversion = node.conversion,
                .argument = node.argument};
  Conversion &conversion = value.conversion;
  conversion.style = context.dialect.style;
  ValueKind kind = conversion.kind();
  if (kind != ValueKind::String && kind != ValueKind::Bool)
    return place.out->push_back(std::move(value));

  value.kind =
      kind == ValueKind::Bool ? Element::Kind::Boolean : Element::Kind::Text;
  value.rule.longest = node.longest;
  value.rule.nesting = node.nesting;
  if (conversion.letter == 'c')
    value.rule.minLength = value.rule.maxLength = 1;
  else if (conversion.precision >= 0 && conversion.style == PrintfStyle::C)
    value.rule.maxLength = conversion.precision;
  if (conversion.width == 0)
    return place.out->push_back(std::move(value));

  Element pad{.kind = Element::Kind::Pad,
              .loc = node.loc,
              .width = conversion.width,
              .left = conversion.has(Conversion::Left)};
  conversion.width = 0;
  conversion.flags = 0;
  pad.body.push_back(std::move(value));
  place.out->push_back(std::move(pad));
}

void FormatBuilder::buildString(const syntax::Name &name,
                                const std::string &defName,
                                const TextRule &rule, const Place &place) {
  charge(rule.spellings.size() / 8 + rule.vetoes.size(), place.depth);
  place.out->push_back(
      {.kind = Element::Kind::Text,
       .loc = name.loc,
       .text = defName,
       .field = declare(name, scalarType(ValueKind::String), place),
       .conversion = {.letter = 's', .style = context.dialect.style},
       .rule = rule});
}

void FormatBuilder::buildField(const syntax::Name &name, const Part &part,
                               const Place &place) {
  if (part.def->isA("Token") || part.def->isA("Enum"))
    return buildString(name, part.def->name, part.rule, place);
  if (part.oneValue) {
    Place inner = place;
    inner.spliced = true;
    if (name.text != "_")
      inner.value = name;
    return buildSplice(part, name.loc, inner);
  }

  if (!verifyExists(part, name.loc, place))
    return;
  if (part.def->name.empty())
    return context.error(name.loc, "this part needs a name: make it a def");
  const Type *partType = part.type;
  const Extent &used = context.extents[partType];
  charge(used.elements, place.depth + used.depth + 1);
  Field *field = declare(name, partType, place);
  Element::Kind kind = Element::Kind::Nested;
  if (partType->kind == ValueKind::OneOf) {
    kind = Element::Kind::OneOf;
  } else if (partType->kind == ValueKind::List) {
    kind = Element::Kind::List;
    field->decimals =
        std::max(field->decimals, partType->fields.front().decimals);
  }
  place.out->push_back(
      {.kind = kind, .loc = name.loc, .field = field, .type = partType});
}

void FormatBuilder::buildSplice(const Part &part, llvm::SMLoc loc,
                                const Place &place) {
  const syntax::Def &def = *part.def;
  if ((!def.isA("Fragment") && !def.isA("Pairs")) ||
      (part.oneValue && place.value.text.empty()))
    return context.error(loc, "'{0}' needs a field name, as in '{{name:{0}}}'",
                         def.name);
  if (!verifyExists(part, loc, place))
    return;
  if (part.oneValue) {
    if (!def["varies"].items.empty())
      type->varies.push_back(place.value.text);
  } else if (llvm::is_contained(stringsOf(def["varies"]), "*") &&
             place.spliced) {
    // Its `*` means its own numbers, not all of this type's.
    for (const Field &field : part.type->fields)
      type->varies.push_back(field.name + ".*");
  } else {
    addVaries(def["varies"]);
  }

  if (def.isA("Pairs"))
    return buildPairs(part, loc, place);
  Place inner = place;
  ++inner.depth;
  build(part.format, inner);
}

bool FormatBuilder::verifyExists(const Part &part, llvm::SMLoc loc,
                                 const Place &place) {
  VersionSet lacking = place.reach & ~part.versions;
  if (lacking != 0)
    context.error(loc, "'{}' does not exist in version {}", part.def->name,
                  context.oldestName(lacking));
  return lacking == 0;
}

void FormatBuilder::buildBranches(const FormatNode &node, Element element,
                                  const Place &place) {
  element.loc = node.loc;
  Place inner = place;
  ++inner.depth;
  bool byVersion = element.kind == Element::Kind::IfVersion;
  inner.out = &element.body;
  if (byVersion)
    inner.reach = place.reach & element.versions;
  build(node.body, inner);
  inner.out = &element.otherwise;
  if (byVersion)
    inner.reach = place.reach & ~element.versions;
  build(node.otherwise, inner);
  place.out->push_back(std::move(element));
}

VersionSet FormatBuilder::versionsOf(const FormatNode &node) {
  if (node.kind == FormatNode::Kind::Changed)
    return node.versions;
  VersionSet since = context.versionsSince(node.target.text, node.target.loc);
  return node.kind == FormatNode::Kind::Since
             ? since
             : context.dialect.allVersions() & ~since;
}

void FormatBuilder::buildVersioned(const FormatNode &node, const Place &place) {
  unsigned errors = context.diagnostics.errorCount();
  VersionSet versions = versionsOf(node);
  bool bodyIsLive = (place.reach & versions) != 0;
  if (bodyIsLive && (place.reach & ~versions) != 0)
    return buildBranches(node,
                         {.kind = Element::Kind::IfVersion,
                          .versions = versions,
                          .isChange = node.kind == FormatNode::Kind::Changed},
                         place);

  if (!place.spliced && context.diagnostics.errorCount() == errors)
    unreached.push_back(bodyIsLive ? &node.otherwise : &node.body);
  Place inner = place;
  ++inner.depth;
  build(bodyIsLive ? node.body : node.otherwise, inner);
}

void FormatBuilder::warnUnprinted(const syntax::Format &format) {
  if (context.diagnostics.isAllowed(Warning::UnprintedField, type->loc))
    return;
  for (const FormatNode &node : format) {
    if (!node.name.text.empty() && node.name.text != "_" &&
        !fieldsByName.contains(node.name.text))
      context.diagnostics.warn(
          Warning::UnprintedField, node.name.loc,
          fmt::format("field '{}' is never printed: no version of '{}' gets "
                      "here",
                      node.name.text, type->name));
    warnUnprinted(node.body);
    warnUnprinted(node.otherwise);
  }
}

void FormatBuilder::buildPairs(const Part &part, llvm::SMLoc loc,
                               const Place &place) {
  const syntax::Def &def = *part.def;
  Element element{.kind = Element::Kind::Pairs,
                  .loc = loc,
                  .separator = def["separator"].string.text,
                  .assign = def["assign"].string.text,
                  .quote = def["quote"].string.text};
  collectPairs(part.format, place.reach, element, place);
  element.field = declare({"extra", loc}, scalarType(ValueKind::Extras), place);

  std::map<std::string_view, VersionSet> declared;
  for (const Pair &pair : element.pairs) {
    if ((declared[pair.key] & pair.versions) != 0)
      context.error(pair.loc, "key '{}' is declared twice for one version",
                    pair.key);
    declared[pair.key] |= pair.versions;
  }
  place.out->push_back(std::move(element));
}

void FormatBuilder::collectPairs(const syntax::Format &format, VersionSet reach,
                                 Element &element, const Place &place) {
  if (reach == 0)
    return;
  for (const FormatNode &node : format) {
    if (!charge(1, place.depth))
      return;
    if (node.kind != FormatNode::Kind::Pair) {
      VersionSet versions = versionsOf(node);
      collectPairs(node.body, reach & versions, element, place);
      collectPairs(node.otherwise, reach & ~versions, element, place);
      continue;
    }
    Pair &pair = element.pairs.emplace_back(Pair{
        node.text, node.loc, declare(node.name, node.conversion, place), reach,
        node.before, node.conversion, node.after, node.glued, node.argument});
    pair.conversion.style = context.dialect.style;
  }
}

unsigned FormatBuilder::flagFor(const syntax::Name &path) {
  std::vector<Flag> &flags = context.dialect.flags;
  for (unsigned index = 0; index < flags.size(); ++index)
    if (flags[index].path == path.text)
      return index;
  constexpr size_t maxFlags = 8 * sizeof(FlagSet);
  if (flags.size() == maxFlags) {
    context.error(path.loc, "a dialect may test at most {} flags", maxFlags);
    return 0;
  }
  flags.push_back({path.text, path.loc});
  return flags.size() - 1;
}

Field *FormatBuilder::declare(const syntax::Name &written,
                              const Type *fieldType, const Place &place) {
  bool isValue = written.text == "_" && !place.value.text.empty();
  const syntax::Name &name = isValue ? place.value : written;
  if (name.text == "_")
    context.error(name.loc, "'_' is the value of a fragment that is used as "
                            "'{{name:Fragment}}'");
  else if (name.text.starts_with('_'))
    context.error(name.loc, "a field's name cannot start with '_'");

  Field *&field = fieldsByName[name.text];
  if (!field) {
    field = &type->fields.emplace_back(Field{name.text, name.loc, fieldType});
  } else if (!sameType(field->type, fieldType)) {
    context.error(name.loc, "field '{}' is {} here, but {} elsewhere",
                  name.text, describe(*fieldType), describe(*field->type));
    context.diagnostics.note(field->loc, "the other use is here");
  }
  return field;
}

Field *FormatBuilder::declare(const syntax::Name &name,
                              const Conversion &conversion,
                              const Place &place) {
  Field *field = declare(name, scalarType(conversion.kind()), place);
  if (conversion.letter == 'f' && conversion.digits == 0)
    field->decimals = std::max(field->decimals, conversion.floatPrecision());
  return field;
}

} // namespace tracegen::model
