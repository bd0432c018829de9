#include "Diff/Spelling.h"

#include "Model/Shape.h"
#include "Model/Spell.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace tracegen::diff {

using model::Element;

static model::Format formatIn(const model::Format &format, VersionSet version) {
  model::Format resolved;
  for (const Element &element : format) {
    if (element.kind == Element::Kind::IfVersion) {
      bool has = (element.versions & version) != 0;
      llvm::append_range(
          resolved, formatIn(has ? element.body : element.otherwise, version));
      continue;
    }
    Element &copy = resolved.emplace_back(element);
    copy.body = formatIn(element.body, version);
    copy.otherwise = formatIn(element.otherwise, version);
    llvm::erase_if(copy.pairs, [&](const model::Pair &pair) {
      return (pair.versions & version) == 0;
    });
  }
  return resolved;
}

static std::string spellRule(const model::TextRule &rule) {
  std::vector<std::string> choices;
  for (const std::string &spelling : rule.spellings)
    choices.push_back('"' + spelling + '"');
  if (!rule.closed)
    choices.push_back(model::spellPattern(rule));
  std::string text = llvm::join(choices, " | ");
  if (!rule.vetoes.empty())
    text += ", never " + llvm::join(model::spellVetoes(rule), " | ");
  return text;
}

Spelling spellingIn(const model::Type &type, VersionSet version,
                    const model::Dialect &dialect) {
  model::Format format = formatIn(type.format, version);
  Spelling spelling{model::spell(format, dialect), {}, {}};
  auto add = [&](const model::Field &field, const std::string &text) {
    std::string &all = spelling.fields[field.name];
    all += (all.empty() ? "" : "; ") + text;
  };
  model::walkOwn(format, [&](const Element &element) {
    if (element.kind == Element::Kind::Text &&
        (!element.text.empty() || !element.rule.rest.all() ||
         !element.rule.spellings.empty()))
      add(*element.field, spellRule(element.rule));
    if (element.kind == Element::Kind::List)
      add(*element.field,
          fmt::format("{}, separated by \"{}\"",
                      element.type->nonEmpty ? "one or more" : "any number",
                      element.type->separator));
    for (const model::Pair &pair : element.pairs) {
      add(*pair.field, model::spell(pair, element) +
                           (pair.glued ? ", with no separator" : ""));
      spelling.pairOrder.push_back(pair.field->name);
    }
  });
  return spelling;
}

} // namespace tracegen::diff
