// What a generated PairsScanner is written with. It follows the orders of keys
// that the versions print, and leaves anything else to `scanPairs`.

#ifndef TRACEGEN_DETAIL_PAIRCURSOR_H
#define TRACEGEN_DETAIL_PAIRCURSOR_H

#include "tracegen/detail/Cursor.h"
#include "tracegen/detail/ScanPairs.h"

namespace tracegen {

class PairCursor {
public:
  TRACEGEN_FOLD PairCursor(const char *begin, const char *lineEnd,
                           VersionSet possible, void *data)
      : p(begin), end(lineEnd), versions(possible), record(data) {}

  /// Passes a key that the `printing` versions have here.
  template <size_t N>
  TRACEGEN_FOLD bool key(const char (&text)[N], VersionSet printing) {
    if ((versions & printing) == 0 || !detail::startsWith(p, text))
      return false;
    versions &= printing;
    p += N - 1;
    return true;
  }

  TRACEGEN_FOLD bool isWithin(VersionSet others) const {
    return (versions & ~others) == 0;
  }

  /// Reads the optional field at `offset`, and the text after it.
  template <Conversion C, typename T, size_t N>
  TRACEGEN_FOLD bool number(size_t offset, const char (&after)[N]) {
    auto &field = at<Optional<T>>(record, offset);
    p = scanShortNumber<C>(p, end, field.held);
    if (TRACEGEN_UNLIKELY(!p || !detail::startsWith(p, after)))
      return false;
    p += N - 1;
    return field.present = true;
  }

  /// Reads any kind of value.
  TRACEGEN_FOLD bool value(const PairsInfo &pairs, size_t key) {
    VersionSet fitting = versions;
    p = scanValueOf(pairs, pairs.keys[key], p, end, fitting, record);
    versions = fitting;
    return p != nullptr;
  }

  /// Reads the rest of the list, after `previous` if that is not null.
  TRACEGEN_FOLD const char *finish(const PairsInfo &pairs,
                                   const PairKey *previous,
                                   VersionSet &fitting) const {
    fitting = versions;
    return scanPairs(pairs, p, end, fitting, record, previous);
  }

private:
  const char *p;
  const char *end;
  VersionSet versions;
  void *record;
};

} // namespace tracegen

#endif // TRACEGEN_DETAIL_PAIRCURSOR_H
