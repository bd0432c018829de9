#include "Lower/Steps.h"

#include "Lower/Lookahead.h"
#include "Lower/Verify.h"
#include "Model/Shape.h"
#include "tracegen/Record.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/ErrorHandling.h"

namespace tracegen {
namespace {

using model::Element;

/// The struct whose format is being flattened.
struct Scope {
  const model::Type *type = nullptr;
  const Scope *outer = nullptr;
  /// From the start of the record, or of the list element.
  uint32_t offset = 0;
  /// Of this struct; empty for the record.
  std::string path;
  std::vector<StepOrigin::Hop> route;
};

bool canLeaveNoTrace(const Element &element) {
  return element.kind == Element::Kind::Optional && element.otherwise.empty() &&
         !(element.field && element.field->optional);
}

/// Returns the field, if the format is one integer, perhaps after a literal.
const model::Field *soleInteger(llvm::ArrayRef<Element> format) {
  if (!format.empty() && format.front().kind == Element::Kind::Literal)
    format = format.drop_front();
  return format.size() == 1 && format.front().kind == Element::Kind::Number &&
                 format.front().field->type->kind != ValueKind::Float
             ? format.front().field
             : nullptr;
}

class StepBuilder {
public:
  StepBuilder(const model::Dialect &dialect, const Tables &tables, Arena &arena)
      : dialect(dialect), tables(tables), arena(arena) {}

  LoweredSteps build(const model::Type &line) {
    reach = line.versions;
    Scope record{&line};
    lower(line.format, record);
    current = nullptr;
    add({.op = Op::End}, record);
    // A loose blank before an indent would take some of it.
    auto lastIndent =
        std::find_if(out.steps.rbegin(), out.steps.rend(),
                     [](const Step &step) { return step.op == Op::Indent; });
    std::for_each(lastIndent, out.steps.rend(),
                  [](Step &step) { step.exact = true; });
    addLookahead(out.steps, arena);
    if (std::optional<std::string> fault = verifySteps(out.steps))
      llvm::report_fatal_error(llvm::Twine("the steps of ") + line.name +
                               " are malformed: " + *fault);
    return std::move(out);
  }

private:
  uint32_t here() const { return static_cast<uint32_t>(out.steps.size()); }

  uint32_t add(const Step &step, const Scope &scope,
               const model::Field *field = nullptr) {
    out.steps.push_back(step);
    out.origins.push_back({current, scope.route});
    if (field)
      out.origins.back().route.push_back({field});
    return here() - 1;
  }

  /// Makes the step at `index` lead to the next step that is added.
  void land(uint32_t index) { out.steps[index].target = here(); }

  static std::string pathOf(const model::Field &field, const Scope &scope) {
    if (scope.type->kind == ValueKind::List)
      return scope.path;
    return scope.path.empty() ? field.name : scope.path + "." + field.name;
  }

  /// Whether this struct, or one around it, lists the path under `varies`.
  static bool isSaidToVary(llvm::StringRef path, bool isNumber,
                           const Scope *scope) {
    for (; scope; scope = scope->outer) {
      llvm::StringRef within = path.drop_front(scope->path.size()).ltrim('.');
      for (llvm::StringRef listed : scope->type->varies) {
        if (listed.consume_back("*") && !isNumber)
          continue;
        listed = listed.rtrim('.');
        llvm::StringRef rest = within;
        if (listed.empty() || (rest.consume_front(listed) &&
                               (rest.empty() || rest.front() == '.')))
          return true;
      }
    }
    return false;
  }

  FieldPlace placeOf(const model::Field &field, const Scope &scope) {
    const FieldInfo &info = tables.infoOf(field);
    ValueKind kind = info.type->kind;
    std::string_view path = arena.copy(pathOf(field, scope));
    bool isNumber = kind != ValueKind::String && kind != ValueKind::Bool;
    uint32_t offset = scope.offset + info.offset;
    return {offset, offset + info.type->size, path,
            kind == ValueKind::Hex || isSaidToVary(path, isNumber, &scope) ||
                (scope.type->kind == ValueKind::List &&
                 !scope.type->varies.empty())};
  }

