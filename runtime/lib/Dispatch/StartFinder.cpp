#include "Dispatch/StartFinder.h"

#include "tracegen/detail/NumberSyntax.h"

namespace tracegen {

/// A record's own padding is never longer than this.
static constexpr ptrdiff_t maxLeadingBlanks = 32;

static bool hasLiteralStart(const RecordInfo &record) {
  Span<std::string_view> starts = record.startsWith;
  return !record.opensWithText && !starts.empty() &&
         std::none_of(starts.begin(), starts.end(),
                      [](std::string_view start) { return isBlank(start[0]); });
}

bool isFoundByKeyword(const RecordInfo &record) {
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

StartFinder::StartFinder(Span<const RecordInfo *> records, Starts starts)
    : dispatcher(select(records, starts), Dispatcher::Stop::WhenSure) {
  for (const RecordInfo *record : dispatcher.records()) {
    hasUnnamedStart |= record->startsWith.empty();
    for (std::string_view start : record->startsWith)
      if (starts != Starts::Sure || isSureStart(start[0]) || record->midWord)
        words.push_back(start);
  }
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  named = Sieve(words);
}

/// The sieve also lets other text through.
bool StartFinder::isNamed(std::string_view rest) const {
  for (auto word =
           std::ranges::lower_bound(words, static_cast<uint8_t>(rest[0]), {},
                                    [](std::string_view start) {
                                      return static_cast<uint8_t>(start[0]);
                                    });
       word != words.end() && word->front() == rest[0]; ++word)
    if (hasPrefix(rest.begin(), rest.end(), *word))
      return true;
  return false;
}

bool StartFinder::canOpenWith(char byte) {
  Answer &answer = openings[static_cast<unsigned char>(byte)];
  if (answer == Answer::Unknown)
    answer = dispatcher.candidatesAfter({&byte, 1}).empty() ? Answer::No
                                                            : Answer::Yes;
  return answer == Answer::Yes;
}

/// The letter that ends a terminal's `ESC [ … m` belongs to no word.
static bool isInsideWord(const char *begin, const char *p) {
  if (p == begin || !isLetter(*p) || !(isLetter(p[-1]) || p[-1] == '_'))
    return false;
  std::string_view before = between(begin, p - 1);
  return !before.substr(0, before.find_last_not_of("0123456789;?") + 1)
              .ends_with("\x1b[");
}

const char *StartFinder::find(const RawLine &line, const char *from,
                              const char *limit,
                              std::vector<const RecordInfo *> &found) {
  found.clear();
  if (line.text.size() < Sieve::depth)
    return nullptr;
  const char *end = line.text.data() + line.text.size();
  limit = std::min(limit, end - (Sieve::depth - 1));
  for (const char *p = from; p < limit; ++p) {
    if (!hasUnnamedStart && (p = named.next(p, limit, line.hasSlack)) == limit)
      break;
    if (!(hasUnnamedStart ? canOpenWith(*p) : isNamed(between(p, end))))
      continue;
    // A letter may end a hexadecimal number, or start a record's first word.
    bool isInNumber = isInsideNumber(line.text.data(), p);
    if (isInNumber && isDigit(*p))
      continue;

    const char *text = skipBlanks(p, end);
    if (text - p > maxLeadingBlanks) {
      p = text - maxLeadingBlanks - 1;
      continue;
    }
    std::string_view rest = between(p, end);
    // What follows a named start tends to recur; any other text would only
    // crowd the dispatcher's cache.
    Span<Candidate> candidates = dispatcher.candidates(
        between(text, end), line.hasSlack && !hasUnnamedStart);
    // The other blanks of a run have the same candidates.
    if (candidates.empty() && text != p)
      p = text;
    for (const Candidate &candidate : candidates) {
      const RecordInfo &record = *candidate.record;
      if (!record.midWord && isInsideWord(line.text.data(), p))
        continue;
      Span<std::string_view> starts = record.startsWith;
      if (starts.empty() ? !isInNumber
                         : std::any_of(starts.begin(), starts.end(),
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
