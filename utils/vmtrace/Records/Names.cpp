#include "Records/Names.h"

#include <fmt/core.h>

namespace tracegen {

std::string qualifiedName(const RecordInfo &record) {
  if (!record.dialect)
    return std::string(record.name);
  return fmt::format("{}.{}", record.dialect->name, record.name);
}

std::string formatVersions(const DialectInfo &dialect, VersionSet versions) {
  std::string text;
  auto has = [&](unsigned index) {
    return index < dialect.versions.size() && (versions & onlyVersion(index));
  };
  for (unsigned first = 0; first < dialect.versions.size(); ++first) {
    if (!has(first))
      continue;
    unsigned last = first;
    while (has(last + 1))
      ++last;
    text.append(text.empty() ? "" : ", ").append(dialect.versions[first]);
    if (last != first)
      text.append(" to ").append(dialect.versions[last]);
    first = last;
  }
  return text;
}

} // namespace tracegen
