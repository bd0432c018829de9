#include "Model/Changes.h"

#include "Model/Extensions.h"
#include "Model/Paths.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen::model {

using syntax::Def;

std::optional<syntax::Format> parseChangedFormat(const Def &def,
                                                 Context &context) {
  bool isPairs = def.isA("Pairs");
  auto *parse = isPairs ? syntax::parsePairs : syntax::parseFormat;
  std::optional<syntax::Format> format =
      parse(def[isPairs ? "pairs" : "format"].string, context.diagnostics);
  for (const Def *change : context.changes[&def]) {
    const syntax::String &text = (*change)["format"].string;
    if (!format || text.text.empty())
      continue;
    std::optional<syntax::Format> changed = parse(text, context.diagnostics);
    if (!changed)
      return std::nullopt;
    syntax::FormatNode fork{.kind = syntax::FormatNode::Kind::Changed,
                            .loc = text.locAt(0),
                            .versions = context.versionsOf(*change),
                            .body = std::move(*changed),
                            .otherwise = std::exchange(*format, {})};
    format->push_back(std::move(fork));
  }
  return format;
}

std::vector<Example> examplesOf(const Def &def, Context &context) {
  std::vector<Example> examples;
  auto add = [&](const Def &owner, VersionSet versions) {
    for (const syntax::Value &item : owner["examples"].items)
      if (item.isSet())
        examples.push_back({item.string.text, item.string.locs, versions});
  };
  add(def, everyVersion);
  for (const Def *change : context.changes[&def])
    add(*change, context.versionsOf(*change));
  return examples;
}

namespace {

using Paths = std::vector<std::string_view>;

Paths pathsIn(Span<Measure> measures) {
  Paths paths;
  for (const Measure &measure : measures)
    if (measure.kind == Measure::Kind::UnitField)
      paths.push_back(measure.paths[0]);
    else
      llvm::append_range(paths, measure.paths);
  return paths;
}

Paths pathsIn(NameChoices choices) {
  Paths paths;
  for (llvm::StringRef rest : choices) {
    if (!rest.contains('{'))
      paths.emplace_back(rest);
    while (rest.contains('{')) {
      rest = rest.split('{').second;
      paths.emplace_back(rest.split('}').first);
    }
  }
  return paths;
}

/// Lists the fields that give a measure its value.
void collectValues(const Def &measure,
                   std::vector<const syntax::Value *> &paths) {
  if (measure["path"].isSet())
    paths.push_back(&measure["path"]);
  for (const syntax::Value &path : measure["fields"].items)
    paths.push_back(&path);
  for (const syntax::Value &inner : measure["measures"].items)
    collectValues(*inner.def, paths);
}

class ChangeVerifier {
public:
  ChangeVerifier(const Def &change, const Type &target, Context &context)
      : change(change), target(target), context(context),
        versions(context.versionsOf(change)),
        previous(onlyVersion(oldestVersion(versions)) >> 1) {}

  void verify() {
    if ((target.versions & versions) == 0) {
      context.error(change.loc, "'{}' does not exist in version {}",
                    target.name, context.oldestName(versions));
      return context.diagnostics.note({}, "an Extension's 'after' says which "
                                          "version its own ones follow");
    }
    for (const char *name : changeableMeasures)
      if (const Def *measure = change[name].def)
        verifyMeasure(*measure);
    for (const Record &record : context.dialect.records)
      verifyMeaning(record);
  }

private:
  /// It is tried first in every version, so the others must lack its fields.
  void verifyMeasure(const Def &measure) {
    std::vector<const syntax::Value *> paths;
    collectValues(measure, paths);
    for (const syntax::Value *path : paths)
      if ((versionsAt(target, path->string.text) & ~versions) != 0)
        context.error(path->loc,
                      "other versions have '{}' too, and would be measured "
                      "anew; give the changed field another name",
                      path->string.text);
  }

  void verifyMeaning(const Record &record) {
    const Meaning &meaning = record.meaning;
    const std::pair<const char *, Paths> lets[] = {
        {"subject", pathsIn(meaning.subject)},
        {"reason", pathsIn(meaning.reason)},
        {"timestamp", pathsIn(meaning.timestamp)},
        {"duration", pathsIn(meaning.duration)},
        {"sizeBefore", pathsIn(meaning.sizeBefore)},
        {"sizeAfter", pathsIn(meaning.sizeAfter)},
        {"capacity", pathsIn(meaning.capacity)},
        {"stopsAndRuns", pathsIn(meaning.stopsAndRuns)},
        {"joinBy", pathsIn(meaning.joinBy)}};
    const Type &type = *record.type;
    for (const auto &[name, paths] : lets) {
      auto isKept = [&](std::string_view path) {
        return (versionsAt(type, path) & versions) != 0;
      };
      auto lost = llvm::find_if(paths, [&](std::string_view path) {
        return (versionsAt(type, path) & previous) != 0 && isDropped(path);
      });
      if ((type.versions & versions) == 0 || lost == paths.end() ||
          llvm::any_of(paths, isKept) ||
          context.diagnostics.isAllowed(Warning::LostMeaning, change.loc))
        continue;
      context.diagnostics.warn(
          Warning::LostMeaning, change.loc,
          fmt::format("'{}' loses its {}, as this format has no '{}'",
                      record.name(), name, *lost));
      context.diagnostics.note(
          {}, fmt::format("name the field as before, or give a Change of '{}' "
                          "its own meaning",
                          record.name()));
    }
  }

  /// Whether the path goes through a field that the changed format lacks.
  bool isDropped(std::string_view path) const {
    std::string dotted = fmt::format(".{}.", path);
    return llvm::any_of(target.fields, [&](const Field &field) {
      return (field.versions & versions) == 0 &&
             dotted.find("." + field.name + ".") != std::string::npos;
    });
  }

  const Def &change;
  const Type &target;
  Context &context;
  VersionSet versions;
  /// The version before them, if any.
  VersionSet previous;
};

} // namespace

void verifyChanges(Context &context) {
  for (const std::unique_ptr<Def> &def : context.defs.all) {
    if (!def->isA("Change"))
      continue;
    const Def *target = (*def)["target"].def;
    const Type *type = target->isA("Record") ? context.records.at(target)->type
                       : target->isA("Part") ? context.parts.at(target).type
                                             : nullptr;
    if (type)
      ChangeVerifier(*def, *type, context).verify();
  }
}

} // namespace tracegen::model
