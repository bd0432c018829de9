// Note [Old code]
// Old code reads and sets members by name, and its emitters are generated for
// the version that they had before. So an addition cannot break it, except an
// alternative, which a visitor has no case for.

#include "Diff/Changes.h"

#include "Diff/Meanings.h"
#include "Diff/Spelling.h"
#include "Diff/Versions.h"
#include "Model/Identifiers.h"
#include "Model/Landmarks.h"
#include "Model/Shape.h"
#include "Model/Spell.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>
#include <map>
#include <set>

namespace tracegen::diff {
namespace {

using model::Element;
using model::Field;
using model::Type;
using Kind = VersionPair::Kind;
using Strings = std::vector<std::string>;

bool isBlock(const Type &type) { return type.record && type.record->isBlock(); }

std::string spellRecord(const model::Record &record,
                        const model::Dialect &dialect) {
  return record.isBlock() ? model::spellMembers(record)
                          : model::spell(record.type->format, dialect);
}

std::string describe(const Field &field) {
  return (field.optional ? "optional " : "") + model::spellType(*field.type);
}

/// Returns what tells the type from others in C++. An unnamed OneOf is compared
/// by its alternatives instead.
std::string apiType(const Type &type) {
  if (type.kind == ValueKind::List)
    return "list of " + apiType(*type.element);
  if (type.kind == ValueKind::OneOf)
    return "one of " + type.name;
  return model::spellType(type.kind == ValueKind::Hex
                              ? *model::scalarType(ValueKind::Unsigned)
                              : type);
}

/// Whether the names that both lists have come in another order.
bool isReordered(Strings one, Strings other) {
  auto keepShared = [](Strings &names, const Strings &others) {
    std::set<std::string> known(others.begin(), others.end());
    llvm::erase_if(names, [&](const auto &name) { return !known.erase(name); });
  };
  keepShared(one, other);
  keepShared(other, one);
  return one != other;
}

Strings fieldNames(const Type &type) {
  Strings names;
  for (const Field &field : type.fields)
    names.push_back(field.name);
  return names;
}

/// An emitter has a member for each flag that its line tests.
std::set<std::string> testedFlags(const Type &type,
                                  const model::Dialect &dialect) {
  std::set<std::string> names;
  model::walkOwn(type.format, [&](const Element &element) {
    if (element.kind == Element::Kind::IfFlag)
      names.insert(llvm::StringRef(dialect.flags[element.flag].path)
                       .split('.')
                       .second.str());
  });
  return names;
}

/// Compares a record, and the parts that it uses, with its counterpart.
class RecordComparer {
public:
  RecordComparer(const model::Dialect &before, const model::Dialect &after,
                 const VersionMap &versions, RecordChanges &record)
      : before(before), after(after), versions(versions), record(record) {}

  void compare() {
    if (!record.before)
      return add({"added" + addedIn(record.after->type->versions)});
    const Type &old = *record.before->type;
    if (!record.after)
      return add({.summary = "removed", .breakage = apiName(old) + " is gone"});
    const Type &type = *record.after->type;
    if (old.name != type.name)
      add({.summary = fmt::format("renamed from '{}'", old.name),
           .breakage = apiName(old) + " is gone"});
    compareVersions("", apiName(old), old.versions, type.versions, everyVersion,
                    /*isEmitted=*/!record.before->isBlock());
    compareMatching(*record.before, *record.after);
    compareStructs(old, type);
    llvm::append_range(record.changes, compareMeanings(record.before->meaning,
                                                       record.after->meaning));
  }

private:
  void add(Change change) { record.changes.push_back(std::move(change)); }

  std::string apiName(const Type &old) const {
    return model::cppNamespace(before) + "::" + model::cppName(old.name);
  }

  std::string addedIn(VersionSet has) const {
    return has == after.allVersions()
               ? ""
               : versions.describe(Kind::Shared, has & after.allVersions());
  }

  /// Returns how the fields and spellings of `type` are told from the record's.
  std::string owner(const Type &type) const {
    return type.record ? "" : fmt::format("in {}, ", type.name);
  }

  /// Looks only `within` these of the new grammar's versions. `subject` is
  /// empty, or ends with a blank.
  void compareVersions(const std::string &subject, const std::string &api,
                       VersionSet had, VersionSet has, VersionSet within,
                       bool isEmitted) {
    if (VersionSet gained = versions.gained(had, has) & within)
      add({subject + "added" + versions.describe(Kind::Shared, gained)});
    if (VersionSet lost = versions.lost(had, has) & within) {
      std::string where = versions.describe(Kind::Shared, lost);
      add({.summary = subject + "removed" + where,
           .breakage = isEmitted ? "emitters lack " + api + where : ""});
    }
    VersionSet dropped = 0;
    for (const VersionPair &pair : versions.pairs())
      if (pair.kind == Kind::Added && (had & pair.before) != 0)
        dropped |= pair.after & ~has & within;
    if (dropped == 0)
      return;
    Change change{subject + "left out" +
                  versions.describe(Kind::Added, dropped)};
    if (auto last = versions.lastToHave(had, has); last && isEmitted)
      change.caveat =
          fmt::format("emitters have {} only with -for-version={}", api, *last);
    add(std::move(change));
  }

