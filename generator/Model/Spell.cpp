#include "Model/Spell.h"

#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace tracegen::model {

std::string spellFlags(const Conversion &conversion) {
  std::string text;
  for (size_t bit = 0; bit < Conversion::flagLetters.size(); ++bit)
    if ((conversion.flags >> bit & 1) != 0)
      text += Conversion::flagLetters[bit];
  return text;
}

std::string spell(const Conversion &conversion, syntax::Argument argument) {
  std::string text = "%" + spellFlags(conversion);
  if (conversion.width != 0)
    text += std::to_string(conversion.width);
  if (conversion.precision >= 0)
    text += fmt::format(".{}", conversion.precision);
  if (argument == syntax::Argument::Counted)
    text += ".*";
  if (int bits = narrowBits(argument))
    text += bits == 8 ? "hh" : bits == 16 ? "h" : "w32";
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

/// Spells the words after a `%s`.
static std::string spellWords(const TextRule &rule) {
  const syntax::Nesting &nesting = rule.nesting;
  std::string text = rule.longest ? " longest" : "";
  if (nesting.closer != 0)
    return nesting.escape == syntax::usualEscape
               ? " escaped"
               : fmt::format(" escaped {}", nesting.escape);
  if (nesting.empty())
    return text;
  std::string list = nesting.brackets + nesting.quotes;
  return text + " balanced" + (list == syntax::usualBrackets ? "" : " " + list);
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
    return hole(spell(element.conversion, element.argument));
  case Element::Kind::Text:
    if (!element.text.empty())
      return hole(element.text);
    if (!element.rule.rest.all())
      return hole(spellPattern(element.rule));
    return hole(spell(element.conversion, element.argument) +
                spellWords(element.rule));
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
  case Element::Kind::IfVersion: {
    unsigned first = oldestVersion(element.versions);
    unsigned next = newestVersion(element.versions) + 1;
    if (next == dialect.versions.size())
      return group("since", dialect.versions[first]);
    std::string text = group("before", dialect.versions[next]);
    if (first == 0)
      return text;
    return fmt::format("{{since {}}}{}{{else}}{}{{end}}",
                       dialect.versions[first], text,
                       spell(element.otherwise, dialect));
  }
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

std::string spell(const Pair &pair, const Element &list) {
  auto escaped = [](std::string_view text) {
    std::string spelt;
    for (char byte : text)
      spelt.append(byte == '%' ? 2 : 1, byte);
    return spelt;
  };
  return list.quote + pair.key + list.quote + list.assign +
         escaped(pair.before) + spell(pair.conversion, pair.argument) +
         escaped(pair.after);
}

std::string spellMembers(const Record &block) {
  std::vector<std::string> members;
  for (const Member &member : block.members) {
    std::vector<std::string> names;
    for (const Record *choice : member.choices)
      names.push_back(choice->name());
    std::string text = llvm::join(names, ", ");
    if (names.size() > 1)
      text = fmt::format("(any {})", text);
    if (member.repeated)
      text = fmt::format("({} {})", member.required ? "some" : "many", text);
    else if (!member.required)
      text = fmt::format("(opt {})", text);
    members.push_back(text + ":$" + member.field->name);
  }
  return fmt::format("(seq {})", llvm::join(members, ", "));
}

std::string spellClass(std::bitset<256> bytes) {
  auto spellByte = [](size_t index) -> std::string {
    auto byte = static_cast<char>(index);
    if (!llvm::isPrint(byte))
      return byte == '\t' ? "\\t" : fmt::format("\\x{:02x}", index);
    if (std::string_view("\\]^-").find(byte) != std::string_view::npos)
      return {'\\', byte};
    return {byte};
  };
  bool negated = bytes.count() > bytes.size() / 2;
  if (negated)
    bytes.flip();
  // No string holds a line break, so saying so is noise.
  bytes.reset('\n');
  std::string text = !negated ? "[" : bytes.any() ? "[^" : "[^\\n";
  for (size_t first = 0; first < bytes.size(); ++first) {
    if (!bytes[first])
      continue;
    size_t last = first;
    while (last + 1 < bytes.size() && bytes[last + 1])
      ++last;
    text += spellByte(first);
    if (last > first + 1) {
      text += "-" + spellByte(last);
      first = last;
    }
  }
  return text + "]";
}

std::string spellPattern(const TextRule &rule) {
  bool unbounded = rule.maxLength == UINT32_MAX;
  uint32_t least = rule.minLength;
  uint32_t most = rule.maxLength;
  std::string text;
  if (rule.first != rule.rest && least != 0) {
    text = spellClass(rule.first);
    --least;
    --most;
  }
  text += spellClass(rule.rest);
  if (unbounded)
    return text + (least == 0   ? "*"
                   : least == 1 ? "+"
                                : fmt::format("{{{},}}", least));
  if (most == 1)
    return least == 0 ? text + "?" : text;
  return text + (least == most ? fmt::format("{{{}}}", least)
                               : fmt::format("{{{},{}}}", least, most));
}

std::vector<std::string> spellVetoes(const TextRule &rule) {
  std::vector<std::string> texts;
  for (const auto &[run, suffix] : rule.vetoes)
    texts.push_back(run.maxLength == 0
                        ? suffix
                        : spellPattern({run.first, run.rest, run.minLength,
                                        run.maxLength}) +
                              suffix);
  return texts;
}

std::string spellVersions(VersionSet versions, const Dialect &dialect) {
  versions &= dialect.allVersions();
  if (versions == 0 || versions == dialect.allVersions())
    return versions == 0 ? "none" : "all";
  const std::vector<std::string> &names = dialect.versions;
  std::vector<std::string> runs;
  for (unsigned first = 0; first < names.size(); ++first) {
    unsigned count = std::countr_one(versions >> first);
    if (count == 0)
      continue;
    unsigned last = first + count - 1;
    runs.push_back(count == 1 ? names[first]
                   : last + 1 == names.size()
                       ? "since " + names[first]
                       : names[first] + " to " + names[last]);
    first = last;
  }
  return llvm::join(runs, ", ");
}

std::string spellType(const Type &type,
                      llvm::function_ref<std::string(const Type &)> nameOf) {
  switch (type.kind) {
  case ValueKind::Bool:
    return "bool";
  case ValueKind::Signed:
    return "integer";
  case ValueKind::Unsigned:
    return "unsigned";
  case ValueKind::Hex:
    return "hex";
  case ValueKind::Float:
    return "float";
  case ValueKind::String:
    return "string";
  case ValueKind::Extras:
    return "undeclared pairs";
  case ValueKind::List:
    return "list of " + spellType(*type.element, nameOf);
  case ValueKind::Struct:
  case ValueKind::OneOf:
    break;
  }
  if (!type.name.empty())
    return nameOf ? nameOf(type) : type.name;
  std::vector<std::string> names;
  for (const Type *alternative : type.alternatives)
    names.push_back(spellType(*alternative, nameOf));
  return llvm::join(names, " or ");
}

} // namespace tracegen::model
