#include "Backend/Cpp.h"

#include "llvm/ADT/StringExtras.h"

namespace tracegen {

std::string viewLiteral(std::string_view text) {
  if (text.find('\0') == std::string_view::npos)
    return stringLiteral(text);
  return fmt::format("{{{}, {}}}", stringLiteral(text), text.size());
}

std::string CppConstants::constant(std::string_view type, std::string_view stem,
                                   std::string_view suffix,
                                   const std::string &value) {
  std::string &name = names[fmt::format("{}{}{}", type, suffix, value)];
  if (name.empty()) {
    name = fmt::format("{}{}", stem, ++counts[std::string(stem)]);
    out.line("constexpr {} {}{} = {};", type, name, suffix, value);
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
  if (conversion.flags != 0)
    name += fmt::format("_flags{}", conversion.flags);
  if (conversion.width != 0)
    name += fmt::format("_width{}", conversion.width);
  if (conversion.precision >= 0)
    name += fmt::format("_precision{}", conversion.precision);
  if (conversion.digits != 0)
    name += fmt::format("_digits{}", conversion.digits);
  if (names.emplace(name, name).second)
    out.line(
        "constexpr Conversion {} = {{'{}', {}, {}, {}, PrintfStyle::{}, {}}};",
        name, conversion.letter, conversion.flags, conversion.width,
        conversion.precision,
        conversion.style == PrintfStyle::Java ? "Java" : "C",
        conversion.digits);
  return name;
}

std::string CppConstants::nameOf(const ByteSet &bytes) {
  const uint64_t *words = bytes.words;
  return constant("ByteSet", "bytes", "",
                  fmt::format("{{{{{:#x}, {:#x}, {:#x}, {:#x}}}}}", words[0],
                              words[1], words[2], words[3]));
}

std::string CppConstants::nameOf(Span<std::string_view> strings) {
  std::vector<std::string> elements;
  for (std::string_view text : strings)
    elements.push_back(viewLiteral(text));
  return array("std::string_view", "strings", elements);
}

std::string CppConstants::nameOf(const TextRule &rule) {
  // In a list, so that constants are numbered alike by every compiler.
  std::vector<std::string> members{
      nameOf(rule.first),
      nameOf(rule.rest),
      fmt::format("{}, {}, {}, {}", rule.anyByte, rule.longest, rule.minLength,
                  rule.maxLength),
      nameOf(rule.follow),
      nameOf(rule.looseFollow),
      fmt::format("{}, {}, {}", rule.canEndLine, rule.followsPadding,
                  rule.precedesPadding),
      viewLiteral(rule.needle),
      nameOf(rule.spellings),
      fmt::format("{}", rule.closed)};
  return constant("TextRule", "rule", "",
                  fmt::format("{{{}}}", llvm::join(members, ", ")));
}

std::string CppConstants::nameOf(Span<PairLink> links) {
  std::vector<std::string> elements;
  for (const PairLink &link : links)
    elements.push_back(fmt::format("{{{}, {}, {:#x}}}", viewLiteral(link.text),
                                   link.key, link.versions));
  return array("PairLink", "links", elements);
}

std::string CppConstants::nameOf(const PairsInfo &pairs) {
  std::vector<std::string> forms;
  for (const PairForm &form : pairs.forms)
    forms.push_back(
        fmt::format("{{{}, {}, {}, {}, {:#x}, {}, {}, {}, {}, {}, {}}}",
                    form.key, form.field, form.offset, form.presentOffset,
                    form.versions, nameOf(form.conversion),
                    viewLiteral(form.path), viewLiteral(form.before),
                    viewLiteral(form.after), form.glued, form.varies));
  std::string formArray = array("PairForm", "forms", forms);

  std::vector<std::string> keys;
  for (const PairKey &key : pairs.keys)
    keys.push_back(
        fmt::format("{{{}, {{&{}[{}], {}}}, {}, {}}}", viewLiteral(key.name),
                    formArray, key.forms.data() - pairs.forms.data(),
                    key.forms.size(), nameOf(key.next), key.precedesGlued));

  std::vector<std::string> sequences;
  for (Span<uint16_t> sequence : pairs.sequences) {
    std::vector<std::string> indexes;
    for (uint16_t index : sequence)
      indexes.push_back(std::to_string(index));
    sequences.push_back(array("uint16_t", "sequence", indexes));
  }

  std::vector<std::string> members{
      array("PairKey", "keys", keys),
      formArray,
      array("Span<uint16_t>", "sequences", sequences),
      nameOf(pairs.first),
      viewLiteral(pairs.separator),
      viewLiteral(pairs.assign),
      viewLiteral(pairs.quote),
      nameOf(pairs.stops),
      std::to_string(pairs.extent)};
  std::string &name = names["PairsInfo" + llvm::join(members, ", ")];
  if (!name.empty())
    return name;
  unsigned number = ++counts["pairs"];
  name = fmt::format("pairs{}", number);
  std::string signature =
      fmt::format("const char *scanPairs{}(const char *p, const char *end,\n"
                  "    VersionSet &versions, void *record)",
                  number);
  out.line("{};\nconstexpr PairsInfo {} = {{{}, scanPairs{}}};", signature,
           name, llvm::join(members, ", "), number);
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
    name = fmt::format("scanEither{}", ++counts["scanEither"]);
    out.line(
        "[[gnu::noinline]] SpeltNumber {}(const char *p, const char *end,\n"
        "    VersionSet versions, VersionSet first, {} &value) {{\n"
        "  return {};\n}}",
        name, first.number->op == Op::Signed ? "int64_t" : "uint64_t", call);
  }
  return name;
}

} // namespace tracegen
