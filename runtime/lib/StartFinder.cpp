#include "StartFinder.h"

#include "tracegen/Search.h"

#include <cstring>

namespace tracegen {

static constexpr size_t quadSize = 4;
static constexpr unsigned quadHashBits = 14;
/// A record's own padding is never longer than this.
static constexpr ptrdiff_t maxLeadingBlanks = 32;

static uint32_t hashQuad(const char *p) {
  uint32_t quad = 0;
  std::memcpy(&quad, p, sizeof(quad));
  return (quad * 0x9e3779b1U) >> (32 - quadHashBits);
}

static uint16_t loadPair(const char *p) {
  uint16_t pair = 0;
  std::memcpy(&pair, p, sizeof(pair));
  return pair;
}

static bool hasLiteralStart(const RecordInfo &record) {
  Span<std::string_view> starts = record.startsWith;
  return !record.opensWithText && !starts.empty() &&
         std::none_of(starts.begin(), starts.end(),
                      [](std::string_view start) { return isBlank(start[0]); });
}

/// Whether the record is better found by its keywords than by its start.
static bool isFoundByKeyword(const RecordInfo &record) {
  return record.midLine && !hasLiteralStart(record) && !record.keywords.empty();
}

static std::vector<const RecordInfo *> select(Span<const RecordInfo *> records,
                                              StartFinder::Starts starts) {
  using Starts = StartFinder::Starts;
  std::vector<const RecordInfo *> chosen;
  for (const RecordInfo *record : records)
    if (record->midLine &&
        (starts == Starts::All || hasLiteralStart(*record) ||
         (starts == Starts::WithoutKeywords && !isFoundByKeyword(*record))))
      chosen.push_back(record);
  return chosen;
}

KeywordFilter::KeywordFilter(Span<const RecordInfo *> records)
    : quads(size_t(1) << quadHashBits) {
  for (const RecordInfo *record : records) {
    if (!isFoundByKeyword(*record))
      continue;
    isEmpty = false;
    for (std::string_view word : record->keywords) {
      if (word.size() < quadSize)
        shortWords.push_back(word);
      else
        quads[hashQuad(&word[word.size() - quadSize])] = 1;
    }
  }
}

bool KeywordFilter::mayHoldKeyword(std::string_view line) const {
  uint8_t seen = 0;
  if (!isEmpty)
    for (size_t index = 0; index + quadSize <= line.size(); ++index)
      seen |= quads[hashQuad(&line[index])];
  const char *end = line.data() + line.size();
  return seen != 0 ||
         std::any_of(shortWords.begin(), shortWords.end(),
                     [&](std::string_view word) {
                       return findText(line.data(), end, word) != end;
                     });
}

StartFinder::StartFinder(Span<const RecordInfo *> records, Starts starts)
    : dispatcher(select(records, starts), /*enough=*/0) {}

void StartFinder::buildTables() {
  quads.resize(size_t(1) << quadHashBits);
  pairs.resize(size_t(1) << 16, Unknown);
  for (const RecordInfo *record : dispatcher.records()) {
    if (record->startsWith.empty())
      opensShortStart.set();
    for (std::string_view start : record->startsWith) {
      if (start.size() >= quadSize)
        quads[hashQuad(start.data())] = 1;
      else
        opensShortStart.set(static_cast<unsigned char>(start.front()));
    }
  }
}

bool StartFinder::shortStartFits(const char *p) {
  if (!opensShortStart[static_cast<unsigned char>(*p)])
    return false;
  std::string_view pair(p, 2);
  auto fits = [&](std::string_view start) {
    return start.size() < quadSize && pair.starts_with(start.substr(0, 2));
  };
  auto hasShortStart = [&](const RecordInfo *record) {
    Span<std::string_view> starts = record->startsWith;
    return starts.empty() || std::any_of(starts.begin(), starts.end(), fits);
  };
  Span<const RecordInfo *> records = dispatcher.records();
  Span<uint32_t> candidates = dispatcher.candidatesAfter(pair);
  return std::any_of(candidates.begin(), candidates.end(), [&](uint32_t index) {
    return hasShortStart(records[index]);
  });
}

static bool isInsideNumber(const char *begin, const char *p) {
  if (!isDigit(*p) || p == begin)
    return false;
  bool afterPoint = p[-1] == '.' || p[-1] == ',' || p[-1] == 'x';
  return isDigit(p[-1]) || (afterPoint && p - begin >= 2 && isDigit(p[-2]));
}

const char *StartFinder::find(std::string_view line, const char *from,
                              const char *limit,
                              std::vector<const RecordInfo *> &found) {
  found.clear();
  if (line.size() < quadSize)
    return nullptr;
  const char *end = line.data() + line.size();
  limit = std::min(limit, end - (quadSize - 1));
  if (quads.empty())
    buildTables();
  const uint8_t *quadTable = quads.data();
  Answer *pairTable = pairs.data();
  for (const char *p = from; p < limit; ++p) {
    Answer &answer = pairTable[loadPair(p)];
    uint8_t quad = quadTable[hashQuad(p)];
    if ((answer | quad) == 0) [[likely]]
      continue;
    if (answer == Unknown)
      answer = shortStartFits(p) ? Yes : No;
    if ((answer == No && quad == 0) || isInsideNumber(line.data(), p))
      continue;

    const char *text = skipBlanks(p, end);
    if (text - p > maxLeadingBlanks) {
      p = text - maxLeadingBlanks - 1;
      continue;
    }
    std::string_view rest = between(p, end);
    Span<uint32_t> candidates = dispatcher.candidates(between(text, end));
    // The other blanks of a run have the same candidates.
    if (candidates.empty() && text != p)
      p = text;
    for (uint32_t index : candidates) {
      const RecordInfo &record = dispatcher.record(index);
      Span<std::string_view> starts = record.startsWith;
      if (starts.empty() || std::any_of(starts.begin(), starts.end(),
                                        [&](std::string_view start) {
                                          return rest.starts_with(start);
                                        }))
        found.push_back(&record);
    }
    if (!found.empty())
      return p;
  }
  return nullptr;
}

} // namespace tracegen
