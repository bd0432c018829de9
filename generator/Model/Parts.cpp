// Builds the defs that holes can name.

#include "Model/Changes.h"
#include "Model/FormatBuilder.h"
#include "Model/Leftovers.h"
#include "Model/Paths.h"
#include "Model/Shape.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen::model {

/// Whether the format has a field `_`, of its own or through a splice.
static bool hasValueField(const syntax::Format &format, Context &context) {
  return llvm::any_of(format, [&](const syntax::FormatNode &node) {
    if (node.kind == syntax::FormatNode::Kind::Splice) {
      auto spliced = context.partsByName.find(node.target.text);
      return spliced != context.partsByName.end() && spliced->second->oneValue;
    }
    return node.name.text == "_" || hasValueField(node.body, context) ||
           hasValueField(node.otherwise, context);
  });
}

/// Returns the part that a def's field names, or null after an error.
static Part *partAt(const syntax::Value &value, Context &context) {
  auto found = context.parts.find(value.def);
  if (found == context.parts.end()) {
    context.error(value.loc, "expected a def that a hole can name");
    return nullptr;
  }
  return found->second.broken ? nullptr : &found->second;
}

static bool buildFragment(Part &part, Context &context) {
  const syntax::Def &def = *part.def;
  auto format = parseChangedFormat(def, context);
  if (!format)
    return false;
  if (def.isA("Pairs"))
    for (const char *punctuation : {"separator", "assign"})
      if (def[punctuation].string.text.empty())
        context.error(def[punctuation].loc, "'{}' cannot be empty",
                      punctuation);
  warnOfLeftovers(*format, context.dialect.style, context.diagnostics);
  part.format = std::move(*format);
  part.versions = context.versionsOf(def);
  part.oneValue = hasValueField(part.format, context);

  auto type = typeFor(def);
  type->versions = part.versions;
  FormatBuilder builder(std::move(type), context);
  builder.addSplice(part, def.loc, part.oneValue ? "value" : "");
  part.type = builder.finish();
  if (!part.type)
    return false;
  if (!part.oneValue)
    verifyVaries(def["varies"], *part.type, context);
  else if (part.type->fields.size() > 1)
    context.error(def.loc, "'{}' has a field '_', so it can have no other",
                  def.name);
  return true;
}

static bool buildOneOf(Part &part, Context &context) {
  auto type = typeFor(*part.def);
  type->kind = ValueKind::OneOf;
  Extent extent;
  const syntax::Value &alternatives = (*part.def)["alternatives"];
  if (alternatives.items.empty())
    context.error(alternatives.loc, "a OneOf needs an alternative");
  for (const syntax::Value &item : alternatives.items) {
    const Part *alternative = partAt(item, context);
    if (!alternative)
      return false;
    if (llvm::is_contained(type->alternatives, alternative->type))
      context.error(item.loc, "'{}' is listed twice", item.def->name);
    if (item.def->name.empty())
      context.error(item.loc, "an alternative needs a name: make it a def");
    type->alternatives.push_back(alternative->type);
    const Extent &used = context.extents[alternative->type];
    extent.elements += used.elements + 1;
    extent.depth = std::max(extent.depth, used.depth + 1);
  }
  part.type = context.addType(std::move(type), extent);
  return part.type != nullptr;
}

static bool buildList(Part &part, Context &context) {
  const syntax::Def &def = *part.def;
  Part *element = partAt(def["element"], context);
  if (!element)
    return false;
  auto type = typeFor(def);
  type->kind = ValueKind::List;
  type->versions = part.versions = element->versions;
  type->separator = def["separator"].string.text;
  type->nonEmpty = def["nonEmpty"].integer != 0;
  if (type->separator.find('\n') != std::string::npos)
    context.error(def["separator"].loc,
                  "a separator cannot be a line break: use a Block");
  FormatBuilder builder(std::move(type), context);
  builder.addField({"item", def["element"].loc}, *element);
  Type *list = builder.finish();
  if (!list)
    return false;
  if (list->fields.empty() || list->fields.front().optional) {
    context.error(def["element"].loc, "an element of '{}' can lack its value",
                  def.name);
    return false;
  }
  list->element = list->fields.front().type;
  if (canBeEmpty(list->format) &&
      (list->separator.empty() || !list->nonEmpty)) {
    context.error(def["element"].loc,
                  "an element of '{}' can match nothing, so the number of "
                  "elements would be a guess",
                  def.name);
    context.diagnostics.note(def["element"].loc,
                             "use a Token that takes at least one byte");
  }
  part.type = list;
  return true;
}

static bool buildToken(Part &part, Context &context) {
  auto pattern = syntax::parseTokenPattern((*part.def)["pattern"].string,
                                           context.diagnostics);
  if (!pattern)
    return false;
  part.rule = ruleOf(*pattern);
  for (const syntax::Value &item : (*part.def)["never"].items)
    if (auto veto = syntax::parseVeto(item.string, context.diagnostics))
      part.rule.vetoes.push_back(std::move(*veto));
  return true;
}

static bool buildEnum(Part &part, Context &context) {
  const syntax::Def &def = *part.def;
  part.rule.minLength = 1;
  if (def["others"].isSet()) {
    const Part *others = partAt(def["others"], context);
    if (!others)
      return false;
    part.rule = others->rule;
  }
  part.rule.closed = def["open"].integer == 0;
  for (const syntax::Value &item : def["spellings"].items) {
    const std::string &spelling = item.string.text;
    if (llvm::is_contained(part.rule.spellings, spelling))
      context.error(item.loc, "this spelling is listed twice");
    if (spelling.find('\n') != std::string::npos)
      context.error(item.loc, "a spelling cannot hold a line break");
    part.rule.spellings.push_back(spelling);
  }
  if (part.rule.closed && part.rule.spellings.empty())
    context.error(def.loc, "a closed Enum needs a spelling");
  return true;
}

static bool buildPart(Part &part, Context &context) {
  const syntax::Def &def = *part.def;
  if (def.isA("Fragment") || def.isA("Pairs"))
    return buildFragment(part, context);
  if (def.isA("OneOf"))
    return buildOneOf(part, context);
  if (def.isA("List"))
    return buildList(part, context);
  if (def.isA("Token"))
    return buildToken(part, context);
  if (def.isA("Enum"))
    return buildEnum(part, context);
  context.error(def.loc,
                "'{}' is not a Fragment, OneOf, List, Enum, Token or "
                "Pairs",
                def.name);
  return false;
}

void definePart(const syntax::Def &def, Context &context) {
  Part part{.def = &def};
  unsigned errors = context.diagnostics.errorCount();
  context.partInProgress = &def;
  part.broken =
      !buildPart(part, context) || context.diagnostics.errorCount() != errors;
  context.partInProgress = nullptr;
  Part &defined = context.parts[&def] = std::move(part);
  if (!def.name.empty())
    context.partsByName[def.name] = &defined;
}

} // namespace tracegen::model
