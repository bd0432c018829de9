#include "Match/Recognizer.h"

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
    : arena(arena), outsideBlocks{options.versions, options.versions},
      topLevel(topLevelLines(options.dialects)),
      wrappers(wrapperLines(options.wrappers), Dispatcher::Stop::WhenSure),
      keywords(topLevel.dispatcher.records()),
      allStarts(topLevel.dispatcher.records(), StartFinder::Starts::All),
      usualStarts(topLevel.dispatcher.records(),
                  StartFinder::Starts::WithoutKeywords),
      matcher(input, topLevel.dispatcher.records(), options, arena) {}

TRACEGEN_FOLD Span<Candidate> Recognizer::candidatesAt(Dispatcher &dispatcher,
                                                       size_t start) {
  const RawLine &line = matcher.currentLine();
  return dispatcher.candidates(
      {line.text.data() + start, line.text.size() - start}, line.hasSlack);
}

/// Keywords cheaply rule out a record that opens with `%s`, or that failed last
/// time and so will likely fail again.
bool Recognizer::trySlowRecord(Choices &choices, const Candidate &candidate,
                               Mode mode, const Attempt &where, Match &match) {
  const RecordInfo &record = *candidate.record;
  if ((mode == Mode::Loose && !record.loose) ||
      (&choices == &topLevel && keywords.rulesOut(candidate.index)))
    return false;
  uint8_t &failed = choices.failedLast[candidate.index];
  if ((failed || record.opensWithText) &&
      !hasKeywords(record, matcher.text().substr(where.start)))
    return false;
  failed = !matcher.attempt(record, mode, where, match);
  return !failed;
}

TRACEGEN_FOLD bool Recognizer::tryAt(Choices &choices,
                                     Span<Candidate> candidates, Tier tier,
                                     Mode mode, Attempt where,
                                     VersionSet allowed, Match &match) {
  // First as the versions in `where`, then as the others that are allowed.
  for (int pass = 0; pass < 2 && where.versions != 0; ++pass) {
    for (const Candidate &candidate : candidates) {
      if ((candidate.versions & where.versions) == 0 ||
          (tier != Tier::Both &&
           (candidate.index < choices.early) != (tier == Tier::Early)))
        continue;
      const RecordInfo &record = *candidate.record;
      bool isQuick = tier == Tier::Early && mode == Mode::Canonical &&
                     matcher.isQuick(record);
      if (isQuick ? matcher.attempt(record, mode, where, match)
                  : trySlowRecord(choices, candidate, mode, where, match)) {
        match.choice = candidate.index;
        return true;
      }
    }
    where.versions = allowed & ~where.versions;
  }
  return false;
}

/// Tries the line behind each wrapper's prefix that it has at `where.start`.
bool Recognizer::tryWrapped(Choices &choices, Attempt where, VersionSet allowed,
                            bool allowLoose, unsigned depth, Match &match) {
  size_t length = 0;
  for (const Candidate &wrapper : candidatesAt(wrappers, where.start))
    if ((length = matcher.matchWrapper(*wrapper.record, where.start)) != 0)
      break;
  if (length == 0)
    return false;
  where.start += length;
  where.wrapped = true;
  auto tryHere = [&](Tier tier, Mode mode) {
    return tryAt(choices, candidatesAt(choices.dispatcher, where.start), tier,
                 mode, where, allowed, match);
  };
  return tryHere(Tier::Early, Mode::Canonical) ||
         (depth < maxStackedWrappers &&
          tryWrapped(choices, where, allowed, allowLoose, depth + 1, match)) ||
         tryHere(Tier::Late, Mode::Canonical) ||
         (allowLoose && tryHere(Tier::Both, Mode::Loose));
}

TRACEGEN_FOLD bool Recognizer::tryWholeLine(Choices &choices,
                                            const BlockSetting &setting,
                                            bool allowLoose, Match &match) {
  return tryAt(choices, candidatesAt(choices.dispatcher, 0), Tier::Early,
               Mode::Canonical,
               {.versions = setting.versions, .flags = setting.flags},
               setting.allowed, match) ||
         tryUnusual(choices, setting, allowLoose, match);
}

/// Tries what comes after the early records, spelt canonically.
bool Recognizer::tryUnusual(Choices &choices, const BlockSetting &setting,
                            bool allowLoose, Match &match) {
  Attempt where{.versions = setting.versions, .flags = setting.flags};
  bool isWrapped =
      tryWrapped(choices, where, setting.allowed, allowLoose, 1, match);
  if (isWrapped && !match.lacksWord)
    return true;
  // What looked like a wrapper's prefix may be the word that is lacking.
  if (isWrapped)
    keep(match);
  Span<Candidate> candidates = candidatesAt(choices.dispatcher, 0);
  if (Match whole; tryAt(choices, candidates, Tier::Late, Mode::Canonical,
                         where, setting.allowed, whole)) {
    match = whole;
    return true;
  }
  return isWrapped ||
         (allowLoose && tryAt(choices, candidates, Tier::Both, Mode::Loose,
                              where, setting.allowed, match));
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
       !matcher.refusal &&
       (p = starts.find(matcher.currentLine(), p, limit, starting));
       ++p) {
    if (sureOnly && !isSureStart(*p))
      continue;
    Attempt where{.start = static_cast<size_t>(p - text.data()),
                  .versions = outsideBlocks.allowed};
    ptrdiff_t cost = (end - p) / searchSpeed;
    for (const RecordInfo *record : starting) {
      if ((mode == Mode::Loose && !record->loose) ||
          (record->versions & where.versions) == 0 ||
          !hasKeywords(*record, between(p, end)))
        continue;
      sawStart = true;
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
  StartFinder &starts = keywords.suggestsMidLine() ? allStarts : usualStarts;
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
  keywords.startLine(matcher.currentLine());
  return tryWholeLine(topLevel, outsideBlocks, /*allowLoose=*/true, match) ||
         tryMidLine(/*allowLoose=*/true, match);
}

bool Recognizer::recognizeInBlock(const RawLine &line, Choices &expected,
                                  const BlockSetting &setting, Match &match) {
  matcher.startLine(line);
  keywords.startLine(matcher.currentLine());
  // Once a block has loose lines it has been pasted, and no other output cuts
  // into it.
  return tryWholeLine(expected, setting, /*allowLoose=*/true, match) &&
         (match.mode == Mode::Canonical ||
          !isForeign(/*mayBeMidLine=*/!setting.hasLooseLines, match));
}

/// A canonical match of any record beats a block's loose `match`.
bool Recognizer::isForeign(bool mayBeMidLine, Match &match) {
  keep(match);
  Match foreign;
  return tryWholeLine(topLevel, outsideBlocks, /*allowLoose=*/false, foreign) ||
         (mayBeMidLine && tryMidLine(/*allowLoose=*/false, foreign));
}

} // namespace tracegen
