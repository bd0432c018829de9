// Quotes a plan's steps, for the comments of an emitter.

#include "Backend/Emitters/Plan.h"

#include <fmt/core.h>

namespace tracegen::emitter {
namespace {

std::string spellSteps(const Steps &steps);

std::string spellGroup(const std::string &opening, const Step &step) {
  return fmt::format("{{{}}}{}{}{}{{end}}", opening, spellSteps(step.body),
                     step.otherwise.empty() ? "" : "{else}",
                     spellSteps(step.otherwise));
}

std::string spellStep(const Step &step) {
  switch (step.kind) {
  case Step::Kind::Literal: {
    std::string text;
    for (char byte : step.text)
      text.append(byte == '{' || byte == '}' ? 2 : 1, byte);
    return text;
  }
  case Step::Kind::Number:
  case Step::Kind::Boolean:
  case Step::Kind::Text:
    return fmt::format("{{{}:{}}}", step.member->name,
                       model::spell(step.conversion, step.argument));
  case Step::Kind::Indent:
    return fmt::format("{{{}:indent {}}}", step.member->name, step.width);
  case Step::Kind::Part:
  case Step::Kind::List:
    return fmt::format("{{{}:{}}}", step.member->name,
                       step.member->shape->name);
  case Step::Kind::IfTrue:
    return spellGroup("opt " + step.member->name, step);
  case Step::Kind::IfGiven:
    return spellGroup("opt", step);
  case Step::Kind::Pad:
    return spellGroup(fmt::format("pad {}{}", step.left ? "-" : "",
                                  step.member ? step.member->name
                                              : std::to_string(step.width)),
                      step);
  }
  llvm_unreachable("every kind is handled");
}

std::string spellSteps(const Steps &steps) {
  std::string text;
  for (const Step &step : steps)
    text += spellStep(step);
  return text;
}

} // namespace

std::string spellFormat(const Shape &shape) { return spellSteps(shape.steps); }

} // namespace tracegen::emitter
