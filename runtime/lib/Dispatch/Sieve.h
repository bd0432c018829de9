// Finds where any of some words may start, by their first four bytes.

#ifndef TRACEGEN_LIB_DISPATCH_SIEVE_H
#define TRACEGEN_LIB_DISPATCH_SIEVE_H

#include "Support/WideSearch.h"

#include <vector>

namespace tracegen {

class Sieve {
public:
  static constexpr size_t depth = 4;

  explicit Sieve(std::vector<std::string_view> words = {});

  /// Returns the first such place in [from, limit), or else `limit`. Three more
  /// bytes must be there to read.
  const char *next(const char *from, const char *limit, bool hasSlack) const {
    return withBestSearch(
        hasSlack,
        []<typename Search>(Search, Span<NibbleTables> sieve, const char *p,
                            const char *end) {
          return Search::sift(sieve, p, end);
        },
        Span<NibbleTables>(tables), from, limit);
  }

private:
  std::vector<NibbleTables> tables;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_DISPATCH_SIEVE_H
