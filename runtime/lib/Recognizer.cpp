#include "Recognizer.h"

namespace tracegen {

static constexpr ptrdiff_t midLineBytes = 64 << 10;

/// Returns the lines that can stand outside a block. From a dialect's first
/// line that opens with `%s` on, they come after every other dialect's.
static Choices topLevelLines(const std::vector<const DialectInfo *> &dialects) {
  std::vector<const RecordInfo *> early;
  std::vector<const RecordInfo *> late;
  for (const DialectInfo *dialect : dialects) {
    bool isLate = false;
    for (const RecordInfo &record : dialect->records) {
      if (record.isBlock() || record.inBlockOnly)
        continue;
      isLate |= record.opensWithText;
      (isLate ? late : early).push_back(&record);
    }
  }
  early.insert(early.end(), late.begin(), late.end());
  return {std::move(early), late.size()};
}

static std::vector<const RecordInfo *>
wrapperLines(const std::vector<const DialectInfo *> &dialects) {
  std::vector<const RecordInfo *> lines;
  for (const DialectInfo *dialect : dialects)
    for (const RecordInfo &record : dialect->records)
      if (!record.isBlock())
        lines.push_back(&record);
  return lines;
}

Recognizer::Recognizer(const ReaderOptions &options, LineInput &input,
                       Arena &arena)
    : arena(arena), topLevel(topLevelLines(options.dialects)),
      wrappers(wrapperLines(options.wrappers), /*enough=*/0),
      keywords(topLevel.dispatcher.records()),
      allStarts(topLevel.dispatcher.records(), StartFinder::Starts::All),
      usualStarts(topLevel.dispatcher.records(),
                  StartFinder::Starts::WithoutKeywords),
      matcher(input, topLevel.dispatcher.records(), arena,
              options.useGeneratedParsers) {}

/// A quick way to rule out a record that dispatch could not.
bool Recognizer::hasKeyword(const RecordInfo &record, size_t start) const {
  std::string_view text = matcher.text();
  const char *end = text.data() + text.size();
  for (std::string_view keyword : record.keywords)
    if (findText(text.data() + start, end, keyword) != end)
      return true;
  return record.keywords.empty();
}

inline bool Recognizer::tryAt(Choices &choices, Span<uint32_t> candidates,
                              Tier tier, Mode mode, Attempt where,
                              VersionSet allowed, Match &match) {
  for (VersionSet versions : {where.versions, allowed & ~where.versions}) {
    if (versions == 0)
      break;
    where.versions = versions;
    for (uint32_t index : candidates) {
      if (tier != Tier::Both &&
          (index < choices.early) != (tier == Tier::Early))
        continue;
      const RecordInfo &record = choices.dispatcher.record(index);
      if ((record.versions & versions) == 0 ||
          (mode == Mode::Loose && !record.loose))
        continue;
      // A keyword cheaply rules out a record that is slow to fail, or that
      // failed last time and so will likely fail again.
      uint8_t &failed = choices.failedLast[index];
      if ((failed || record.opensWithText || mode == Mode::Loose) &&
          !hasKeyword(record, where.start))
        continue;
      failed = !matcher.attempt(record, mode, where, match);
      if (!failed)
        return true;
    }
  }
  return false;
}

/// Tries the line behind each wrapper's prefix that it has at `where.start`.
bool Recognizer::tryWrapped(Choices &choices, Attempt where, VersionSet allowed,
                            bool allowLoose, unsigned depth, Match &match) {
  std::string_view text = matcher.text();
  size_t length = 0;
  for (uint32_t index : wrappers.candidates(text.substr(where.start)))
    if ((length = matcher.matchWrapper(wrappers.record(index), where.start)) !=
        0)
      break;
  if (length == 0)
    return false;
  where.start += length;
  where.wrapped = true;
  auto tryHere = [&](Tier tier, Mode mode) {
    return tryAt(choices,
                 choices.dispatcher.candidates(text.substr(where.start)), tier,
                 mode, where, allowed, match);
  };
  return tryHere(Tier::Early, Mode::Canonical) ||
         (depth < maxStackedWrappers &&
          tryWrapped(choices, where, allowed, allowLoose, depth + 1, match)) ||
         tryHere(Tier::Late, Mode::Canonical) ||
         (allowLoose && tryHere(Tier::Both, Mode::Loose));
}

inline bool Recognizer::tryWholeLine(Choices &choices,
                                     const BlockSetting &setting,
                                     bool allowLoose, Match &match) {
  Attempt where{.versions = setting.versions, .flags = setting.flags};
  Span<uint32_t> candidates = choices.dispatcher.candidates(matcher.text());
  if (tryAt(choices, candidates, Tier::Early, Mode::Canonical, where,
            setting.allowed, match) ||
      tryWrapped(choices, where, setting.allowed, allowLoose, 1, match))
    return true;
  if (candidates.empty())
    return false;
  // Trying the wrappers may have dropped the dispatcher's states.
  candidates = choices.dispatcher.candidates(matcher.text());
  return tryAt(choices, candidates, Tier::Late, Mode::Canonical, where,
               setting.allowed, match) ||
         (allowLoose && tryAt(choices, candidates, Tier::Both, Mode::Loose,
                              where, setting.allowed, match));
}

/// A bracket is a surer start than a word, a number or a blank.
static bool isSureStart(char byte) {
  return !isBlank(byte) && !isLetter(byte) && !isDigit(byte);
}

bool Recognizer::tryStarts(StartFinder &starts, Mode mode,
                           std::string_view span, bool sureOnly, Match &match) {
  std::string_view text = matcher.text();
  const char *end = text.data() + text.size();
  const char *limit = span.data() + span.size();
  // Each start can cost a pass over the rest of the line, though a search for a
  // keyword is a quick one.
  ptrdiff_t budget = 4 * (end - text.data()) + midLineBytes;
  constexpr ptrdiff_t searchSpeed = 16;
  for (const char *p = span.data();
       !matcher.refusal && (p = starts.find(text, p, limit, starting)); ++p) {
    sawStart = true;
    if (sureOnly && !isSureStart(*p))
      continue;
    Attempt where{static_cast<size_t>(p - text.data())};
    ptrdiff_t cost = (end - p) / searchSpeed;
    for (const RecordInfo *record : starting) {
      if ((mode == Mode::Loose && !record->loose) ||
          !hasKeyword(*record, where.start))
        continue;
      if (matcher.attempt(*record, mode, where, match))
        return true;
      cost = end - p;
    }
    if ((budget -= cost) < 0)
      matcher.refusal = Refusal::OverBudget;
  }
  return false;
}

bool Recognizer::tryMidLine(bool allowLoose, Match &match) {
  std::string_view text = matcher.text();
  if (text.empty())
    return false;
  StartFinder &starts = keywords.mayHoldKeyword(text) ? allStarts : usualStarts;
  std::string_view span = text.substr(1);
  sawStart = false;
  if (!tryStarts(starts, Mode::Canonical, span, /*sureOnly=*/false, match))
    return allowLoose && sawStart &&
           tryStarts(starts, Mode::Loose, span, /*sureOnly=*/false, match);

  // What matched may be only the canonical tail of a line that is spelt
  // loosely.
  keep(match);
  if (Match earlier; allowLoose && tryStarts(starts, Mode::Loose,
                                             span.substr(0, match.start - 1),
                                             /*sureOnly=*/true, earlier))
    match = earlier;
  return true;
}

/// Copies the match's struct to where further attempts leave it alone.
void Recognizer::keep(Match &match) {
  match.data = std::memcpy(arena.allocate(match.info->type->size), match.data,
                           match.info->type->size);
}

bool Recognizer::recognize(const RawLine &line, Match &match) {
  matcher.startLine(line);
  return tryWholeLine(topLevel, {}, /*allowLoose=*/true, match) ||
         tryMidLine(/*allowLoose=*/true, match);
}

bool Recognizer::recognizeInBlock(const RawLine &line, Choices &expected,
                                  const BlockSetting &setting, Match &match) {
  matcher.startLine(line);
  if (!tryWholeLine(expected, setting, /*allowLoose=*/true, match))
    return false;
  if (match.mode == Mode::Canonical)
    return true;
  // A canonical match of any record beats a loose one. Once a block has loose
  // lines, though, it has been pasted, and no other output cuts into it.
  keep(match);
  Match foreign;
  return !tryWholeLine(topLevel, {}, /*allowLoose=*/false, foreign) &&
         (setting.hasLooseLines || !tryMidLine(/*allowLoose=*/false, foreign));
}

} // namespace tracegen
