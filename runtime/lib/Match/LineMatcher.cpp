#include "Match/LineMatcher.h"

#include "Match/CutLine.h"

namespace tracegen {

static constexpr unsigned maxLinesInRecord = 32;

LineMatcher::LineMatcher(TidyLine &tidy, Span<const RecordInfo *> topLevel,
                         const ReaderOptions &options, Arena &arena)
    : tidy(tidy), arena(arena), respaced(arena), layouts(engine, arena),
      tears(topLevel) {
  for (const auto *dialects : {&options.dialects, &options.wrappers})
    for (const DialectInfo *dialect : *dialects)
      for (const RecordInfo &record : dialect->records)
        scratch.reserve(record.type->size);
}

size_t LineMatcher::matchWrapper(const RecordInfo &wrapper, size_t start) {
  const RawLine &line = tidy.current();
  // Its last string takes the rest of the line, blanks and all.
  MatchState state;
  Verdict verdict = canUseParser(wrapper) ? runParser(wrapper, {start}, state)
                                          : Verdict::AskEngine;
  if (verdict == Verdict::AskEngine) {
    state = {};
    if (engine.match(wrapper, line.text.substr(start), exactly, state,
                     line.hasSlack) != Engine::Result::Match)
      return 0;
    engine.fill(scratch.data(), arena);
  }
  Value rest = Value{wrapper.type, scratch.data()}.find("rest");
  if (verdict == Verdict::Mismatch || !rest ||
      rest.type->kind != ValueKind::String)
    return 0;
  return line.text.size() - start - rest.get<std::string_view>().size();
}

bool LineMatcher::runEngine(const RecordInfo &info, RepairRange range,
                            const Attempt &where, const RawLine &lines,
                            MatchState &state) {
  state = {where.versions & info.versions, where.flags, tidy.trailingBlanks()};
  engine.breaks = {.prefix =
                       lines.text.substr(0, where.wrapped ? where.start : 0),
                   .atCarriageReturns = tidy.endsAtCarriageReturn()};
  Engine::Result result = engine.match(info, lines.text.substr(where.start),
                                       range, state, lines.hasSlack);
  if (result == Engine::Result::OverBudget)
    refusal = Refusal::OverBudget;
  return result == Engine::Result::Match;
}

/// Runs the engine on the line, and on more lines for as long as the format
/// asks for them. The most lines that match win.
bool LineMatcher::runOnMostLines(const RecordInfo &info, RepairRange range,
                                 const Attempt &where, RawLine &lines,
                                 MatchState &state) {
  bool matchedLast = runEngine(info, range, where, lines, state);
  bool matched = matchedLast;
  RawLine longer = lines;
  for (unsigned count = 1; engine.wantsAnotherLine() && !refusal &&
                           count < maxLinesInRecord && tidy.extend(longer);
       ++count) {
    matchedLast = runEngine(info, range, where, longer, state);
    if (matchedLast) {
      matched = true;
      lines = longer;
    }
  }
  return matched && !refusal &&
         (matchedLast || runEngine(info, range, where, lines, state));
}

static void noteLoose(const CaptureSummary &summary, const Attempt &where,
                      Match &match) {
  match.mode = Mode::Loose;
  match.stringBytes = summary.stringBytes;
  if (where.wrapped && summary.lacksWord)
    match.repairs |= repair::MissingWord;
}

bool LineMatcher::attemptLoosely(const RecordInfo &info, RepairRange range,
                                 const Attempt &where, Match &match) {
  const RawLine &line = tidy.current();
  MatchState state = {where.versions & info.versions, where.flags,
                      tidy.trailingBlanks()};
  std::string_view text = line.text.substr(where.start);
  Verdict verdict = line.hasSlack && line.end.ends_with('\n') && !refusal
                        ? respaced.match(info, text, state, scratch.data())
                        : Verdict::AskEngine;
  if (verdict == Verdict::Mismatch && range.limit > repair::Numbers)
    range.least = respaced.stillPossible(text);
  else if (verdict == Verdict::Mismatch)
    return false;
  if (verdict != Verdict::Match)
    return range.least < range.limit &&
           attemptWithEngine(info, range, where, match);
  at<Meta>(scratch.data()).versions = state.versions;
  match = {.info = &info,
           .data = scratch.data(),
           .start = where.start,
           .bytes = line.size(),
           .lines = line.lineCount,
           .repairs = repair::Blanks};
  noteLoose(respaced.summary, where, match);
  setLayout({.end = line.end, .blanks = respaced.blanks}, where, match);
  return !tears.mayBeTorn(line, state) || !isTorn(info, range, where, state);
}

bool LineMatcher::attemptWithEngine(const RecordInfo &info, RepairRange range,
                                    const Attempt &where, Match &match) {
  RawLine lines = tidy.current();
  MatchState state;
  if (refusal || !hasKeywords(info, lines.text.substr(where.start)) ||
      !runOnMostLines(info, range, where, lines, state))
    return false;
  engine.fill(scratch.data(), arena);
  at<Meta>(scratch.data()).versions = state.versions;
  match = {.info = &info,
           .data = scratch.data(),
           .start = where.start,
           .bytes = lines.size(),
           .lines = lines.lineCount,
           .repairs = engine.repairs()};
  if (match.repairs >= repair::Blanks)
    noteLoose(engine.summary(), where, match);

  std::string_view actual = engine.matchedText();
  Layout layout{.end = between(actual.data() + actual.size(),
                               lines.end.data() + lines.end.size())};
  // The line ends and prefixes inside a record are spellings of its breaks.
  bool isOneLine = lines.size() == tidy.current().size();
  if ((engine.matchedLoosely() || !isOneLine) &&
      !layouts.find({&info, scratch.data()}, state, actual, layout))
    return false;
  if (lines.end.empty() && isCut(info, where, lines, state, layout)) {
    refusal = Refusal::CutShort;
    return false;
  }
  setLayout(layout, where, match);
  return !isOneLine || !tears.mayBeTorn(lines, state) ||
         !isTorn(info, range, where, state);
}

void LineMatcher::setLayout(Layout layout, const Attempt &where, Match &match) {
  if (where.wrapped) {
    layout.prefix = tidy.current().text.substr(0, where.start);
    match.start = 0;
  }
  bool hasOnlyEnd = layout.prefix.empty() && layout.blanks.empty() &&
                    layout.spellings.empty() && layout.order.empty();
  at<Meta>(match.data).layout =
      hasOnlyEnd ? layoutForEnd(layout.end, arena) : arena.make(layout);
}

bool LineMatcher::isCut(const RecordInfo &info, const Attempt &where,
                        const RawLine &lines, MatchState state,
                        const Layout &layout) {
  std::string_view text = lines.text.substr(where.start);
  if (layouts.print({&info, scratch.data()}, state, layout.order) &&
      stopsInNumber(info, text, layouts.words(), engine.spellings().values))
    return true;
  RepairRange upToMatch = {repair::None, engine.repairs() + 1};
  return couldReadOtherwise(
      engine, text, [&] { runEngine(info, upToMatch, where, lines, state); });
}

bool LineMatcher::isTorn(const RecordInfo &info, RepairRange range,
                         const Attempt &where, MatchState state) {
  auto hidesRecord = [&](std::string_view text) {
    return tears.hidesRecord(tidy.current(), tidy.trailingBlanks(), text);
  };
  // The state's span is a hint: it also covers what lies between the strings,
  // and strings that a generated parser tried and gave up.
  return hidesRecord(between(state.longTextBegin, state.longTextEnd)) &&
         runEngine(info, range, where, tidy.current(), state) &&
         std::ranges::any_of(engine.longTexts(), hidesRecord);
}

} // namespace tracegen
