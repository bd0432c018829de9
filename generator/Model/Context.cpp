#include "Model/Context.h"

#include "llvm/ADT/StringExtras.h"

namespace tracegen::model {

VersionSet Context::versionsSince(std::string_view version, llvm::SMLoc loc) {
  VersionSet found = versionNamed(dialect.versions, version);
  if (found == 0) {
    diagnostics.unknownName(loc, "version", version, dialect.versions);
    diagnostics.note(dialect.loc, "the dialect lists its 'versions' here");
    return dialect.allVersions();
  }
  return dialect.allVersions() & (everyVersion << oldestVersion(found));
}

VersionSet Context::versionsOf(const syntax::Def &def) {
  unsigned errors = diagnostics.errorCount();
  VersionSet versions = dialect.allVersions();
  const syntax::String &since = def["since"].string;
  const syntax::String &before = def["before"].string;
  if (!since.text.empty())
    versions &= versionsSince(since.text, since.locAt(0));
  if (!before.text.empty())
    versions &= ~versionsSince(before.text, before.locAt(0));
  if (versions != 0)
    return versions;
  if (diagnostics.errorCount() == errors)
    error(before.locAt(0), "'{}' exists in no version", def.name);
  return dialect.allVersions();
}

Part *Context::findPart(const syntax::Name &name) {
  if (auto found = partsByName.find(name.text); found != partsByName.end()) {
    if (found->second->broken)
      return nullptr;
    return found->second;
  }
  for (const auto &def : defs.all) {
    if (def->name != name.text)
      continue;
    if (def.get() == partInProgress)
      error(name.loc, "'{}' cannot hold itself; leave deeper nesting a string",
            name.text);
    else if (def->isA("Part"))
      error(name.loc, "'{}' is used before it is defined", name.text);
    else
      error(name.loc,
            "'{}' is not a Fragment, OneOf, List, Enum, Token or Pairs",
            name.text);
    diagnostics.note(def->loc, "it is defined here");
    return nullptr;
  }
  std::vector<std::string> known;
  for (const auto &entry : partsByName)
    known.push_back(entry.first);
  diagnostics.unknownName(name.loc, "def", name.text, known);
  if (llvm::toUpper(name.text.front()) != name.text.front())
    diagnostics.note({}, "a field is written as '{name:%d}'");
  return nullptr;
}

Type *Context::addType(std::unique_ptr<Type> type, Extent extent) {
  if (extent.elements > maxRecordElements) {
    error(type->loc, "'{}' expands to more than {} elements", type->name,
          maxRecordElements);
    return nullptr;
  }
  if (extent.depth > maxNesting) {
    error(type->loc, "'{}' nests more than {} deep", type->name, maxNesting);
    return nullptr;
  }
  // Moving a deque leaves its elements, which the format points to, in place.
  Type *added = &dialect.types.emplace_back(std::move(*type));
  extents[added] = extent;
  return added;
}

std::unique_ptr<Type> typeFor(const syntax::Def &def) {
  auto type = std::make_unique<Type>();
  type->name = def.name;
  type->summary = def["summary"].string.text;
  type->loc = def.loc;
  return type;
}

TextRule ruleOf(const syntax::TokenPattern &pattern) {
  return {pattern.first, pattern.rest, pattern.minLength, pattern.maxLength,
          /*longest=*/true};
}

std::vector<std::string> stringsOf(const syntax::Value &list) {
  std::vector<std::string> strings;
  strings.reserve(list.items.size());
  for (const syntax::Value &item : list.items)
    strings.push_back(item.string.text);
  return strings;
}

} // namespace tracegen::model
