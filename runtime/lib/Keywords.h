// Rules records out by text that all their lines have.

#ifndef TRACEGEN_LIB_KEYWORDS_H
#define TRACEGEN_LIB_KEYWORDS_H

#include "LineInput.h"
#include "Sieve.h"

namespace tracegen {

bool hasKeywords(const RecordInfo &record, std::string_view text);

/// The same for many records at once.
class KeywordFilter {
public:
  void add(const RecordInfo &record);

  /// Whether the line has the keywords of any of them.
  bool passes(const RawLine &line) const;

private:
  Sieve sieve;
  struct Entry {
    std::string_view keyword;
    const RecordInfo *record;
  };
  /// By the keyword's first byte, modulo their number.
  std::vector<Entry> entries[32];
};

} // namespace tracegen

#endif // TRACEGEN_LIB_KEYWORDS_H