  /// Returns a step on the element's field, having noted that it is present.
  Step stepOnField(Op op, const Element &element, const Scope &scope) {
    FieldPlace place = placeOf(*element.field, scope);
    if (element.field->optional)
      add({.op = Op::Present,
           .offset = place.presentOffset,
           .text = place.path},
          scope, element.field);
    return {.op = op,
            .varies = place.varies,
            .offset = place.offset,
            .conversion = element.conversion,
            .text = place.path};
  }

  Scope enter(const model::Type &type, const Element &element,
              const Scope &scope, uint32_t offset) const {
    Scope inner{&type, &scope, offset, pathOf(*element.field, scope),
                scope.route};
    inner.route.push_back({element.field});
    return inner;
  }

  void lower(const model::Format &format, const Scope &scope) {
    const Element *outer = current;
    for (const Element &element : format) {
      current = &element;
      lower(element, scope);
    }
    current = outer;
  }

  void lower(const Element &element, const Scope &scope) {
    switch (element.kind) {
    case Element::Kind::Literal:
      add({.op = Op::Literal, .text = element.text}, scope);
      return;
    case Element::Kind::LineBreak:
      add({.op = Op::LineBreak, .lineBreak = {}}, scope);
      return;
    case Element::Kind::Number: {
      ValueKind kind = element.field->type->kind;
      Op op = kind == ValueKind::Float    ? Op::Float
              : kind == ValueKind::Signed ? Op::Signed
                                          : Op::Unsigned;
      add(stepOnField(op, element, scope), scope, element.field);
      return;
    }
    case Element::Kind::Boolean:
      add(stepOnField(Op::Boolean, element, scope), scope, element.field);
      return;
    case Element::Kind::Text:
      return lowerText(element, scope);
    case Element::Kind::Indent: {
      Step step = stepOnField(Op::Indent, element, scope);
      step.indent = {.blanksPerLevel = static_cast<uint32_t>(element.width)};
      add(step, scope, element.field);
      return;
    }
    case Element::Kind::Nested: {
      uint32_t offset = stepOnField(Op::End, element, scope).offset;
      return lower(element.type->format,
                   enter(*element.type, element, scope, offset));
    }
    case Element::Kind::OneOf:
      return lowerOneOf(element, scope);
    case Element::Kind::List:
      return lowerList(element, scope);
    case Element::Kind::Pairs:
      return lowerPairList(element, scope);
    case Element::Kind::Optional:
      return lowerOptional(element, scope);
    case Element::Kind::IfVersion:
      return lowerVersioned(element, scope);
    case Element::Kind::IfFlag: {
      uint32_t fork = add(
          {.op = Op::IfFlag, .ifFlag = {FlagSet(1) << element.flag}}, scope);
      lower(element.body, scope);
      return lowerOtherwise(fork, element.otherwise, scope);
    }
    case Element::Kind::Pad:
      return lowerPad(element, scope);
    }
  }

  TextRule ruleOf(const Element &text) {
    const model::TextRule &source = text.rule;
    TextRule rule{.first = toByteSet(source.first),
                  .rest = toByteSet(source.rest),
                  .anyByte = source.first.all() && source.rest.all(),
                  .longest = source.longest,
                  .minLength = source.minLength,
                  .maxLength = source.maxLength,
                  .spellings = arena.copy(std::vector<std::string_view>(
                      source.spellings.begin(), source.spellings.end())),
                  .closed = source.closed,
                  .nesting = {source.nesting.brackets, source.nesting.quotes,
                              source.nesting.escape, source.nesting.closer}};
    std::vector<Veto> vetoes;
    for (const auto &[run, suffix] : source.vetoes)
      vetoes.push_back({toByteSet(run.first), toByteSet(run.rest),
                        run.minLength, run.maxLength, suffix});
    rule.vetoes = arena.copy(vetoes);
    if (text.conversion.style == PrintfStyle::Java &&
        text.conversion.precision >= 0) {
      constexpr uint32_t mostBytesInUnit = 3;
      rule.maxUnits = text.conversion.precision;
      rule.maxLength = rule.maxUnits * mostBytesInUnit;
    }
    rule.takesTrailingBlanks =
        rule.minLength == rule.maxLength ||
        ((source.first | source.rest) & ~bytesOf(" \t")).none();
    rule.memoize = rule.anyByte && rule.maxLength == UINT32_MAX &&
                   rule.nesting.empty() && measuringGroups == 0;
    return rule;
  }

