#include "Automata/Labels.h"

#include "llvm/ADT/Hashing.h"

namespace tracegen::automata {

static bool hasValue(const Step &step) {
  return step.isNumber() || step.op == Op::Boolean || step.op == Op::Text ||
         step.op == Op::Spellings || step.op == Op::Indent ||
         step.op == Op::Pairs;
}

/// Returns nothing for a step that has no label of its own to give.
static std::string nameOf(const Step &step, const Tables &tables) {
  std::string path(step.text);
  if (step.op == Op::Alternative)
    return path + "|" + tables.originOf(step).route.back().alternative->name;
  if (step.op == Op::ListItem)
    return path + "[]";
  return hasValue(step) || step.op == Op::Flag ? path : "";
}

LabelNames labelNamesOf(const RecordInfo &line, const Tables &tables) {
  LabelNames names;
  for (const Step &step : line.steps)
    names.insert(nameOf(step, tables));
  names.erase("");
  return names;
}

static Label combine(Label label, std::string_view name) {
  return static_cast<Label>(
             llvm::hash_combine(label, std::hash<std::string_view>()(name)))
         << 1;
}

/// Returns the end of the steps that the flag or the alternative holds.
static size_t endOfGroup(Span<Step> steps, size_t index) {
  const Step &step = steps[index];
  if (step.op == Op::Flag) {
    while (steps[index].op != Op::Optional)
      --index;
    return steps[index].target;
  }
  if (step.target != 0)
    return step.target;
  // The one before the last alternative jumps over it.
  const Step &exit = steps[index - (index != 0)];
  return exit.op == Op::Jump && exit.target > index ? exit.target : index;
}

std::vector<StepLabels> labelsOf(const RecordInfo &line, const Tables &tables,
                                 const LabelNames &names) {
  Span<Step> steps = line.steps;
  std::vector<StepLabels> labels(steps.size());
  for (size_t index = 0; index < steps.size(); ++index) {
    const Step &step = steps[index];
    StepLabels &own = labels[index];
    std::string name = nameOf(step, tables);
    own.value = own.text;
    if (!names.contains(name))
      continue;
    own.marksElement = step.op == Op::ListItem;
    if (hasValue(step)) {
      // The same digits are another number in another base.
      bool isHex = step.isNumber() && step.conversion.kind() == ValueKind::Hex;
      bool isOctal = step.isNumber() && step.conversion.letter == 'o';
      own.value = combine(own.text, name + (isHex     ? "/16"
                                            : isOctal ? "/8"
                                                      : ""));
    } else if (step.op != Op::ListItem) {
      size_t end = endOfGroup(steps, index);
      bool isBlank =
          std::all_of(&steps[index], steps.data() + end, [](const Step &inner) {
            return !hasValue(inner) &&
                   (inner.op != Op::Literal ||
                    inner.text.find_first_not_of(" \t") == inner.text.npos);
          });
      for (size_t inner = index + 1; inner < end; ++inner) {
        labels[inner].text = combine(labels[inner].text, name);
        if (isBlank)
          labels[inner].blank = labels[inner].text;
      }
    }
  }
  return labels;
}

} // namespace tracegen::automata
