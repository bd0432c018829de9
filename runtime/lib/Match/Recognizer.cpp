#include "Match/Recognizer.h"

namespace tracegen {

static constexpr ptrdiff_t midLineBytes = 64 << 10;
static constexpr std::string_view markdownIndent = "    ";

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
      startsWithoutKeywords(topLevel.dispatcher.records(),
                            StartFinder::Starts::WithoutKeywords),
      tidy(input, arena, options.useFastPaths),
      matcher(tidy, topLevel.dispatcher.records(), options, arena) {}

/// Copies the match's struct to where further attempts leave it alone.
void Recognizer::keep(Match &match) {
  match.data = std::memcpy(arena.allocate(match.info->type->size), match.data,
                           match.info->type->size);
}

//===----------------------------------------------------------------------===//
// The whole line
//===----------------------------------------------------------------------===//

TRACEGEN_FOLD Span<Candidate> Recognizer::candidatesAt(Dispatcher &dispatcher,
                                                       size_t start) {
  const RawLine &line = tidy.current();
  return dispatcher.candidates(
      {line.text.data() + start, line.text.size() - start}, line.hasSlack);
}

/// Calls `visit` with each candidate whose index is below `limit`, and the
/// versions to try it as, until it returns true. The block's versions go first.
template <typename Visit>
TRACEGEN_FOLD static bool inOrder(Span<Candidate> candidates, uint32_t limit,
                                  const BlockSetting &setting, Visit visit) {
  for (VersionSet versions = setting.versions;;) {
    for (const Candidate &candidate : candidates)
      if ((candidate.versions & versions) != 0 && candidate.index < limit &&
          visit(candidate, versions))
        return true;
    if ((versions & setting.versions) == 0)
      return false;
    if ((versions = setting.allowed & ~versions) == 0)
      return false;
  }
}

/// Makes the record's reading the best so far, if it is better. Before anything
/// is done to the record's own text, it costs `least`.
void Recognizer::tryRecord(Search &search, const Candidate &candidate,
                           const Attempt &where, Repairs least,
                           RepairRange range) {
  const RecordInfo &record = *candidate.record;
  if (least + range.least >= search.limit ||
      (range.least >= repair::Blanks && !record.loose))
    return;
  // Keywords rule out a line sooner than a `%s` at its start does.
  if (record.opensWithText &&
      !hasKeywords(record, tidy.current().text.substr(where.start)))
    return;
  range.limit = std::min(range.limit, search.limit - least);
  Match match;
  if (!matcher.attempt(record, range, where, match))
    return;
  match.repairs |= least;
  const Match &best = search.best;
  // It would be cheaper only because its strings take anything.
  bool swallowsBest =
      search.found && best.mode == Mode::Loose &&
      (best.repairs & repair::Prefix) == (least & repair::Prefix) &&
      match.stringBytes > best.stringBytes;
  if (match.repairs >= search.limit || swallowsBest)
    return;
  match.choice = candidate.index;
  if (match.repairs != repair::None)
    keep(match);
  search.best = match;
  search.limit = match.repairs;
  search.found = true;
}

TRACEGEN_FOLD void Recognizer::tryRecords(Search &search, Hopefuls hopefuls,
                                          Place place, RepairRange range) {
  Repairs prefix = place.start != 0 ? repair::Prefix : repair::None;
  Margin margin = search.setting.margin;
  bool isExpected =
      margin != Margin::None && place.start == 0 && place.next == margin;
  auto visit = [&](const Candidate &candidate, VersionSet versions) {
    bool swallows = isExpected || (place.next == Margin::Prefix &&
                                   candidate.record->opensWithText);
    tryRecord(search, candidate,
              {place.start, place.start != 0, versions, search.setting.flags},
              prefix | (swallows ? repair::SwallowedPrefix : repair::None),
              range);
    return search.limit <= prefix + range.least;
  };
  // `readWholeLine` has tried the early ones that would cost nothing.
  if (prefix + range.least == repair::None && margin == Margin::None)
    hopefuls.early = {};
  for (Span<Candidate> some : {hopefuls.early, hopefuls.late})
    if (!some.empty() && inOrder(some, UINT32_MAX, search.setting, visit))
      return;
}

void Recognizer::findPlaces() {
  size_t start = 0;
  for (unsigned stacked = 0;;) {
    Place &place = places[placeCount++] = {start};
    if (stacked < maxStackedWrappers && !wrappers.records().empty())
      for (const Candidate &wrapper : candidatesAt(wrappers, start))
        if ((start += matcher.matchWrapper(*wrapper.record, start)) !=
            place.start)
          break;
    if (start != place.start) {
      place.next = Margin::Prefix;
      ++stacked;
    } else if (start == 0 && tidy.current().text.starts_with(markdownIndent)) {
      place.next = Margin::Indent;
      start = markdownIndent.size();
    } else {
      return;
    }
  }
}

/// The result is valid until the next call.
TRACEGEN_FOLD Recognizer::Hopefuls
Recognizer::hopefulsAmong(Span<Candidate> candidates, const Choices &choices) {
  if (&choices == &topLevel && !candidates.empty()) {
    withKeywords.truncate(0);
    for (const Candidate &candidate : candidates)
      if (!keywords.rulesOut(candidate.index))
        withKeywords.push() = candidate;
    candidates = withKeywords.items();
  }
  size_t early = candidates.size();
  while (early != 0 && candidates[early - 1].index >= choices.early)
    --early;
  return {{candidates.data(), early},
          {candidates.data() + early, candidates.size() - early}};
}

/// `candidates` are those at the line's start.
bool Recognizer::readRepaired(Search &search, Span<Candidate> candidates) {
  if (placeCount == 0)
    findPlaces();
  if (placeCount == 1 && candidates.empty())
    return false;
  Hopefuls hopefuls = hopefulsAmong(candidates, search.choices);
  size_t dispatched = 0;
  auto tryPlaces = [&](RepairRange range) __attribute__((always_inline)) {
    for (Place place : Span<Place>(places, placeCount)) {
      if (range.least + (place.start != 0 ? repair::Prefix : repair::None) >=
          search.limit)
        break;
      if (std::exchange(dispatched, place.start) != place.start)
        hopefuls =
            hopefulsAmong(candidatesAt(search.choices.dispatcher, place.start),
                          search.choices);
      tryRecords(search, hopefuls, place, range);
    }
  };
  tryPlaces(exactly);
  if (tidy.trailingBlanks() != 0)
    tryPlaces(trimmed);
  tryPlaces(loosely);
  return search.found && !matcher.refusal;
}

TRACEGEN_FOLD bool Recognizer::readWholeLine(Search search) {
  Span<Candidate> candidates = candidatesAt(search.choices.dispatcher, 0);
  auto readsExactly = [&](const Candidate &candidate, VersionSet versions)
      __attribute__((always_inline)) {
    const RecordInfo &record = *candidate.record;
    if (record.dialect != likelyDialect && record.keywords.size() == 1 &&
        !hasKeywords(record, tidy.current().text))
      return false;
    if (!matcher.attempt(record, exactly,
                         {.versions = versions, .flags = search.setting.flags},
                         search.best))
      return false;
    search.best.choice = candidate.index;
    return true;
  };
  if (search.setting.margin == Margin::None &&
      inOrder(candidates, search.choices.early, search.setting, readsExactly))
    return true;
  Search slower = search;
  return readRepaired(slower, candidates);
}

//===----------------------------------------------------------------------===//
// After other output
//===----------------------------------------------------------------------===//

bool Recognizer::tryStarts(StartFinder &starts, RepairRange range,
                           std::string_view span, bool sureOnly, Match &match) {
  std::string_view text = tidy.current().text;
  const char *end = text.data() + text.size();
  const char *limit = span.data() + span.size();
  // Each start can cost a pass over the rest of the line, though a search for a
  // keyword is a quick one.
  ptrdiff_t budget = 4 * (end - text.data()) + midLineBytes;
  constexpr ptrdiff_t searchSpeed = 16;
  for (const char *p = span.data();
       !matcher.refusal &&
       (p = starts.find(tidy.current(), p, limit, starting));
       ++p) {
    if (sureOnly && !isSureStart(*p))
      continue;
    Attempt where{.start = static_cast<size_t>(p - text.data()),
                  .versions = outsideBlocks.allowed};
    ptrdiff_t cost = (end - p) / searchSpeed;
    for (const RecordInfo *record : starting) {
      if ((range.least >= repair::Blanks && !record->loose) ||
          (record->versions & where.versions) == 0 ||
          !hasKeywords(*record, between(p, end)))
        continue;
      sawStart = true;
      if (matcher.attempt(*record, range, where, match))
        return true;
      cost = end - p;
    }
    if ((budget -= cost) < 0)
      matcher.refusal = Refusal::OverBudget;
  }
  return false;
}

/// The reading that skips least wins. But a loose one that starts at a word, a
/// number or a blank may have taken in other output, and loses to a canonical.
bool Recognizer::readMidLine(bool allowLoose, Match &match) {
  std::string_view text = tidy.current().text;
  if (text.empty())
    return false;
  StartFinder &starts =
      keywords.suggestsMidLine() ? allStarts : startsWithoutKeywords;
  std::string_view span = text.substr(1);
  sawStart = false;
  if (!tryStarts(starts, canonically, span, /*sureOnly=*/false, match))
    return allowLoose && sawStart &&
           tryStarts(starts, loosely, span, /*sureOnly=*/false, match);
  keep(match);
  if (Match earlier;
      allowLoose && tryStarts(starts, loosely, span.substr(0, match.start - 1),
                              /*sureOnly=*/true, earlier))
    match = earlier;
  return true;
}

//===----------------------------------------------------------------------===//
// Lines of the input
//===----------------------------------------------------------------------===//

void Recognizer::mapToInput(Match &match) {
  TidyLine::Stretch stretch = tidy.toInput(match.start, match.bytes);
  match.start = stretch.begin;
  match.bytes = stretch.end;
  if (stretch.lookalikes.empty())
    return;
  const Layout *&stored = at<Meta>(match.data).layout;
  Layout layout = stored ? *stored : Layout();
  layout.lookalikes = stretch.lookalikes;
  stored = arena.make(layout);
}

/// See Note [Views of a line].
template <typename Read>
TRACEGEN_FOLD bool Recognizer::readViews(const RawLine &line,
                                         TidyLine::Pieces pieces, Match &match,
                                         Read read) {
  matcher.refusal.reset();
  bool isRead = false;
  if (line.isPlain) [[likely]] {
    tidy.show(line);
    startView();
    isRead = read();
  } else {
    tidy.showEach(line, pieces, [this, read, &isRead] {
      startView();
      return (isRead = read()) || matcher.refusal;
    });
  }
  if (!isRead)
    return false;
  likelyDialect = match.info->dialect;
  if (tidy.needsMapping()) [[unlikely]]
    mapToInput(match);
  return true;
}

bool Recognizer::recognize(const RawLine &line, Match &match) {
  return readViews(
      line, TidyLine::Pieces::All, match,
      [ this, &match ]() __attribute__((always_inline)) {
        return readWholeLine({topLevel, outsideBlocks, repair::Limit, match}) ||
               readMidLine(/*allowLoose=*/true, match);
      });
}

bool Recognizer::recognizeInBlock(const RawLine &line, Choices &expected,
                                  const BlockSetting &setting, Match &match) {
  bool isRead = readViews(
      line, TidyLine::Pieces::First,
      match, [&]() __attribute__((always_inline)) {
        return readWholeLine({expected, setting, repair::Limit, match}) &&
               (match.mode == Mode::Canonical || !isForeign(setting));
      });
  if (isRead && setting.margin == Margin::Indent)
    match.lacksIndent =
        places[0].next == Margin::None && !tidy.current().text.empty();
  return isRead;
}

/// A canonical reading of any record beats a loose one of a block's line. Once
/// a block has loose lines it has been pasted, and no other output cuts in.
bool Recognizer::isForeign(const BlockSetting &setting) {
  Match foreign;
  return readWholeLine({topLevel, outsideBlocks, repair::Blanks, foreign}) ||
         (!setting.hasLooseLines && readMidLine(/*allowLoose=*/false, foreign));
}

} // namespace tracegen