  void compareMatching(const model::Record &old, const model::Record &line) {
    auto option = [&](std::string_view name, bool was, bool is) {
      if (was != is)
        add({fmt::format("'{}' is now {}", name, is)});
      record.matchesOtherwise |= was != is;
    };
    option("inBlockOnly", old.inBlockOnly, line.inBlockOnly);
    option("mayStandAlone", old.mayStandAlone, line.mayStandAlone);
    option("followsDirectly", old.followsDirectly, line.followsDirectly);
    option("loose", old.loose, line.loose);
    option("midLine", old.midLine, line.midLine);
    if (old.midLine && line.midLine && old.startsWith != line.startsWith &&
        model::landmarksOf(line.type->format) != line.startsWith) {
      add({"'startsWith' changed"});
      record.matchesOtherwise = true;
    }
  }

  void compareStructs(const Type &old, const Type &type) {
    if (!compared.emplace(&old, &type).second)
      return;
    for (const Field &field : old.fields)
      if (!type.findField(field.name))
        addRemoval(old, type, field);
    for (const Field &field : type.fields) {
      if (const Field *oldField = old.findField(field.name))
        compareFields(old, *oldField, type, field);
      else if (isBlock(type))
        add({fmt::format("member '{}' added{}", field.name,
                         addedIn(field.versions))});
      else
        add({fmt::format("{}field '{}' added{}: {}", owner(type), field.name,
                         addedIn(field.versions), describe(field))});
    }
    if (isReordered(fieldNames(old), fieldNames(type)))
      add({.summary = owner(type) + "fields reordered",
           .caveat = fmt::format("initialisers of {} must take the new order",
                                 apiName(old))});
    std::set<std::string> flags = testedFlags(type, after);
    for (const std::string &flag : testedFlags(old, before))
      if (!flags.contains(flag))
        add({.summary = fmt::format("{}flag '{}' is no longer tested",
                                    owner(type), flag),
             .breakage = fmt::format("emitters lack {}::{}", apiName(old),
                                     model::cppName(flag))});
    compareSpellings(old, type);
  }

  void addRemoval(const Type &old, const Type &type, const Field &field) {
    std::string member = model::cppName(field.name);
    bool isKept = llvm::any_of(type.fields, [&](const Field &other) {
      return model::cppName(other.name) == member &&
             describe(other) == describe(field);
    });
    add({.summary = fmt::format("{}{} '{}' removed", owner(type),
                                isBlock(old) ? "member" : "field", field.name),
         .breakage =
             isKept ? ""
                    : fmt::format("{}::{} is gone", apiName(old), member)});
  }

  void compareFields(const Type &oldOwner, const Field &old, const Type &type,
                     const Field &field) {
    std::string subject = fmt::format("{}field '{}' ", owner(type), field.name);
    std::string api = apiName(oldOwner) + "::" + model::cppName(old.name);
    std::string retyping = fmt::format("{} was {}, and is {}", api,
                                       describe(old), describe(field));
    if (apiType(*old.type) != apiType(*field.type))
      add({.summary = subject + retyped(old, field), .breakage = retyping});
    else if (old.type->kind != field.type->kind)
      add({subject + retyped(old, field)});
    if (old.optional != field.optional)
      add({.summary =
               subject + (field.optional ? "made optional" : "made required"),
           .breakage = retyping});

    // What the whole struct has gained or lost is not said again of its fields.
    VersionSet shared =
        type.versions & ~versions.gained(oldOwner.versions, type.versions);
    if (!isBlock(type))
      compareVersions(subject, api, old.versions, field.versions, shared,
                      /*isEmitted=*/true);
    compareParts(*old.type, *field.type, api, subject);
  }

  static std::string retyped(const Field &old, const Field &field) {
    return fmt::format("retyped from {} to {}", model::spellType(*old.type),
                       model::spellType(*field.type));
  }

  void compareParts(const Type &old, const Type &type, const std::string &api,
                    const std::string &subject) {
    if (old.kind != type.kind || old.record || type.record)
      return;
    if (type.kind == ValueKind::Struct) {
      compareStructs(old, type);
    } else if (type.kind == ValueKind::OneOf) {
      compareAlternatives(old, type, api, subject);
    } else if (type.kind == ValueKind::List) {
      compareSpellings(old, type);
      compareParts(*old.element, *type.element, api, subject);
    }
  }

