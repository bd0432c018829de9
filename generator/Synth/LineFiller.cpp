#include "Synth/LineFiller.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen {
namespace {

constexpr size_t mostElements = 4;
/// In all the lists of a line, as lists within lists would multiply.
constexpr size_t mostElementsInLine = 64;

class LineFiller {
public:
  LineFiller(const RecordInfo &line, unsigned version, FlagSet flags,
             const Recipe &recipe, Arena &arena)
      : line(line), version(version), flags(flags), recipe(recipe),
        arena(arena), shape(recipe.shapeSeed),
        scalars(recipe.valueSeed, recipe.numbers, recipe.strings),
        goal(recipe.goal) {
    if (goal)
      leadsToGoal = stepsLeadingTo(line, goal->step);
  }

  void *fill() {
    void *record = base = arena.allocateZeroed(line.type->size);
    while (index < line.steps.size()) {
      const Step &step = line.steps[index];
      index = run(step) ? index + 1 : step.target;
    }
    return record;
  }

private:
  struct OpenList {
    void *outerBase;
    AnyList *elements;
  };

  template <typename T>
  T &fieldOf(const Step &step) {
    return at<T>(base, step.offset);
  }

  /// Returns true to go on with the next step, and false to jump.
  bool run(const Step &step) {
    switch (step.op) {
    case Op::Literal:
      length += step.text.size();
      return true;
    case Op::Signed:
    case Op::Unsigned:
    case Op::Float:
    case Op::Boolean:
      number(step.conversion, step.offset);
      return true;
    case Op::Spellings:
      return !spelling(step);
    case Op::Text:
      string(*step.rule, step.conversion, step.offset);
      return true;
    case Op::Indent:
      fieldOf<uint64_t>(step) = scalars.drawCount(0, 3);
      length += fieldOf<uint64_t>(step) * step.indent.blanksPerLevel;
      return true;
    case Op::PadBegin:
      padStarts.push_back(length);
      return true;
    case Op::PadEnd:
      closePad(step);
      return true;
    case Op::Pairs:
      pairs(*step.pairs);
      return true;
    case Op::Present:
    case Op::Flag:
      return fieldOf<bool>(step) = true;
    case Op::Optional:
      return (versionsOfGroup(step) & onlyVersion(version)) != 0 &&
             fork(step, shape.chance(recipe.density));
    case Op::IfVersion:
      return (step.ifVersion.versions & onlyVersion(version)) != 0 ||
             step.target == 0;
    case Op::IfFlag:
      return (step.ifFlag.flag & flags) != 0;
    case Op::Alternative:
      return alternative(step);
    case Op::Jump:
      return false;
    case Op::ListBegin:
      return step.target == 0 || fork(step, shape.chance(recipe.density));
    case Op::ListItem:
      openElement(step);
      return true;
    case Op::ListMore:
      return closeElement(step);
    case Op::LineBreak:
    case Op::Progress:
    case Op::End:
      break;
    }
    return true;
  }

  /// Returns the goal's way once its step has come.
  std::optional<uint32_t> takeGoal() {
    if (!goal || goal->step != index)
      return std::nullopt;
    return std::exchange(goal, std::nullopt)->way;
  }

  bool fork(const Step &step, bool wantsNext) {
    if (std::optional<uint32_t> way = takeGoal())
      return *way == Branch::Next;
    if (goal && leadsToGoal[index + 1] != leadsToGoal[step.target])
      return leadsToGoal[index + 1];
    return wantsNext;
  }

  bool alternative(const Step &step) {
    auto exists = [&](const Step &choice) {
      return (choice.alternative.versions & onlyVersion(version)) != 0;
    };
    unsigned later = 0;
    for (const Step *other = &step; other->target != 0;) {
      other = &line.steps[other->target];
      later += exists(*other);
    }
    bool wanted =
        later == 0 || shape.below(later + 1) == 0 || recipe.density == 0;
    if (step.target == 0)
      takeGoal();
    else if (!exists(step) || !fork(step, wanted))
      return false;
    fieldOf<uint64_t>(step) = step.alternative.index;
    return true;
  }

