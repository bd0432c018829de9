#include "Diff/Versions.h"

#include <fmt/core.h>

namespace tracegen::diff {

using Kind = VersionPair::Kind;

static VersionSet newestOf(const model::Dialect &dialect) {
  return onlyVersion(newestVersion(dialect.allVersions()));
}

VersionMap::VersionMap(const model::Dialect &before,
                       const model::Dialect &after)
    : before(before), after(after) {
  if (before.versions.empty() || after.versions.empty())
    all.push_back({Kind::Shared, newestOf(before), onlyVersion(0)});

  VersionSet neighbour = onlyVersion(0);
  for (unsigned index = before.versions.empty(); index < after.versions.size();
       ++index) {
    VersionSet same = versionNamed(before.versions, after.versions[index]);
    neighbour = same != 0 ? same : neighbour;
    all.push_back({same != 0 ? Kind::Shared : Kind::Added, neighbour,
                   onlyVersion(index)});
  }
  neighbour = newestOf(after);
  for (size_t index = before.versions.size(); index-- != 0;) {
    if (VersionSet same = versionNamed(after.versions, before.versions[index]))
      neighbour = same;
    else
      all.push_back({Kind::Removed, onlyVersion(index), neighbour});
  }
}

VersionSet VersionMap::lost(VersionSet had, VersionSet has) const {
  VersionSet versions = 0;
  for (const VersionPair &pair : all)
    if (pair.kind == Kind::Shared && (had & pair.before) != 0)
      versions |= pair.after & ~has;
  return versions;
}

VersionSet VersionMap::gained(VersionSet had, VersionSet has) const {
  return lost(~had, ~has);
}

std::optional<std::string> VersionMap::lastToHave(VersionSet had,
                                                  VersionSet has) const {
  if ((has & newestOf(after)) != 0)
    return std::nullopt;
  for (const VersionPair &pair : all)
    if (pair.kind == Kind::Shared && pair.before == newestOf(before) &&
        (had & pair.before) != 0 && (has & pair.after) != 0)
      return after.versions[oldestVersion(pair.after)];
  return std::nullopt;
}

std::string VersionMap::describe(Kind kind, VersionSet versions) const {
  const model::Dialect &dialect = kind == Kind::Removed ? before : after;
  if (kind == Kind::Shared && versions == dialect.allVersions())
    return "";
  std::string names;
  for (unsigned index = 0; index < dialect.versions.size(); ++index)
    if ((versions & onlyVersion(index)) != 0)
      names += (names.empty() ? "" : ", ") + dialect.versions[index];
  return fmt::format(" {} version{} {}",
                     kind == Kind::Shared  ? "in"
                     : kind == Kind::Added ? "in new"
                                           : "from removed",
                     std::has_single_bit(versions) ? "" : "s", names);
}

} // namespace tracegen::diff
