#include "Backend/CppConstants.h"

#include "Lower/Lookahead.h"
#include "Model/Identifiers.h"
#include "Model/Spell.h"

#include "llvm/ADT/StringExtras.h"

namespace tracegen {

std::string viewLiteral(std::string_view text) {
  if (text.find('\0') == std::string_view::npos)
    return stringLiteral(text);
  return fmt::format("{{{}, {}}}", stringLiteral(text), text.size());
}

Initializer &Initializer::set(std::string_view member,
                              const std::string &value) {
  if (value != "{}" && value != "\"\"")
    members.push_back(fmt::format(".{} = {}", member, value));
  return *this;
}

Initializer &Initializer::flag(std::string_view member, bool value,
                               bool usual) {
  return value == usual ? *this : set(member, value ? "true" : "false");
}

Initializer &Initializer::number(std::string_view member, int64_t value,
                                 int64_t usual) {
  return value == usual ? *this : set(member, std::to_string(value));
}

Initializer &Initializer::mask(std::string_view member, uint64_t value,
                               uint64_t usual) {
  return value == usual ? *this : set(member, fmt::format("{:#x}", value));
}

std::string Initializer::str(const char *separator) const {
  return fmt::format("{{{}}}", llvm::join(members, separator));
}

std::string CppConstants::constant(std::string_view type, std::string_view stem,
                                   std::string_view suffix,
                                   const std::string &value,
                                   std::string_view remark) {
  std::string &name = names[fmt::format("{}{}{}", type, suffix, value)];
  if (name.empty()) {
    name = identifiers.claim(std::string(stem));
    out.line("constexpr {} {}{} = {};{}{}", type, name, suffix, value,
             remark.empty() ? "" : " // ", remark);
  }
  return name;
}

std::string CppConstants::array(std::string_view type, std::string_view stem,
                                const std::vector<std::string> &elements) {
  if (elements.empty())
    return "{}";
  bool oneLine = elements.size() == 1 || elements.front().front() != '{';
  return constant(type, stem, "[]",
                  oneLine ? fmt::format("{{{}}}", llvm::join(elements, ", "))
                          : fmt::format("{{\n    {},\n}}",
                                        llvm::join(elements, ",\n    ")));
}

std::string CppConstants::nameOf(const Conversion &conversion) {
  std::string name = fmt::format(
      "percent_{}",
      conversion.letter == 'X' ? "upperX" : std::string(1, conversion.letter));
  std::vector<std::string> flags;
  for (llvm::StringRef flag : flagNames(conversion)) {
    name.append("_").append(flag.lower());
    flags.push_back("Conversion::" + flag.str());
  }
  if (conversion.width != 0)
    name += fmt::format("_width{}", conversion.width);
  if (conversion.precision >= 0)
    name += fmt::format("_precision{}", conversion.precision);
  if (conversion.digits != 0)
    name += fmt::format("_digits{}", conversion.digits);
  if (names.emplace(name, name).second)
    out.line("constexpr Conversion {} = {};", name,
             Initializer()
                 .set("letter", fmt::format("'{}'", conversion.letter))
                 .set("flags", flags.empty() ? "{}" : llvm::join(flags, " | "))
                 .number("width", conversion.width)
                 .number("precision", conversion.precision, /*usual=*/-1)
                 .set("style", conversion.style == PrintfStyle::Java
                                   ? "PrintfStyle::Java"
                                   : "{}")
                 .number("digits", conversion.digits)
                 .str());
  return name;
}

std::string CppConstants::nameOf(const ByteSet &bytes, std::string_view stem) {
  const uint64_t *words = bytes.words;
  return constant("ByteSet", stem, "",
                  fmt::format("{{{{{:#x}, {:#x}, {:#x}, {:#x}}}}}", words[0],
                              words[1], words[2], words[3]),
                  model::spellClass(bytesOf(bytes)));
}

std::string CppConstants::nameOf(Span<std::string_view> strings,
                                 std::string_view stem) {
  std::vector<std::string> elements;
  for (std::string_view text : strings)
    elements.push_back(viewLiteral(text));
  return array("std::string_view", stem, elements);
}

std::string CppConstants::ruleOf(const Step &string) {
  const TextRule &rule = *string.rule;
  std::string field = fieldNameAt({&string, 1}, 0);
  auto unlessEmpty = [&](const ByteSet &bytes, const char *stem = "bytes_of_") {
    return bytes.empty() ? "{}" : nameOf(bytes, stem + field);
  };
  std::vector<std::string> rivals;
  for (const Rival &rival : rule.rivals)
    rivals.push_back(Initializer()
                         .set("text", viewLiteral(rival.text))
                         .flag("precedesDecimal", rival.precedesDecimal)
                         .str());
  std::vector<std::string> vetoes;
  for (const Veto &veto : rule.vetoes)
    vetoes.push_back(Initializer()
                         .set("first", unlessEmpty(veto.first))
                         .set("rest", unlessEmpty(veto.rest))
                         .number("minLength", veto.minLength)
                         .number("maxLength", veto.maxLength)
                         .set("suffix", viewLiteral(veto.suffix))
                         .str());
  auto byte = [](char value) {
    return value == 0 ? "{}"
                      : fmt::format("'\\x{:02x}'", static_cast<uint8_t>(value));
  };
  std::string nesting = Initializer()
                            .set("brackets", viewLiteral(rule.nesting.brackets))
                            .set("quotes", viewLiteral(rule.nesting.quotes))
                            .set("escape", byte(rule.nesting.escape))
                            .set("closer", byte(rule.nesting.closer))
                            .str();
  return constant(
      "TextRule", "rule_of_" + field, "",
      Initializer()
          .set("first", unlessEmpty(rule.first))
          .set("rest", unlessEmpty(rule.rest))
          .flag("anyByte", rule.anyByte)
          .flag("longest", rule.longest)
          .number("minLength", rule.minLength)
          .number("maxLength", rule.maxLength, /*usual=*/UINT32_MAX)
          .number("maxUnits", rule.maxUnits, /*usual=*/UINT32_MAX)
          .flag("takesTrailingBlanks", rule.takesTrailingBlanks)
          .flag("memoize", rule.memoize)
          .set("follow", unlessEmpty(rule.follow, "bytes_after_"))
          .set("looseFollow", unlessEmpty(rule.looseFollow, "bytes_after_"))
          .flag("canEndLine", rule.canEndLine)
          .flag("followsPadding", rule.followsPadding)
          .flag("precedesPadding", rule.precedesPadding)
          .set("needle", viewLiteral(rule.needle))
          .set("rivals", array("Rival", "rivals_of_" + field, rivals))
          .set("spellings", nameOf(rule.spellings, "words_of_" + field))
          .flag("closed", rule.closed)
          .set("nesting", nesting)
          .set("vetoes", array("Veto", "vetoes_of_" + field, vetoes))
          .str());
}

std::string CppConstants::nameOf(Span<PairLink> links) {
  std::vector<std::string> elements;
  for (const PairLink &link : links)
    elements.push_back(Initializer()
                           .set("text", viewLiteral(link.text))
                           .number("key", link.key)
                           .mask("versions", link.versions)
                           .str());
  return array("PairLink", "links", elements);
}

std::string CppConstants::nameOf(Span<PairForm> forms) {
  std::vector<std::string> elements;
  for (const PairForm &form : forms)
    elements.push_back(Initializer()
                           .number("key", form.key)
                           .number("field", form.field)
                           .number("offset", form.offset)
                           .number("presentOffset", form.presentOffset)
                           .mask("versions", form.versions)
                           .set("conversion", nameOf(form.conversion))
                           .set("path", viewLiteral(form.path))
                           .set("before", viewLiteral(form.before))
                           .set("after", viewLiteral(form.after))
                           .flag("glued", form.glued)
                           .flag("varies", form.varies)
                           .str());
  return array("PairForm", "forms", elements);
}

std::string CppConstants::nameOf(const PairsInfo &pairs) {
  std::string forms = nameOf(pairs.forms);
  std::vector<std::string> keys;
  for (const PairKey &key : pairs.keys)
    keys.push_back(
        Initializer()
            .set("name", viewLiteral(key.name))
            .set("forms", fmt::format("{{&{}[{}], {}}}", forms,
                                      key.forms.data() - pairs.forms.data(),
                                      key.forms.size()))
            .set("next", nameOf(key.next))
            .flag("precedesGlued", key.precedesGlued)
            .str());

  std::vector<std::string> sequences;
  for (Span<uint16_t> sequence : pairs.sequences) {
    std::vector<std::string> indexes;
    for (uint16_t index : sequence)
      indexes.push_back(std::to_string(index));
    sequences.push_back(array("uint16_t", "sequence", indexes));
  }

  Initializer value;
  value.set("keys", array("PairKey", "keys", keys))
      .set("forms", forms)
      .set("sequences", array("Span<uint16_t>", "sequences", sequences))
      .set("first", nameOf(pairs.first))
      .set("separator", viewLiteral(pairs.separator))
      .set("assign", viewLiteral(pairs.assign))
      .set("quote", viewLiteral(pairs.quote))
      .set("stops", nameOf(pairs.stops, "bytes_after_pair"))
      .flag("textHasBlanks", pairs.textHasBlanks)
      .number("extent", pairs.extent);
  std::string &name = names["PairsInfo" + value.str()];
  if (!name.empty())
    return name;
  unsigned number = ++pairLists;
  name = fmt::format("pairs{}", number);
  std::string signature =
      fmt::format("const char *scanPairs{}(const char *p, const char *end,\n"
                  "    VersionSet &versions, void *record)",
                  number);
  value.set("scanner", fmt::format("scanPairs{}", number));
  out.line("{};\nconstexpr PairsInfo {} = {};", signature, name, value.str());
  emitCppPairScanner(pairs, name, signature, *this, out);
  return name;
}

std::string CppConstants::scannerOf(NumberSpelling first,
                                    NumberSpelling second) {
  std::string conversions = nameOf(first.number->conversion);
  conversions.append(", ").append(nameOf(second.number->conversion));
  std::string call = fmt::format(
      "scanEither<{}>(\n      p, end, versions, first, {}, {}, value)",
      conversions, stringLiteral(first.literal), stringLiteral(second.literal));
  std::string &name = names[call];
  if (name.empty()) {
    name =
        identifiers.claim("scan_either_" + fieldNameAt({first.number, 1}, 0));
    out.line(
        "[[gnu::noinline]] SpeltNumber {}(const char *p, const char *end,\n"
        "    VersionSet versions, VersionSet first, {} &value) {{\n"
        "  return {};\n}}",
        name, model::cppScalarType(first.number->conversion.kind()), call);
  }
  return name;
}

} // namespace tracegen
