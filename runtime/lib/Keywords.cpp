#include "Keywords.h"

namespace tracegen {

static bool hasOneOf(Span<std::string_view> words, std::string_view text) {
  const char *end = text.data() + text.size();
  for (std::string_view word : words)
    if (findText(text.data(), end, word) != end)
      return true;
  return words.empty();
}

bool hasKeywords(const RecordInfo &record, std::string_view text) {
  return hasOneOf(record.keywords, text) &&
         hasOneOf(record.otherKeywords, text);
}

void KeywordFilter::add(const RecordInfo &record) {
  for (std::string_view keyword : record.keywords) {
    sieve.add(keyword);
    entries[static_cast<uint8_t>(keyword[0]) % std::size(entries)].push_back(
        {keyword, &record});
  }
}

bool KeywordFilter::passes(const RawLine &line) const {
  // Each is a pass over the line, so many would take quadratic time.
  int searchesLeft = 16;
  const char *p = line.text.data();
  const char *end = p + line.text.size();
  // Without slack, the last places are looked at one by one.
  const char *sifted =
      line.hasSlack ? end : end - std::min(line.text.size(), Sieve::depth - 1);
  for (;; ++p) {
    if (p < sifted)
      p = sieve.next(p, sifted, line.hasSlack);
    if (p == end)
      return false;
    for (const Entry &entry :
         entries[static_cast<uint8_t>(*p) % std::size(entries)])
      if (hasPrefix(p, end, entry.keyword) &&
          (--searchesLeft == 0 ||
           hasOneOf(entry.record->otherKeywords, line.text)))
        return true;
  }
}

} // namespace tracegen