  void compareAlternatives(const Type &old, const Type &type,
                           const std::string &api, const std::string &field) {
    if (!compared.emplace(&old, &type).second)
      return;
    auto subject = [&](const Type &alternative) {
      return fmt::format("{}, alternative '{}' ",
                         llvm::StringRef(field).rtrim().str(),
                         alternative.name);
    };
    Strings oldNames, names;
    for (const Type *alternative : old.alternatives)
      oldNames.push_back(alternative->name);
    for (const Type *alternative : type.alternatives) {
      names.push_back(alternative->name);
      auto found = llvm::find(oldNames, alternative->name);
      if (found == oldNames.end()) {
        add({.summary = subject(*alternative) + "added" +
                        addedIn(alternative->versions),
             .breakage = fmt::format("a visitor of {} needs a case for {}", api,
                                     model::cppName(alternative->name))});
        continue;
      }
      const Type &same = *old.alternatives[found - oldNames.begin()];
      if (!same.record)
        compareVersions(subject(same), apiName(same), same.versions,
                        alternative->versions, everyVersion,
                        /*isEmitted=*/true);
      compareParts(same, *alternative, api, field);
    }
    for (const Type *alternative : old.alternatives)
      if (!llvm::is_contained(names, alternative->name))
        add({.summary = subject(*alternative) + "removed",
             .breakage = fmt::format("{} cannot hold a {}", api,
                                     apiName(*alternative))});
    if (isReordered(oldNames, names))
      add({.summary = field + "tries its alternatives in another order",
           .caveat = fmt::format("{}.index() counts them otherwise", api)});
  }

  void compareSpellings(const Type &old, const Type &type) {
    if (isBlock(old) || isBlock(type)) {
      std::string was = spellRecord(*old.record, before);
      std::string is = spellRecord(*type.record, after);
      if (was != is)
        add({"respelt", was, is});
      return;
    }
    // Versions that change in the same way are reported together.
    std::map<std::tuple<Kind, std::string, std::string, std::string>,
             VersionSet>
        respellings;
    for (const VersionPair &pair : versions.pairs()) {
      if ((old.versions & pair.before) == 0 ||
          (type.versions & pair.after) == 0)
        continue;
      Spelling was = spellingIn(old, pair.before, before);
      Spelling is = spellingIn(type, pair.after, after);
      auto note = [&](const std::string &what, const std::string &from,
                      const std::string &to) {
        respellings[{pair.kind, what, from, to}] |=
            pair.kind == Kind::Removed ? pair.before : pair.after;
      };
      if (was.format != is.format)
        note("respelt", was.format, is.format);
      if (isReordered(was.pairOrder, is.pairOrder))
        note("keys reordered", "", "");
      for (const auto &[name, text] : is.fields)
        if (auto other = was.fields.find(name);
            other != was.fields.end() && other->second != text)
          note(fmt::format("field '{}' respelt", name), other->second, text);
    }
    for (const auto &[key, where] : respellings) {
      const auto &[kind, what, from, to] = key;
      add({owner(type) + what + versions.describe(kind, where), from, to});
    }
  }

  const model::Dialect &before;
  const model::Dialect &after;
  const VersionMap &versions;
  RecordChanges &record;
  std::set<std::pair<const Type *, const Type *>> compared;
};

std::vector<Change> compareDialects(const model::Dialect &before,
                                    const model::Dialect &after) {
  std::vector<Change> changes;
  std::string space = model::cppNamespace(before);
  if (before.name != after.name)
    changes.push_back(
        {.summary = fmt::format("renamed from '{}'", before.name),
         .breakage = space == model::cppNamespace(after)
                         ? ""
                         : fmt::format("namespace {} is gone", space)});
  if (before.style != after.style)
    changes.push_back(
        {fmt::format("'printf' is now {}",
                     after.style == PrintfStyle::Java ? "Java" : "C")});
  for (const std::string &version : before.versions)
    if (!llvm::is_contained(after.versions, version))
      changes.push_back(
          {.summary = fmt::format("version {} removed", version),
           .breakage = fmt::format("-for-version={} is refused", version)});
  for (const std::string &version : after.versions)
    if (!llvm::is_contained(before.versions, version))
      changes.push_back({fmt::format("version {} added", version)});
  if (isReordered(before.versions, after.versions))
    changes.push_back({"versions reordered"});
  return changes;
}

/// Pairs records by their names, and then the rest by their formats.
std::vector<RecordChanges> pairRecords(const model::Dialect &before,
                                       const model::Dialect &after) {
  std::map<std::string, const model::Record *> unpaired;
  for (const model::Record &record : before.records)
    unpaired[record.name()] = &record;
  std::vector<RecordChanges> records;
  for (const model::Record &record : after.records) {
    auto same = unpaired.extract(record.name());
    records.push_back({same ? same.mapped() : nullptr, &record});
  }

  std::multimap<std::string, const model::Record *> byFormat;
  for (const auto &[name, record] : unpaired)
    byFormat.emplace(spellRecord(*record, before), record);
  for (RecordChanges &record : records) {
    if (record.before)
      continue;
    if (auto same = byFormat.extract(spellRecord(*record.after, after))) {
      record.before = same.mapped();
      unpaired.erase(record.before->name());
    }
  }
  for (const model::Record &record : before.records)
    if (unpaired.contains(record.name()))
      records.push_back({&record, nullptr});
  return records;
}

} // namespace

Changes findChanges(const model::Dialect &before, const model::Dialect &after) {
  Changes changes{compareDialects(before, after), pairRecords(before, after)};
  VersionMap versions(before, after);
  for (RecordChanges &record : changes.records)
    RecordComparer(before, after, versions, record).compare();
  return changes;
}

} // namespace tracegen::diff
