#include "Dispatch/Sieve.h"

namespace tracegen {

// A group lets through any mix of its words' halves of bytes, so it should have
// few words, and alike ones.
Sieve::Sieve(std::vector<std::string_view> words) {
  constexpr size_t groupsInTable = 8;
  constexpr size_t wordsInTable = 3 * groupsInTable;
  constexpr size_t mostTables = 4;
  for (std::string_view &word : words)
    word = word.substr(0, depth);
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end(),
                          [](std::string_view kept, std::string_view word) {
                            return word.starts_with(kept);
                          }),
              words.end());
  std::ranges::stable_sort(words, {}, &std::string_view::size);
  tables.resize(
      std::min((words.size() + wordsInTable - 1) / wordsInTable, mostTables));

  size_t group = 0;
  size_t groups = tables.size() * groupsInTable;
  for (size_t index = 0; index < words.size(); ++index) {
    std::string_view word = words[index];
    // Any byte can follow a short word, which would spoil a longer one's group.
    bool isLonger = index != 0 && word.size() != words[index - 1].size();
    group = std::min(std::max(group + isLonger, index * groups / words.size()),
                     groups - 1);
    NibbleTables &table = tables[group / groupsInTable];
    unsigned bit = 1U << group % groupsInTable;
    for (size_t place = 0; place < depth; ++place) {
      bool isFree = place >= word.size();
      unsigned byte = isFree ? 0 : static_cast<uint8_t>(word[place]);
      for (unsigned half = 0; half < 16; ++half) {
        table.low[place][half] |= isFree || byte % 16 == half ? bit : 0;
        table.high[place][half] |= isFree || byte / 16 == half ? bit : 0;
      }
    }
  }
}

} // namespace tracegen
