// Finds where any of some words may start, by their first four bytes.

#ifndef TRACEGEN_LIB_SIEVE_H
#define TRACEGEN_LIB_SIEVE_H

#include "WideSearch.h"

namespace tracegen {

class Sieve {
public:
  static constexpr size_t depth = 4;

  void add(std::string_view word) {
    // A short word lets any byte follow it, so it would spoil a longer's group.
    size_t group = word.size() == 1      ? 0
                   : word.size() < depth ? 1
                                         : 2 + (word[0] * 7U + word[1]) % 6;
    for (size_t place = 0; place < depth; ++place) {
      for (unsigned nibble = 0; nibble < 16; ++nibble) {
        bool isFree = place >= word.size();
        unsigned byte = isFree ? 0 : static_cast<uint8_t>(word[place]);
        tables.low[place][nibble] |= (isFree || byte % 16 == nibble) << group;
        tables.high[place][nibble] |= (isFree || byte / 16 == nibble) << group;
      }
    }
  }

  /// Returns the first such place in [from, limit), or else `limit`. Three more
  /// bytes must be there to read.
  const char *next(const char *from, const char *limit, bool hasSlack) const {
    return withBestSearch(
        hasSlack,
        []<typename Search>(Search, const NibbleTables *words, const char *p,
                            const char *end) {
          return Search::sift(*words, p, end);
        },
        &tables, from, limit);
  }

private:
  NibbleTables tables;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_SIEVE_H
