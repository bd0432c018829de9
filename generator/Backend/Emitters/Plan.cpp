#include "Backend/Emitters/Plan.h"

#include "Model/Identifiers.h"

#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>
#include <map>

namespace tracegen::emitter {

using model::Element;

Names::Names(llvm::StringRef reserved) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(reserved, words);
  taken.insert(words.begin(), words.end());
}

std::string Names::claim(std::string_view name) {
  std::string identifier = model::cppName(name);
  while (!taken.insert(identifier).second)
    identifier += '_';
  return identifier;
}

void Names::reserve(std::string_view name) {
  taken.insert(model::cppName(name));
}

namespace {

void appendLiteral(Steps &steps, const std::string &text, llvm::SMLoc loc) {
  if (text.empty())
    return;
  if (steps.empty() || steps.back().kind != Step::Kind::Literal)
    steps.push_back({.kind = Step::Kind::Literal, .loc = loc});
  steps.back().text += text;
}

/// The prefix's last literal may have been joined to the line's first.
Steps stepsAfter(const Steps &prefix, const Steps &line) {
  Steps steps;
  if (!prefix.empty() && prefix.back().kind == Step::Kind::Literal) {
    const Step &joined = line[prefix.size() - 1];
    appendLiteral(steps, joined.text.substr(prefix.back().text.size()),
                  joined.loc);
  }
  llvm::append_range(steps, llvm::drop_begin(line, prefix.size()));
  return steps;
}

class Planner {
public:
  Planner(Plan &plan, const Options &options, const Reserved &reserved)
      : plan(plan), version(onlyVersion(options.version)),
        omitsPrefix(options.omitsPrefix), reserved(reserved.everywhere),
        typeNames(reserved.everywhere + " " + reserved.forTypes) {
    for (const model::Type &type : plan.dialect->types)
      if (!type.name.empty())
        names[&type] = typeNames.claim(type.name);
    // In C++, a member would hide a type that is named here.
    for (const model::Type &type : plan.dialect->types)
      for (const model::Field &field : type.fields)
        typeNames.reserve(field.name);
  }

  /// Lines come first, so that pieces never take a name from them.
  void planDialect() {
    for (const model::Record &record : plan.dialect->records)
      if (!record.isBlock() && has(record.type->versions))
        shapeOf(*record.type);
    for (const model::Type &type : plan.dialect->types)
      if (!type.record && !type.name.empty() && has(type.versions))
        shapeOf(type);
    for (const model::Type &type : plan.dialect->types) {
      auto found = shapes.find(&type);
      if (found != shapes.end() && type.kind == ValueKind::Struct)
        planPiecesBetweenParts(*found->second);
      else if (found != shapes.end() && !type.format.empty())
        planItemPiece(type, *found->second);
    }
  }

private:
  /// The struct or the list element that a format's fields belong to.
  struct Scope {
    Shape *shape = nullptr;
    Names *memberNames = nullptr;
    std::map<const model::Field *, Member *> members = {};
    std::map<unsigned, const Member *> flags = {};
    /// In a list, the scope of the struct around it.
    Scope *outer = nullptr;
    unsigned depth = 0;
  };

  bool has(VersionSet versions) const { return (versions & version) != 0; }

  const Shape *shapeOf(const model::Type &type);
  void planStruct(const model::Type &type, Shape &shape);
  void planPiecesBetweenParts(const Shape &whole);
  void planItemPiece(const model::Type &type, const Shape &list);
  void lower(const model::Format &format, Scope &scope, Steps &steps);
  void lower(const Element &element, Scope &scope, Steps &steps);
  void lowerList(const Element &element, Scope &scope, Step &step);
  void lowerPairs(const Element &element, Scope &scope, Steps &steps);
  const Shape *extrasShape(const Element &pairs);
  const Member *flagMember(unsigned flag, Scope &scope);
  const Member *witnessMember(const model::Field &field, Scope &scope);
  Member *addItem(const Shape *shape, unsigned depth);