  void openElement(const Step &step) {
    AnyList &list = fieldOf<AnyList>(step);
    size_t size = step.listItem.elementSize;
    auto *elements =
        static_cast<char *>(arena.allocateZeroed((list.size() + 1) * size));
    std::copy_n(list.data(), list.size() * size, elements);
    lists.push_back({base, &list});
    base = elements + list.size() * size;
    list = {elements, list.size() + 1};
  }

  bool closeElement(const Step &step) {
    OpenList list = lists.back();
    lists.pop_back();
    base = list.outerBase;
    return fork(step, shape.chance(recipe.density) &&
                          list.elements->size() < mostElements &&
                          ++elementsAdded < mostElementsInLine);
  }

  void closePad(const Step &step) {
    size_t start = padStarts.back();
    padStarts.pop_back();
    size_t width = step.pad.width;
    // A width below the text's would not show in the line.
    if (width == 0)
      width = fieldOf<uint64_t>(step) =
          length - start + scalars.drawCount(0, 3);
    length = std::max(length, start + width);
  }

  void number(Conversion conversion, uint32_t offset) {
    void *value = &at<char>(base, offset);
    scalars.drawNumber(conversion, value);
    if (conversion.kind() == ValueKind::Bool)
      length += std::string_view("false").size();
    else if (!padStarts.empty())
      length += spellNumber(conversion, value).size();
  }

  void string(const TextRule &rule, Conversion conversion, uint32_t offset) {
    std::string text = scalars.drawString(rule, conversion);
    at<std::string_view>(base, offset) = arena.copy(std::string_view(text));
    length += text.size();
  }

  /// Returns false to leave the field to the step for new words.
  bool spelling(const Step &step) {
    Span<std::string_view> known = step.rule->spellings;
    size_t way = takeGoal().value_or(shape.below(known.size()));
    if (recipe.respell)
      way = scalars.drawCount(0, known.size() - step.rule->closed);
    if (way == known.size())
      return false;
    fieldOf<std::string_view>(step) = known[way];
    length += known[way].size();
    return true;
  }

  static TextRule ruleOf(const PairsInfo &info, const PairForm &form) {
    TextRule rule{.maxLength = form.conversion.letter == 'c' ? 1 : UINT32_MAX};
    for (size_t word = 0; word < std::size(rule.rest.words); ++word)
      rule.rest.words[word] = ~info.stops.words[word];
    if (!form.after.empty()) {
      auto closer = static_cast<unsigned char>(form.after.front());
      rule.rest.words[closer / 64] &= ~(uint64_t(1) << (closer % 64));
    }
    rule.first = rule.rest;
    return rule;
  }

  /// A VM prints all its keys; people who quote it leave some out.
  void pairs(const PairsInfo &info) {
    Span<uint16_t> sequence = info.sequences[version];
    bool keepsAll = recipe.density >= 50 && shape.chance(recipe.density + 25);
    bool isFirst = true;
    bool kept = true;
    for (uint16_t formIndex : sequence) {
      const PairForm &form = info.forms[formIndex];
      if (!form.glued)
        kept = keepsAll || isFirst || shape.chance(recipe.density);
      isFirst = false;
      if (!kept)
        continue;
      at<bool>(base, form.presentOffset) = true;
      if (form.conversion.kind() == ValueKind::String)
        string(ruleOf(info, form), form.conversion, form.offset);
      else
        number(form.conversion, form.offset);
      length += info.separator.size() + 2 * info.quote.size() +
                info.keys[form.key].name.size() + info.assign.size() +
                form.before.size() + form.after.size();
    }
  }

  const RecordInfo &line;
  unsigned version;
  FlagSet flags;
  const Recipe &recipe;
  Arena &arena;
  Random shape;
  ScalarSource scalars;
  /// Until it has been taken.
  std::optional<Branch> goal;
  std::vector<bool> leadsToGoal;

  uint32_t index = 0;
  void *base = nullptr;
  std::vector<OpenList> lists;
  size_t elementsAdded = 0;
  /// Within a pad, at least the number of bytes so far.
  size_t length = 0;
  std::vector<size_t> padStarts;
};

} // namespace

void *fillLine(const RecordInfo &line, unsigned version, FlagSet flags,
               const Recipe &recipe, Arena &arena) {
  return LineFiller(line, version, flags, recipe, arena).fill();
}

} // namespace tracegen