  void lowerText(const Element &element, const Scope &scope) {
    const model::TextRule &rule = element.rule;
    Step step = stepOnField(Op::Text, element, scope);
    step.rule = arena.make(ruleOf(element));
    if (!rule.spellings.empty()) {
      Step known = step;
      known.op = Op::Spellings;
      known.target = here() + (rule.closed ? 1 : 2);
      add(known, scope, element.field);
    }
    if (!rule.closed)
      add(step, scope, element.field);
  }

  void lowerOneOf(const Element &element, const Scope &scope) {
    Step choose = stepOnField(Op::Alternative, element, scope);
    std::vector<const model::Type *> live;
    llvm::copy_if(
        element.type->alternatives, std::back_inserter(live),
        [&](const model::Type *type) { return (type->versions & reach) != 0; });
    // With none, one that can never match makes the line fail.
    if (live.empty())
      live.push_back(element.type->alternatives.front());
    VersionSet outerReach = reach;
    std::vector<uint32_t> exits;
    for (const model::Type *alternative : live) {
      Scope inner = enter(*alternative, element, scope,
                          choose.offset + alternativeOffset);
      inner.route.push_back({.alternative = alternative});
      choose.alternative = {
          .versions = alternative->versions,
          .index = static_cast<uint32_t>(
              llvm::find(element.type->alternatives, alternative) -
              element.type->alternatives.begin())};
      uint32_t fork = add(choose, inner);
      reach = outerReach & alternative->versions;
      if (reach != 0)
        lower(alternative->format, inner);
      if (alternative == live.back())
        break;
      exits.push_back(add({.op = Op::Jump}, scope));
      land(fork);
    }
    reach = outerReach;
    for (uint32_t exit : exits)
      land(exit);
  }

  void lowerList(const Element &element, const Scope &scope) {
    const model::Type &list = *element.type;
    Step step = stepOnField(Op::ListBegin, element, scope);
    uint32_t begin = add(step, scope, element.field);
    step.op = Op::ListItem;
    step.listItem = {.elementSize = tables.infoOf(*list.element).size};
    uint32_t item = add(step, scope, element.field);
    lower(list.format, enter(list, element, scope, 0));
    uint32_t more = add({.op = Op::ListMore}, scope);
    if (!list.separator.empty())
      add({.op = Op::Literal, .text = list.separator}, scope);
    add({.op = Op::Jump, .target = item}, scope);
    land(more);
    if (!list.nonEmpty)
      land(begin);
  }

  void lowerPairList(const Element &element, const Scope &scope) {
    Step step = stepOnField(Op::Pairs, element, scope);
    step.pairs = arena.make(lowerPairs(
        element, reach, dialect,
        [&](const model::Field &field) { return placeOf(field, scope); },
        arena));
    add(step, scope);
  }

