#include "Lower/Verify.h"

#include "Lower/Operands.h"

#include <fmt/core.h>

namespace tracegen {
namespace {

/// A step's fault, or null.
using Fault = const char *;

Fault unless(bool isRight, Fault fault) { return isRight ? nullptr : fault; }

class Verifier {
public:
  explicit Verifier(Span<Step> steps) : steps(steps) {}

  /// Must see each step, in order.
  Fault verify(const Step &step) {
    if (step.target >= steps.size())
      return "leads past the end";
    if (Fault fault = verifyPlace(step))
      return fault;
    return verifyOperands(step);
  }

private:
  bool leadsOn(const Step &step) const { return &steps[step.target] > &step; }

  /// Returns the step that opened the innermost group, if it is an `opener`.
  const Step *close(Op opener) {
    if (open.empty() || open.back()->op != opener)
      return nullptr;
    const Step *step = open.back();
    open.pop_back();
    return step;
  }

  /// Groups nest, and only a list goes back.
  Fault verifyPlace(const Step &step) {
    const Step &target = steps[step.target];
    switch (step.op) {
    case Op::PadBegin:
    case Op::ListItem:
      open.push_back(&step);
      break;
    case Op::PadEnd:
      return unless(close(Op::PadBegin) == &target, "closes another group");
    case Op::ListMore:
      if (!close(Op::ListItem))
        return "ends no element";
      [[fallthrough]];
    case Op::Spellings:
    case Op::Optional:
    case Op::IfFlag:
      return unless(leadsOn(step), "does not lead on");
    case Op::IfVersion:
    case Op::Alternative:
    case Op::ListBegin:
      return unless(step.target == 0 || leadsOn(step), "leads back");
    case Op::Jump:
      return unless(leadsOn(step) || target.op == Op::ListItem,
                    "leads back, to no list");
    case Op::Progress:
      return unless(&target < &step && target.op == Op::Optional,
                    "is in no optional group");
    case Op::End:
      if (&step != &steps.back())
        return "is not the last";
      if (!open.empty())
        return "leaves a group open";
      break;
    case Op::Literal:
    case Op::LineBreak:
    case Op::Signed:
    case Op::Unsigned:
    case Op::Float:
    case Op::Boolean:
    case Op::Text:
    case Op::Indent:
    case Op::Pairs:
    case Op::Present:
    case Op::Flag:
      break;
    }
    return unless(step.target == 0, "has a target");
  }

  Fault verifyOperands(const Step &step) const {
    ValueKind kind = step.conversion.kind();
    constexpr Fault wrongConversion = "has another type's conversion";
    switch (step.op) {
    case Op::Literal:
      return unless(!step.text.empty(), "has no text");
    case Op::Signed:
      return unless(kind == ValueKind::Signed, wrongConversion);
    case Op::Unsigned:
      return unless(kind == ValueKind::Unsigned || kind == ValueKind::Hex,
                    wrongConversion);
    case Op::Float:
      return unless(kind == ValueKind::Float, wrongConversion);
    case Op::Boolean:
      return unless(kind == ValueKind::Bool, wrongConversion);
    case Op::Spellings:
    case Op::Text:
      return unless(step.rule != nullptr, "has no rule");
    case Op::Pairs:
      return unless(step.pairs != nullptr, "has no pairs");
    case Op::Indent:
      return unless(step.indent.blanksPerLevel != 0, "has no blanks");
    case Op::PadEnd:
      return unless(operandsOf(step) == operandsOf(steps[step.target]),
                    "differs from its PadBegin");
    case Op::IfVersion:
      return unless(
          !step.ifVersion.respellsNumber ||
              (step.target != 0 &&
               NumberSpelling(&step + 1).number->isNumber() &&
               NumberSpelling(&steps[step.target]).number->isNumber()),
          "does not have a number on each side");
    case Op::IfFlag:
      return unless(std::has_single_bit(step.ifFlag.flag),
                    "does not test one flag");
    case Op::ListBegin:
      return unless((&step + 1)->op == Op::ListItem, "has no element");
    case Op::ListItem:
      return unless(step.listItem.elementSize != 0, "has no size");
    case Op::LineBreak:
    case Op::PadBegin:
    case Op::Present:
    case Op::Flag:
    case Op::Optional:
    case Op::Progress:
    case Op::Alternative:
    case Op::Jump:
    case Op::ListMore:
    case Op::End:
      break;
    }
    return nullptr;
  }

  Span<Step> steps;
  std::vector<const Step *> open;
};

} // namespace

std::optional<std::string> verifySteps(Span<Step> steps) {
  if (steps.empty() || steps.back().op != Op::End)
    return "the last step is not End";
  Verifier verifier(steps);
  for (const Step &step : steps)
    if (Fault fault = verifier.verify(step))
      return fmt::format("step {}, {}, {}", &step - steps.data(),
                         nameOf(step.op), fault);
  return std::nullopt;
}

} // namespace tracegen
