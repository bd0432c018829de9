// Builds lines from their formats and options.

#include "Model/Changes.h"
#include "Model/FormatBuilder.h"
#include "Model/Landmarks.h"
#include "Model/Leftovers.h"
#include "Model/Paths.h"
#include "Model/Shape.h"

namespace tracegen::model {

/// `load {name}` is not the end of `unload x`, but a long text is unmistakable.
static bool opensUnmistakably(const Format &format) {
  constexpr size_t unmistakable = 16;
  if (format.empty())
    return false;
  const Element &first = format.front();
  if (first.isChange)
    return opensUnmistakably(first.body) && opensUnmistakably(first.otherwise);
  return first.kind == Element::Kind::Literal &&
         first.text.size() >= unmistakable;
}

static void readOptions(const syntax::Def &def, const Type &type,
                        Record &record, Context &context) {
  record.mayStandAlone = def["mayStandAlone"].integer != 0;
  record.followsDirectly = def["followsDirectly"].integer != 0;
  record.inBlockOnly |= record.followsDirectly;
  record.loose = def["loose"].integer != 0;
  record.startsWith = stringsOf(def["startsWith"]);
  for (const syntax::Value &item : def["startsWith"].items)
    if (item.string.text.empty())
      context.error(item.loc, "a start cannot be empty");
  record.midWord = !record.startsWith.empty() || def["midLine"].integer != 0 ||
                   opensUnmistakably(type.format);
  if (record.startsWith.empty())
    record.startsWith = landmarksOf(type.format);
  record.midLine = def["midLine"].isSet() ? def["midLine"].integer != 0
                                          : !record.startsWith.empty();
  // Only a block can say how such a line is spelt.
  walk(type.format, [&](const Element &element) {
    record.inBlockOnly |= element.kind == Element::Kind::IfFlag;
  });
}

Type *buildLineType(const syntax::Def &line, const syntax::Def *prefix,
                    Record &record, Context &context) {
  auto format = parseChangedFormat(line, context);
  if (!format)
    return nullptr;
  if (!context.diagnostics.isAllowed(Warning::PrintfLeftover, line.loc)) {
    warnOfLeftovers(*format, context.dialect.style, context.diagnostics);
    warnOfFinalBreak(line["format"].string, context.diagnostics);
  }
  auto type = typeFor(line);
  type->versions = context.versionsOf(line);
  FormatBuilder builder(std::move(type), context);
  if (prefix) {
    auto part = context.parts.find(prefix);
    if (part == context.parts.end()) {
      context.error(line.loc, "'{}' is defined before the dialect's prefix",
                    line.name);
      return nullptr;
    }
    if (part->second.broken)
      return nullptr;
    builder.addSplice(part->second, line.loc);
    record.prefix = part->second.type;
  }
  builder.addFormat(*format);
  builder.addVaries(line["varies"]);
  Type *built = builder.finish();
  if (!built)
    return nullptr;
  verifyVaries(line["varies"], *built, context);
  readOptions(line, *built, record, context);
  return built;
}

} // namespace tracegen::model
