#include "Model/Spell.h"

#include <fmt/core.h>

namespace tracegen::model {

std::string spell(const Conversion &conversion) {
  std::string text = "%";
  constexpr std::string_view flagLetters = "-+ #0";
  for (size_t bit = 0; bit < flagLetters.size(); ++bit)
    if ((conversion.flags >> bit & 1) != 0)
      text += flagLetters[bit];
  if (conversion.width != 0)
    text += std::to_string(conversion.width);
  if (conversion.precision >= 0)
    text += fmt::format(".{}", conversion.precision);
  text += conversion.letter;
  if (conversion.digits != 0)
    text += fmt::format(" digits {}", conversion.digits);
  return text;
}

static std::string spellLiteral(std::string_view text) {
  std::string spelt;
  for (char byte : text) {
    if (byte == '\t')
      spelt += "\\t";
    else if (static_cast<unsigned char>(byte) < ' ')
      spelt += fmt::format("{{byte {:02x}}}", static_cast<int>(byte));
    else
      spelt.append(byte == '{' || byte == '}' ? 2 : 1, byte);
  }
  return spelt;
}

static std::string spell(const Element &element, const Dialect &dialect) {
  std::string name = element.field ? element.field->name : "";
  auto hole = [&](const std::string &type) {
    return fmt::format("{{{}:{}}}", name, type);
  };
  auto group = [&](std::string_view keyword, const std::string &argument) {
    return fmt::format("{{{}{}{}}}{}{}{}{{end}}", keyword,
                       argument.empty() ? "" : " ", argument,
                       spell(element.body, dialect),
                       element.otherwise.empty() ? "" : "{else}",
                       spell(element.otherwise, dialect));
  };
  switch (element.kind) {
  case Element::Kind::Literal:
    return spellLiteral(element.text);
  case Element::Kind::LineBreak:
    return "\\n";
  case Element::Kind::Number:
  case Element::Kind::Boolean:
    return hole(spell(element.conversion));
  case Element::Kind::Text:
    if (!element.text.empty())
      return hole(element.text);
    return hole(spell(element.conversion) +
                (element.rule.longest ? " longest" : ""));
  case Element::Kind::Indent:
    return hole(fmt::format("indent {}", element.width));
  case Element::Kind::Nested:
  case Element::Kind::OneOf:
  case Element::Kind::List:
    return hole(element.type->name);
  case Element::Kind::Pairs:
    return fmt::format("{{{0}key{0}{1}value{2}...}}", element.quote,
                       element.assign, element.separator);
  case Element::Kind::Optional:
    return group("opt", name);
  case Element::Kind::IfVersion:
    if (oldestVersion(element.versions) != 0)
      return group("since", dialect.versions[oldestVersion(element.versions)]);
    return group("before",
                 dialect.versions[newestVersion(element.versions) + 1]);
  case Element::Kind::IfFlag:
    return group("if", dialect.flags[element.flag].path);
  case Element::Kind::Pad:
    return group(
        "pad",
        fmt::format("{}{}", element.left ? "-" : "",
                    element.field ? name : std::to_string(element.width)));
  }
  return {};
}

std::string spell(const Format &format, const Dialect &dialect) {
  std::string text;
  for (const Element &element : format)
    text += spell(element, dialect);
  return text;
}

} // namespace tracegen::model
