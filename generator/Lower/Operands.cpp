#include "Lower/Operands.h"

#include <fmt/core.h>

namespace tracegen {

std::string_view nameOf(Op op) {
  // clang-format off
  switch (op) {
  case Op::Literal: return "Literal";
  case Op::LineBreak: return "LineBreak";
  case Op::Signed: return "Signed";
  case Op::Unsigned: return "Unsigned";
  case Op::Float: return "Float";
  case Op::Boolean: return "Boolean";
  case Op::Spellings: return "Spellings";
  case Op::Text: return "Text";
  case Op::Indent: return "Indent";
  case Op::PadBegin: return "PadBegin";
  case Op::PadEnd: return "PadEnd";
  case Op::Pairs: return "Pairs";
  case Op::Present: return "Present";
  case Op::Flag: return "Flag";
  case Op::Optional: return "Optional";
  case Op::Progress: return "Progress";
  case Op::IfVersion: return "IfVersion";
  case Op::IfFlag: return "IfFlag";
  case Op::Alternative: return "Alternative";
  case Op::Jump: return "Jump";
  case Op::ListBegin: return "ListBegin";
  case Op::ListItem: return "ListItem";
  case Op::ListMore: return "ListMore";
  case Op::End: return "End";
  }
  // clang-format on
  return {};
}

StepOperands operandsOf(const Step &step) {
  auto plain = [](std::string_view name, auto value) {
    return StepOperand{name, fmt::format("{}", value)};
  };
  auto bits = [](std::string_view name, uint64_t value) {
    return StepOperand{name, fmt::format("{:#x}", value)};
  };
  switch (step.op) {
  case Op::LineBreak:
    return {"lineBreak", {plain("isWeak", step.lineBreak.isWeak)}};
  case Op::Float:
    return {"real", {plain("amongCommas", step.real.amongCommas)}};
  case Op::Indent:
    return {"indent", {plain("blanksPerLevel", step.indent.blanksPerLevel)}};
  case Op::PadBegin:
  case Op::PadEnd:
    return {"pad",
            {plain("width", step.pad.width), plain("left", step.pad.left),
             plain("style", step.pad.style == PrintfStyle::Java
                                ? "PrintfStyle::Java"
                                : "PrintfStyle::C")}};
  case Op::Progress:
    return {"progress", {plain("onlyBlanks", step.progress.onlyBlanks)}};
  case Op::IfVersion:
    return {"ifVersion",
            {bits("versions", step.ifVersion.versions),
             plain("respellsNumber", step.ifVersion.respellsNumber)}};
  case Op::IfFlag:
    return {"ifFlag", {bits("flag", step.ifFlag.flag)}};
  case Op::Alternative:
    return {"alternative",
            {bits("versions", step.alternative.versions),
             plain("index", step.alternative.index)}};
  case Op::ListItem:
    return {"listItem", {plain("elementSize", step.listItem.elementSize)}};
  case Op::Literal:
  case Op::Signed:
  case Op::Unsigned:
  case Op::Boolean:
  case Op::Spellings:
  case Op::Text:
  case Op::Pairs:
  case Op::Present:
  case Op::Flag:
  case Op::Optional:
  case Op::Jump:
  case Op::ListBegin:
  case Op::ListMore:
  case Op::End:
    break;
  }
  return {};
}

} // namespace tracegen
