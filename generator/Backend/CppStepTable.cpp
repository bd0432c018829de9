#include "Backend/CppStepTable.h"

#include "Lower/Operands.h"
#include "Model/Identifiers.h"

#include <set>

namespace tracegen {

static std::string spellWitnesses(Span<Witness> witnesses,
                                  CppConstants &constants) {
  std::vector<std::string> elements;
  for (const Witness &witness : witnesses)
    elements.push_back(
        Initializer()
            .number("offset", witness.offset)
            .flag("isList", witness.isList)
            .mask("versions", witness.versions, /*usual=*/everyVersion)
            .str());
  return fmt::format("{{{}, {}}}",
                     constants.array("Witness", "witnesses", elements),
                     witnesses.size());
}

static std::string spellStep(const Step &step, CppConstants &constants) {
  Initializer value;
  value.set("op", fmt::format("Op::{}", nameOf(step.op)))
      .flag("exact", step.exact)
      .flag("varies", step.varies)
      .number("offset", step.offset)
      .number("target", step.target);
  if (!(step.conversion == Conversion()))
    value.set("conversion", constants.nameOf(step.conversion));
  value.set("text", viewLiteral(step.text));

  if (step.op == Op::Text || step.op == Op::Spellings)
    return value.set("rule", "&" + constants.ruleOf(step)).str();
  if (step.op == Op::Pairs)
    return value.set("pairs", "&" + constants.nameOf(*step.pairs)).str();
  if (step.op == Op::Optional)
    return value
        .set("optional", spellWitnesses(step.optional.witnesses(), constants))
        .str();
  StepOperands operands = operandsOf(step);
  Initializer own;
  for (const StepOperand &operand : operands.values)
    own.set(operand.name, operand.value);
  return value.set(operands.member, own.str()).str();
}

std::string emitStepTable(const RecordInfo &record, CppConstants &constants) {
  Span<Step> steps = record.steps;
  std::set<size_t> targets;
  for (const Step &step : steps)
    if (step.target != 0)
      targets.insert(step.target);
  // The steps that others lead to are numbered.
  std::vector<std::string> elements;
  for (size_t index = 0; index < steps.size(); ++index) {
    std::string step = spellStep(steps[index], constants);
    elements.push_back(targets.contains(index)
                           ? fmt::format("/* {} */ {}", index, step)
                           : step);
  }
  return constants.array("Step", "steps_of_" + model::cppName(record.name),
                         elements);
}

} // namespace tracegen
