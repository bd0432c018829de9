#include "Dispatch/Keywords.h"

#include "Dispatch/StartFinder.h"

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

void KeywordFilter::chooseRecords() {
  verdicts.resize(records.size(), Verdict::NotFiltered);
  std::vector<std::string_view> words;
  auto choose = [&](uint32_t index) {
    if (verdicts[index] != Verdict::NotFiltered)
      return;
    for (std::string_view keyword : records[index]->keywords) {
      verdicts[index] = Verdict::Absent;
      words.push_back(keyword);
      entriesFor(keyword[0]).push_back({keyword, index});
    }
  };
  Dispatcher dispatcher({records.begin(), records.end()},
                        Dispatcher::Stop::WhenSure);
  constexpr std::string_view noKnownWord = "qzq";
  for (const Candidate &candidate : dispatcher.candidatesAfter(noKnownWord))
    choose(candidate.index);
  for (uint32_t index = 0; index < records.size(); ++index)
    if (isFoundByKeyword(*records[index]))
      choose(index);
  sieve = Sieve(std::move(words));
}

void KeywordFilter::search() {
  isSearched = true;
  for (uint32_t index : present)
    verdicts[index] = Verdict::Absent;
  present.clear();
  // Each is a pass over the line, so many would take quadratic time.
  int searchesLeft = 32;
  const char *p = line->text.data();
  const char *end = p + line->text.size();
  // Without slack, the last places are looked at one by one.
  const char *sifted =
      end -
      (line->hasSlack ? 0 : std::min(line->text.size(), Sieve::depth - 1));
  for (; searchesLeft > 0; ++p) {
    if (p < sifted)
      p = sieve.next(p, sifted, line->hasSlack);
    if (p == end)
      break;
    for (auto [keyword, index] : entriesFor(*p)) {
      if (!hasPrefix(p, end, keyword) || verdicts[index] == Verdict::Present)
        continue;
      --searchesLeft;
      if (hasOneOf(records[index]->otherKeywords, line->text)) {
        verdicts[index] = Verdict::Present;
        present.push_back(index);
      }
    }
  }
  gaveUp = searchesLeft <= 0;
}

bool KeywordFilter::suggestsMidLine() {
  if (verdicts.empty())
    chooseRecords();
  if (!isSearched)
    search();
  return gaveUp ||
         std::any_of(present.begin(), present.end(), [&](uint32_t index) {
           return isFoundByKeyword(*records[index]);
         });
}

} // namespace tracegen
