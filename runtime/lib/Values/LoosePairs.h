// Reads a `key=value` list with any keys, in any order and spelling.

#ifndef TRACEGEN_LIB_VALUES_LOOSEPAIRS_H
#define TRACEGEN_LIB_VALUES_LOOSEPAIRS_H

#include "tracegen/Steps.h"

#include <vector>

namespace tracegen {

/// A line with more undeclared keys than this is not a record.
inline constexpr size_t maxExtraPairs = 512;

struct LoosePairs {
  /// Every pair's key and value, as the line has them.
  std::vector<std::string_view> keys;
  std::vector<std::string_view> values;
  std::vector<ExtraPair> extras;

  /// Like scanPairs, into a record whose pairs are all absent. It narrows
  /// `versions` as far as it can without emptying them.
  const char *scan(const PairsInfo &pairs, const char *p, const char *end,
                   VersionSet &versions, void *record);

private:
  const char *scanDeclared(const PairsInfo &pairs, const PairKey &key,
                           const char *p, const char *end, VersionSet &versions,
                           void *record);
  const char *scanExtra(const PairsInfo &pairs, std::string_view name,
                        const char *p, const char *end);
};

} // namespace tracegen

#endif // TRACEGEN_LIB_VALUES_LOOSEPAIRS_H
