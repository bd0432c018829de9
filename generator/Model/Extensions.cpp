#include "Model/Extensions.h"

#include "llvm/ADT/STLExtras.h"

#include <fmt/core.h>

namespace tracegen::model {
namespace {

using syntax::Def;
using syntax::Value;

bool isGiven(const Value &value) {
  return value.def || !value.items.empty() || !value.string.text.empty();
}

/// Turns `name` into `first|name`.
void prependChoice(syntax::String &name, const syntax::String &first) {
  name.text.insert(0, first.text + '|');
  name.locs.insert(name.locs.begin(), first.locs.begin(), first.locs.end());
}

class Extender {
public:
  Extender(syntax::Defs &defs, Def &dialect, Diagnostics &diagnostics)
      : defs(defs), dialect(dialect), diagnostics(diagnostics) {}

  std::vector<std::string> run() {
    for (const std::unique_ptr<Def> &def : defs.all) {
      if (def->isA("Extension"))
        extend(*def);
      else if (def->isA("Change"))
        change(*def);
      seen[def.get()] = def.get();
    }
    std::ranges::move(made, std::back_inserter(defs.all));
    return std::move(bases);
  }

private:
  void extend(const Def &extension) {
    if (!seen.contains(&dialect))
      return diagnostics.error(extension.loc, "an Extension comes after the "
                                              "dialect that it extends");
    bases.push_back(dialect["name"].string.text);
    if (llvm::is_contained(bases, extension["name"].string.text))
      diagnostics.error(extension["name"].loc,
                        "an Extension needs a name of its own");
    addVersions(extension);
    dialect.fields["name"] = extension["name"];
    if (isGiven(extension["summary"]))
      dialect.fields["summary"] = extension["summary"];
  }

  void addVersions(const Def &extension) {
    since = before = {};
    const std::vector<Value> &added = extension["versions"].items;
    if (added.empty())
      return;
    std::vector<Value> &versions = dialect.fields["versions"].items;
    if (versions.empty())
      versions.push_back(dialect["name"]);
    auto place = versions.end();
    if (const Value &after = extension["after"]; isGiven(after)) {
      std::vector<std::string> known;
      known.reserve(versions.size());
      for (const Value &version : versions)
        known.push_back(version.string.text);
      if (auto found = llvm::find(known, after.string.text);
          found != known.end())
        place = versions.begin() + (found - known.begin()) + 1;
      else
        diagnostics.unknownName(after.loc, "version", after.string.text, known);
    }
    since = added.front();
    if (place != versions.end())
      before = *place;
    versions.insert(place, added.begin(), added.end());
  }

  void change(Def &change) {
    if (!isGiven(change["since"]) && !isGiven(change["before"])) {
      if (!isGiven(since)) {
        diagnostics.error(change.loc, "a Change needs a version");
        return diagnostics.note({}, "give it a 'since', or give the Extension "
                                    "'versions'");
      }
      change.fields["since"] = since;
      change.fields["before"] = before;
    }
    Def &target = *seen.at(change["target"].def);
    if (!verifyTarget(change, target))
      return;
    llvm::append_range(target.fields["varies"].items, change["varies"].items);
    for (const char *name : changeableNames)
      if (isGiven(change[name]))
        prependChoice(target.fields[name].string, change[name].string);
    for (const char *name : changeableMeasures)
      if (isGiven(change[name]))
        prependMeasure(target, name, change[name]);
  }

  bool verifyTarget(const Def &change, const Def &target) {
    unsigned errors = diagnostics.errorCount();
    auto require = [&](bool holds, const char *field, const char *kinds) {
      if (!holds && isGiven(change[field]))
        diagnostics.error(
            change[field].loc,
            fmt::format("this is for a Change of {}, and '{}' is none", kinds,
                        target.name));
    };
    bool hasFormat =
        target.isA("Line") || target.isA("Fragment") || target.isA("Pairs");
    for (const char *field : {"format", "varies"})
      require(hasFormat, field, "a Line, a Fragment or a Pairs");
    auto requireRecord = [&](const char *field) {
      require(target.isA("Record"), field, "a Line or a Block");
    };
    requireRecord("examples");
    llvm::for_each(changeableNames, requireRecord);
    llvm::for_each(changeableMeasures, requireRecord);
    return diagnostics.errorCount() == errors;
  }

  void prependMeasure(Def &target, const std::string &name, Value first) {
    Value &measure = target.fields[name];
    if (!measure.isSet() && name == "timestamp" &&
        target["prefixed"].integer != 0)
      measure = dialect[name];
    Def &firstOf = *made.emplace_back(std::make_unique<Def>(
        Def{.loc = first.loc, .classes = {"Measure", "FirstOf"}}));
    std::vector<Value> &choices = firstOf.fields["measures"].items;
    for (const Value *each : {&first, &measure})
      if (each->def && each->def->isA("FirstOf"))
        llvm::append_range(choices, (*each->def)["measures"].items);
      else if (each->def)
        choices.push_back(*each);
    first.def = &firstOf;
    measure = std::move(first);
  }

  syntax::Defs &defs;
  Def &dialect;
  Diagnostics &diagnostics;
  std::map<const Def *, Def *> seen;
  std::vector<std::unique_ptr<Def>> made;
  std::vector<std::string> bases;
  /// They bound the versions that the latest Extension added.
  Value since;
  Value before;
};

} // namespace

std::vector<std::string> applyExtensions(syntax::Defs &defs, Def &dialect,
                                         Diagnostics &diagnostics) {
  return Extender(defs, dialect, diagnostics).run();
}

} // namespace tracegen::model
