#include "tracegen/Cursor.h"

#include "Blanks.h"
#include "tracegen/ScanPairs.h"

#include <utility>

namespace tracegen {

const char *Backtracking::text(unsigned label, const char *p, const char *end,
                               const TextRule &rule, std::string_view &value) {
  uint32_t tried = std::exchange(attempt, 0);
  const char *after =
      tried == 0 ? firstEnd<Mode::Canonical>(rule, p, end)
                 : nextEnd<Mode::Canonical>(rule, p, p + tried - 1, end);
  if (!after)
    return nullptr;
  value = between(p, after);
  noteText(state, rule, value);
  push(label, p, versions, value.size() + 1);
  return after;
}

const char *Backtracking::spelling(unsigned label, const char *p,
                                   const char *end, const TextRule &rule,
                                   std::string_view &value) {
  for (size_t index = std::exchange(attempt, 0); index < rule.spellings.size();
       ++index) {
    if (hasPrefix(p, end, rule.spellings[index])) {
      value = {p, rule.spellings[index].size()};
      push(label, p, versions, index + 1);
      return p + value.size();
    }
  }
  return nullptr;
}

const char *Backtracking::blanks(unsigned label, const char *p, const char *end,
                                 size_t most, size_t unit) {
  size_t count = std::exchange(attempt, 0);
  if (count-- == 0)
    count = (skipByte(p, p + std::min<size_t>(most, end - p), ' ') - p) / unit;
  if (count != 0)
    push(label, p, versions, count);
  return p + count * unit;
}

const char *Backtracking::pairs(unsigned label, const char *p, const char *end,
                                const PairsInfo &info, void *record) {
  VersionSet before = versions;
  const char *after = std::exchange(attempt, 0) == 0
                          ? scanPairs(info, p, end, versions, record)
                          : nullptr;
  // The pairs are stored at once, so going back over them must remove them.
  if (after)
    push(label, p, before, 1);
  else
    clearPairs(info, record);
  return after;
}

} // namespace tracegen