  Plan &plan;
  VersionSet version;
  bool omitsPrefix;
  llvm::StringRef reserved;
  Names typeNames;
  std::map<const model::Type *, std::string> names;
  std::map<const model::Type *, const Shape *> shapes;
  /// By their punctuation.
  std::map<std::pair<std::string, std::string>, const Shape *> extrasShapes;
};

const Shape *Planner::shapeOf(const model::Type &type) {
  if (auto found = shapes.find(&type); found != shapes.end())
    return found->second;
  Shape shape{.kind = type.kind, .name = names[&type], .summary = type.summary};
  if (type.kind == ValueKind::Struct)
    planStruct(type, shape);
  if (type.element)
    shape.element = shapeOf(*type.element);
  if (type.element && shape.name.empty())
    shape.name = typeNames.claim("List");
  for (const model::Type *alternative : type.alternatives)
    if (has(alternative->versions))
      shape.alternatives.push_back(shapeOf(*alternative));
  // With no alternative in this version, it is a part that prints nothing.
  if (type.kind == ValueKind::OneOf && shape.alternatives.empty())
    shape.kind = ValueKind::Struct;
  return shapes[&type] = &plan.shapes.emplace_back(std::move(shape));
}

void Planner::planStruct(const model::Type &type, Shape &shape) {
  Names memberNames(reserved);
  Scope scope{&shape, &memberNames};
  for (const model::Field &field : type.fields) {
    if (!has(field.versions))
      continue;
    // The shape of undeclared pairs depends on the format's punctuation.
    bool isExtras = field.type->kind == ValueKind::Extras;
    scope.members[&field] = &shape.members.emplace_back(
        Member{memberNames.claim(field.name),
               isExtras ? nullptr : shapeOf(*field.type)});
  }
  lower(type.format, scope, shape.steps);
  if (!type.record)
    return;

  shape.isLine = true;
  for (const model::Share &share : type.record->shares)
    if (has(share.versions & share.column->versions & share.of->versions))
      shape.shares.push_back({scope.members.at(share.column),
                              scope.members.at(share.of), share.running});
  if (omitsPrefix && type.record->prefix)
    shape = slice(
        shape, stepsAfter(shapeOf(*type.record->prefix)->steps, shape.steps));
}

/// A VM often has a function of its own, or a loop, for each part or list. What
/// it prints before, between and after them are pieces.
void Planner::planPiecesBetweenParts(const Shape &whole) {
  auto isPart = [](const Step &step) {
    return step.kind == Step::Kind::Part ||
           (step.kind == Step::Kind::List &&
            step.member->shape->kind != ValueKind::Extras);
  };
  if (llvm::none_of(whole.steps, isPart))
    return;
  std::string name = whole.name + "Start";
  for (auto first = whole.steps.begin();;) {
    auto part = std::find_if(first, whole.steps.end(), isPart);
    if (part != first) {
      Shape &piece = plan.shapes.emplace_back(slice(whole, {first, part}));
      piece.name = typeNames.claim(name);
      piece.summary = fmt::format("A piece of {}.", whole.name);
      piece.isLine = false;
      piece.shares.clear();
    }
    if (part == whole.steps.end())
      return;
    name = whole.name + "After" +
           llvm::convertToCamelFromSnakeCase(part->member->name, true);
    first = part + 1;
  }
}

void Planner::planItemPiece(const model::Type &type, const Shape &list) {
  Shape piece{.name = typeNames.claim(list.name + "Item"),
              .summary = fmt::format("One element of {}.", list.name)};
  Names memberNames(reserved);
  if (!list.element->name.empty())
    memberNames.reserve(list.element->name);
  Scope scope{&piece, &memberNames};
  if (!type.separator.empty()) {
    Step &separate = piece.steps.emplace_back(Step{Step::Kind::IfTrue});
    separate.member = &piece.members.emplace_back(
        Member{memberNames.claim("first"),
               shapeOf(*model::scalarType(ValueKind::Bool))});
    appendLiteral(separate.otherwise, type.separator, type.loc);
  }
  scope.members[&type.fields.front()] = &piece.members.emplace_back(
      Member{memberNames.claim("item"), list.element});
  lower(type.format, scope, piece.steps);
  plan.shapes.push_back(std::move(piece));
}

void Planner::lower(const model::Format &format, Scope &scope, Steps &steps) {
  for (const Element &element : format)
    lower(element, scope, steps);
}

void Planner::lower(const Element &element, Scope &scope, Steps &steps) {
  Step step{.loc = element.loc,
            .member = element.field ? scope.members.at(element.field) : nullptr,
            .conversion = element.conversion,
            .argument = element.argument,
            .width = element.width,
            .left = element.left};
  switch (element.kind) {
  case Element::Kind::Literal:
    return appendLiteral(steps, element.text, element.loc);
  case Element::Kind::LineBreak:
    return appendLiteral(steps, "\n", element.loc);
  case Element::Kind::IfVersion:
    return lower(has(element.versions) ? element.body : element.otherwise,
                 scope, steps);
  case Element::Kind::Pairs:
    return lowerPairs(element, scope, steps);
  case Element::Kind::Number:
    step.kind = Step::Kind::Number;
    break;
  case Element::Kind::Boolean:
    step.kind = Step::Kind::Boolean;
    break;
  case Element::Kind::Text:
    step.kind = Step::Kind::Text;
    if (Member *member = scope.members.at(element.field);
        element.argument == syntax::Argument::Counted && !member->isItem &&
        member->precisionName.empty())
      member->precisionName =
          scope.memberNames->claim(element.field->name + "_precision");
    break;
  case Element::Kind::Indent:
    step.kind = Step::Kind::Indent;
    break;
  case Element::Kind::Nested:
  case Element::Kind::OneOf:
    step.kind = Step::Kind::Part;
    break;
  case Element::Kind::List:
    lowerList(element, scope, step);
    break;
  case Element::Kind::Optional:
    step.kind = element.field ? Step::Kind::IfTrue : Step::Kind::IfGiven;
    break;
  case Element::Kind::IfFlag:
    step.kind = Step::Kind::IfTrue;
    step.member = flagMember(element.flag, scope);
    break;
  case Element::Kind::Pad:
    step.kind = Step::Kind::Pad;
    break;
  }
  lower(element.body, scope, step.body);
  lower(element.otherwise, scope, step.otherwise);
  for (const model::Witness &witness : element.witnesses)
    if (has(witness.versions))
      step.witnesses.push_back(witnessMember(*witness.field, scope));
  steps.push_back(std::move(step));
}

void Planner::lowerList(const Element &element, Scope &scope, Step &step) {
  const model::Type &list = *element.type;
  Scope inner{.outer = &scope, .depth = scope.depth + 1};
  step.kind = Step::Kind::List;
  step.text = list.separator;
  step.item = inner.members[&list.fields.front()] =
      addItem(step.member->shape->element, inner.depth);
  lower(list.format, inner, step.body);
}

void Planner::lowerPairs(const Element &element, Scope &scope, Steps &steps) {
  bool first = true;
  for (const model::Pair &pair : element.pairs) {
    if (!has(pair.versions))
      continue;
    appendLiteral(steps,
                  (first || pair.glued ? "" : element.separator) +
                      element.quote + pair.key + element.quote +
                      element.assign + pair.before,
                  pair.loc);
    first = false;
    ValueKind kind = pair.conversion.kind();
    steps.push_back({.kind = kind == ValueKind::String ? Step::Kind::Text
                             : kind == ValueKind::Bool ? Step::Kind::Boolean
                                                       : Step::Kind::Number,
                     .loc = pair.loc,
                     .member = scope.members.at(pair.field),
                     .conversion = pair.conversion,
                     .argument = pair.argument});
    appendLiteral(steps, pair.after, pair.loc);
  }

  Member *extras = scope.members.at(element.field);
  extras->shape = extrasShape(element);
  Step list{.kind = Step::Kind::List,
            .loc = element.loc,
            .text = first ? element.separator : "",
            .member = extras,
            .item = addItem(extras->shape->element, scope.depth + 1)};
  appendLiteral(list.body, first ? "" : element.separator, element.loc);
  list.body.push_back({.kind = Step::Kind::Part, .member = list.item});
  steps.push_back(std::move(list));
}

const Shape *Planner::extrasShape(const Element &pairs) {
  const Shape *&list = extrasShapes[{pairs.quote, pairs.assign}];
  if (list)
    return list;
  const Shape *string = shapeOf(*model::scalarType(ValueKind::String));
  Shape &pair = plan.shapes.emplace_back(
      Shape{.name = typeNames.claim("Extra"),
            .summary = "A key that the grammar does not declare."});
  Names memberNames(reserved);
  auto addText = [&](const std::string &before, std::string_view name) {
    appendLiteral(pair.steps, before, pairs.loc);
    pair.members.push_back({memberNames.claim(name), string});
    pair.steps.push_back({.kind = Step::Kind::Text,
                          .member = &pair.members.back(),
                          .conversion = {.letter = 's'}});
  };
  addText(pairs.quote, "key");
  addText(pairs.quote + pairs.assign, "value");
  return list =
             &plan.shapes.emplace_back(Shape{.kind = ValueKind::Extras,
                                             .name = typeNames.claim("Extras"),
                                             .element = &pair});
}

/// An emitter remembers no earlier line, so the VM passes the flag again.
const Member *Planner::flagMember(unsigned flag, Scope &scope) {
  if (scope.outer)
    return flagMember(flag, *scope.outer);
  const Member *&member = scope.flags[flag];
  if (!member) {
    const std::string &path = plan.dialect->flags[flag].path;
    member = &scope.shape->members.emplace_back(
        Member{scope.memberNames->claim(path.substr(path.find('.') + 1)),
               shapeOf(*model::scalarType(ValueKind::Bool))});
  }
  return member;
}

const Member *Planner::witnessMember(const model::Field &field, Scope &scope) {
  Member *member = scope.members.at(&field);
  if (field.optional && !member->optional) {
    member->optional = true;
    member->presenceName = scope.memberNames->claim("has_" + field.name);
  }
  return member;
}

Member *Planner::addItem(const Shape *shape, unsigned depth) {
  return &plan.items.emplace_back(
      Member{.name = depth == 1 ? "item" : fmt::format("item{}", depth),
             .shape = shape,
             .isItem = true});
}

} // namespace

Plan makePlan(const model::Dialect &dialect, const Options &options,
              const Reserved &reserved) {
  Plan plan{&dialect,
            dialect.versions.empty() ? "" : dialect.versions[options.version],
            {},
            {}};
  Planner(plan, options, reserved).planDialect();
  return plan;
}

} // namespace tracegen::emitter
