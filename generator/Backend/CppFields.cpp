#include "Backend/CppFields.h"

#include "Model/Identifiers.h"

#include <fmt/core.h>

namespace tracegen {

std::string CppFields::holderOf(const Step &step, Choosing choosing) const {
  const auto &route = grammar.lowered().originOf(step).route;
  std::string expression = "r";
  const char *unwrap = "";
  size_t depth = 0;
  for (auto hop = route.begin(); hop != route.end(); ++hop) {
    bool isLast = hop + 1 == route.end();
    expression += unwrap;
    unwrap = hop->field && hop->field->optional ? ".held" : "";
    if (hop->alternative) {
      expression += fmt::format(
          ".{}<{}>()",
          choosing == Choosing::Emplace && isLast ? "emplace" : "get",
          model::cppQualifiedName(*hop->alternative, grammar.model()));
      continue;
    }
    expression += "." + model::cppName(hop->field->name);
    // The next hop is to the list's `item`, which may be a list too.
    for (; hop + 1 != route.end() && hop->field->type->kind == ValueKind::List;
         ++hop)
      expression = elements.at(depth++);
  }
  return expression;
}

static std::string fieldAt(std::string_view type, const Step &step) {
  return fmt::format("tracegen::at<{}>(data, {} /* {} */)", type, step.offset,
                     fieldNameAt({&step, 1}, 0));
}

std::string CppFields::presenceOf(const Step &present) const {
  return access == Access::ByName ? holderOf(present) + ".present"
                                  : fieldAt("bool", present);
}

std::string CppFields::valueOf(const Step &step) const {
  const model::Field *field =
      grammar.lowered().originOf(step).route.back().field;
  if (access == Access::ByOffset)
    return fieldAt(model::cppScalarType(field->type->kind), step);
  return holderOf(step) + (field->optional ? ".held" : "");
}

std::string fieldNameAt(Span<Step> steps, size_t index) {
  for (; index < steps.size(); ++index)
    if (std::string_view path = steps[index].text;
        steps[index].op != Op::Literal && !path.empty()) {
      std::string name = model::cppName(path.substr(path.rfind('.') + 1));
      return name.substr(0, name.find_last_not_of('_') + 1);
    }
  return "end";
}

std::string UniqueNames::claim(const std::string &wanted) {
  std::string name = wanted;
  for (unsigned number = 2; !taken.insert(name).second; ++number)
    name = fmt::format("{}_{}", wanted, number);
  return name;
}

const std::string &CppLabels::at(size_t index) {
  std::string &label = labels[index];
  if (label.empty())
    label = claim("before", index);
  return label;
}

const std::string *CppLabels::find(size_t index) const {
  auto found = labels.find(index);
  return found == labels.end() ? nullptr : &found->second;
}

std::string CppLabels::claim(std::string_view kind, size_t index) {
  return names.claim(fmt::format("{}_{}", kind, fieldNameAt(steps, index)));
}

} // namespace tracegen
