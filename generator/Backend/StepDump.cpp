#include "Backend/StepDump.h"

#include "Backend/CodeWriter.h"
#include "Lower/Lookahead.h"
#include "Lower/Operands.h"
#include "Model/Spell.h"

#include <fmt/core.h>

namespace tracegen {

static void dumpRule(const TextRule &rule, llvm::raw_ostream &os) {
  if (!rule.anyByte)
    os << " first=" << model::spellClass(bytesOf(rule.first))
       << " rest=" << model::spellClass(bytesOf(rule.rest));
  if (rule.minLength != 0)
    os << " minLength=" << rule.minLength;
  if (rule.maxLength != UINT32_MAX)
    os << " maxLength=" << rule.maxLength;
  os << (rule.longest ? " longest" : " shortest");
  const TextNesting &nesting = rule.nesting;
  if (!nesting.brackets.empty())
    os << " brackets=" << nesting.brackets << nesting.quotes;
  if (nesting.closer != 0)
    os << " escape=" << stringLiteral({&nesting.escape, 1})
       << " closer=" << stringLiteral({&nesting.closer, 1});
  if (!rule.vetoes.empty())
    os << " vetoes=" << rule.vetoes.size();
  if (!rule.follow.empty())
    os << " follow=" << model::spellClass(bytesOf(rule.follow));
  if (rule.canEndLine)
    os << " canEndLine";
  for (const Rival &rival : rule.rivals)
    os << " rival=" << stringLiteral(rival.text);
}

static void dumpStep(const Step &step, llvm::raw_ostream &os) {
  os << nameOf(step.op);
  if (step.op == Op::Literal)
    os << ' ' << stringLiteral(step.text);
  else if (!step.text.empty())
    os << ' ' << step.text << '@' << step.offset;
  if (step.isNumber())
    os << ' ' << model::spell(step.conversion);
  if (step.op == Op::Text)
    dumpRule(*step.rule, os);
  if (step.op == Op::Spellings)
    for (std::string_view spelling : step.rule->spellings)
      os << ' ' << stringLiteral(spelling);
  if (step.op == Op::Pairs)
    for (const PairKey &key : step.pairs->keys)
      os << " key=" << key.name;
  if (step.op == Op::Optional)
    for (const Witness &witness : step.optional.witnesses())
      os << " witness@" << witness.offset;
  for (const StepOperand &operand : operandsOf(step).values)
    if (operand.value == "true")
      os << ' ' << operand.name;
    else if (operand.value != "false")
      os << ' ' << operand.name << '=' << operand.value;
  if (step.exact)
    os << " exact";
  if (step.target != 0 || step.op == Op::PadEnd || step.op == Op::Progress)
    os << " -> " << step.target;
}

void dumpSteps(const Grammar &grammar, llvm::raw_ostream &os) {
  for (const RecordInfo &line : grammar.info().records) {
    if (line.isBlock())
      continue;
    os << line.name << ":\n";
    for (const Step &step : line.steps) {
      os << fmt::format("{:4}  ", &step - line.steps.data());
      dumpStep(step, os);
      os << '\n';
    }
  }
}

} // namespace tracegen