  /// With `guarded`, the group is there only in the versions now in reach.
  void lowerOptional(const Element &element, const Scope &scope,
                     bool guarded = false) {
    std::vector<Witness> witnesses;
    Step flag;
    if (element.field) {
      flag = stepOnField(Op::Flag, element, scope);
      witnesses.push_back({flag.offset, false, reach});
    }
    for (const model::Witness &witness : element.witnesses) {
      FieldPlace place = placeOf(*witness.field, scope);
      bool optional = witness.field->optional;
      witnesses.push_back(
          {optional ? place.presentOffset : place.offset,
           !optional && witness.field->type->kind != ValueKind::Bool,
           witness.versions});
    }
    uint32_t fork = add({.op = Op::Optional,
                         .optional = {arena.copy(witnesses).data(),
                                      static_cast<uint32_t>(witnesses.size())}},
                        scope);
    if (element.field)
      add(flag, scope, element.field);
    if (guarded)
      add({.op = Op::IfVersion, .ifVersion = {reach, /*respellsNumber=*/false}},
          scope);

    bool mayBeBlank = model::canBeBlank(element.body) && !element.body.empty();
    measuringGroups += mayBeBlank;
    lower(element.body, scope);
    measuringGroups -= mayBeBlank;
    if (mayBeBlank) {
      bool onlyBlanks = llvm::all_of(element.body, [](const Element &part) {
        return part.kind == Element::Kind::Literal ||
               part.kind == Element::Kind::Indent;
      });
      add({.op = Op::Progress, .target = fork, .progress = {onlyBlanks}},
          scope);
    }
    lowerOtherwise(fork, element.otherwise, scope);
  }

  void lowerVersioned(const Element &element, const Scope &scope) {
    const model::Format *first = &element.body;
    const model::Format *second = &element.otherwise;
    VersionSet firstVersions = reach & element.versions;
    VersionSet secondVersions = reach & ~element.versions;
    if (firstVersions == 0 || secondVersions == 0)
      return lower(firstVersions != 0 ? *first : *second, scope);
    // Text goes before its absence, and the older of two texts first. But a
    // Change often adds text that the older line's last `%s` would swallow.
    if (first->empty() ||
        (!second->empty() && !element.isChange &&
         oldestVersion(secondVersions) < oldestVersion(firstVersions))) {
      std::swap(first, second);
      std::swap(firstVersions, secondVersions);
    }
    reach = firstVersions;
    if (second->empty() && llvm::all_of(*first, canLeaveNoTrace)) {
      // A line without any of these groups says nothing of its version.
      for (const Element &group : *first) {
        current = &group;
        lowerOptional(group, scope, /*guarded=*/true);
      }
      reach |= secondVersions;
      return;
    }
    bool respellsNumber =
        soleInteger(*first) && soleInteger(*first) == soleInteger(*second);
    uint32_t fork =
        add({.op = Op::IfVersion, .ifVersion = {firstVersions, respellsNumber}},
            scope);
    lower(*first, scope);
    reach = secondVersions;
    lowerOtherwise(fork, *second, scope);
    reach |= firstVersions;
  }

  void lowerOtherwise(uint32_t fork, const model::Format &otherwise,
                      const Scope &scope) {
    if (otherwise.empty())
      return land(fork);
    uint32_t exit = add({.op = Op::Jump}, scope);
    land(fork);
    lower(otherwise, scope);
    land(exit);
  }

  void lowerPad(const Element &element, const Scope &scope) {
    Step step = element.field ? stepOnField(Op::PadBegin, element, scope)
                              : Step{.op = Op::PadBegin};
    step.pad = {.width = element.field ? 0U : std::max(element.width, 1),
                .left = element.left,
                .style = dialect.style};
    uint32_t begin = add(step, scope, element.field);
    ++measuringGroups;
    lower(element.body, scope);
    --measuringGroups;
    step.op = Op::PadEnd;
    step.target = begin;
    add(step, scope, element.field);
  }

  const model::Dialect &dialect;
  const Tables &tables;
  Arena &arena;
  LoweredSteps out;
  const Element *current = nullptr;
  /// The versions that can get to the next step.
  VersionSet reach = 0;
  /// How many open groups care where they began.
  unsigned measuringGroups = 0;
};

} // namespace

LoweredSteps lowerSteps(const model::Type &line, const model::Dialect &dialect,
                        const Tables &tables, Arena &arena) {
  return StepBuilder(dialect, tables, arena).build(line);
}

} // namespace tracegen
