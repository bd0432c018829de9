#include "FileCheck/Transcript.h"

#include "Records/Sketch.h"

#include "llvm/ADT/StringRef.h"

#include <utility>

namespace tracegen {

void Transcript::add(const PrintedLine &printed, const RecordInfo *chosen,
                     size_t ordinal, bool followsText) {
  std::string text;
  appendCollapsed(printed.text, text);
  const RecordInfo *record = printed.record.info;
  all.push_back({llvm::StringRef(text).copy(texts), record, chosen,
                 chosen && std::exchange(lastOrdinal, ordinal) != ordinal});
  if (!record->dialect)
    return;
  someFollowsText |= followsText;
  Versions &versions = seen[record->dialect];
  VersionSet fitting = printed.record.meta().versions;
  versions.ofAll &= fitting ? fitting : record->versions;
  versions.ofAny |= fitting ? fitting : record->versions;
}

VersionSet Transcript::versionsOf(const DialectInfo &dialect) const {
  Versions versions = seen.lookup(&dialect);
  return versions.ofAll ? versions.ofAll : versions.ofAny;
}

} // namespace tracegen
