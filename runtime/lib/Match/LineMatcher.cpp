#include "Match/LineMatcher.h"

#include "Match/CutLine.h"

namespace tracegen {

static constexpr unsigned maxLinesInRecord = 32;

LineMatcher::LineMatcher(LineInput &input, Span<const RecordInfo *> topLevel,
                         const ReaderOptions &options, Arena &arena)
    : input(input), starts(topLevel, StartFinder::Starts::Literal),
      arena(arena), useFastPaths(options.useFastPaths) {
  for (const auto *dialects : {&options.dialects, &options.wrappers})
    for (const DialectInfo *dialect : *dialects)
      for (const RecordInfo &record : dialect->records)
        scratch.reserve(record.type->size);
  engine.capturesLiterals = useFastPaths;
}

/// Moves trailing `ESC [ … m` codes into the line's end.
RawLine LineMatcher::withoutColourReset(RawLine raw) {
  while (raw.text.ends_with('m')) {
    std::string_view before = raw.text.substr(0, raw.text.size() - 1);
    before = before.substr(0, before.find_last_not_of("0123456789;") + 1);
    if (!before.ends_with("\x1b["))
      break;
    raw.text = before.substr(0, before.size() - 2);
  }
  raw.end = between(raw.text.data() + raw.text.size(),
                    raw.end.data() + raw.end.size());
  return raw;
}

/// Runs the engine on the line, and on more lines for as long as the format
/// asks for them. The most lines that match win.
bool LineMatcher::runEngine(const RecordInfo &info, Mode mode,
                            const Attempt &where, RawLine &lines,
                            MatchState &state) {
  const MatchState before = {where.versions & info.versions, where.flags};
  if (before.versions == 0 || refusal)
    return false;
  linesMatched = 1;
  engine.prefix = lines.text.substr(0, where.wrapped ? where.start : 0);
  auto run = [&](const RawLine &text) {
    state = before;
    Engine::Result result =
        engine.match(info, text.text.substr(where.start), mode, state,
                     text.hasSlack && useFastPaths);
    if (result == Engine::Result::OverBudget)
      refusal = Refusal::OverBudget;
    return result == Engine::Result::Match;
  };

  bool matched = run(lines);
  RawLine longer = lines;
  unsigned count = 1;
  while (engine.wantsAnotherLine() && !refusal && count < maxLinesInRecord &&
         input.extend(longer)) {
    ++count;
    longer = withoutColourReset(longer);
    if (run(longer)) {
      matched = true;
      lines = longer;
      linesMatched = count;
    }
  }
  if (!matched || refusal || (count != linesMatched && !run(lines)))
    return false;
  engine.fill(scratch.data(), arena);
  return true;
}

size_t LineMatcher::matchWrapper(const RecordInfo &wrapper, size_t start) {
  RawLine lines = line;
  MatchState state;
  Verdict verdict = isQuick(wrapper) && !refusal
                        ? runParser(wrapper, {start}, state)
                        : Verdict::AskEngine;
  if (verdict == Verdict::Mismatch ||
      (verdict == Verdict::AskEngine &&
       (!runEngine(wrapper, Mode::Canonical, {start}, lines, state) ||
        linesMatched != 1)))
    return 0;
  Value rest = Value{wrapper.type, scratch.data()}.find("rest");
  if (!rest || rest.type->kind != ValueKind::String)
    return 0;
  return line.text.size() - start - rest.get<std::string_view>().size();
}

bool LineMatcher::printCanonically(const RecordInfo &info,
                                   const MatchState &state,
                                   Span<std::string_view> order) {
  canonical.clear();
  return printer.print({&info, scratch.data(), oldestVersion(state.versions),
                        state.flags, order, /*trackWords=*/true},
                       canonical);
}

/// See Note [Layout is a difference].
bool LineMatcher::findRespellings(const RecordInfo &info,
                                  const MatchState &state,
                                  std::string_view actual, Layout &layout) {
  if (engine.capturesLiterals && linesMatched == 1 &&
      respacer.find(engine.captured(), actual, info.dialect->style)) {
    layout.blanks = arena.copy(respacer.blanks());
    return true;
  }
  if (!printCanonically(info, state))
    return false;
  const Engine::Spellings &spelt = engine.spellings();
  Span<std::string_view> keys = spelt.keys;
  Span<std::string_view> printed = printer.pairKeys();
  if (!std::equal(keys.begin(), keys.end(), printed.begin(), printed.end())) {
    layout.order = arena.copy(keys);
    if (!printCanonically(info, state, layout.order))
      return false;
  }
  if (!respellings.find({canonical.view(), printer.words()}, actual,
                        spelt.values))
    return false;
  layout.blanks = arena.copy(respellings.blanks);
  layout.spellings = arena.copy(respellings.spellings);
  return true;
}

const Layout *LineMatcher::store(const Layout &layout) {
  if (layout.prefix.empty() && layout.blanks.empty() &&
      layout.spellings.empty() && layout.order.empty())
    return layoutForEnd(layout.end, arena);
  return arena.make(layout);
}

/// Whether a record starts within `text` and runs to the line's end. One that
/// opens with an ordinary word could be the string's own prose.
bool LineMatcher::hidesRecord(std::string_view text) {
  constexpr int maxStarts = 8;
  const char *end = line.text.data() + line.text.size();
  const char *p = std::max(text.data(), line.text.data() + 1);
  for (int tried = 0; tried < maxStarts; ++tried, ++p) {
    p = starts.find(line, p, text.data() + text.size(), hidden);
    if (!p)
      break;
    for (const RecordInfo *record : hidden) {
      if (!isSureStart(*p) && !record->midWord)
        continue;
      MatchState other;
      if (engine.match(*record, between(p, end), Mode::Canonical, other,
                       line.hasSlack) == Engine::Result::Match)
        return true;
    }
  }
  return false;
}

bool LineMatcher::isTorn(const RecordInfo &info, Mode mode,
                         const Attempt &where, MatchState state) {
  // The state's span is a hint: it also covers what lies between the strings,
  // and strings that a generated parser tried and gave up.
  if (!hidesRecord(between(state.longTextBegin, state.longTextEnd)))
    return false;
  state.versions = where.versions;
  engine.match(info, line.text.substr(where.start), mode, state, line.hasSlack);
  std::vector<std::string_view> texts = engine.longTexts();
  return std::any_of(texts.begin(), texts.end(),
                     [&](std::string_view text) { return hidesRecord(text); });
}

bool LineMatcher::attemptWithEngine(const RecordInfo &info, Mode mode,
                                    Attempt where, Match &match) {
  RawLine lines = line;
  MatchState state;
  if (!runEngine(info, mode, where, lines, state))
    return false;
  match = {&info,       scratch.data(), mode,
           where.start, lines.size(),   linesMatched};
  match.lacksWord =
      mode == Mode::Loose && where.wrapped &&
      std::ranges::any_of(engine.captured(), [](const Engine::Capture &found) {
        return found.step->op == Op::Text && found.begin == found.end;
      });
  at<Meta>(scratch.data()).versions = state.versions;
  return complete(where, lines, state, match);
}

/// Gives a match its layout, unless its line was cut or torn.
bool LineMatcher::complete(Attempt where, const RawLine &lines,
                           const MatchState &state, Match &match) {
  const RecordInfo &info = *match.info;
  if (where.wrapped)
    match.start = 0;
  // The line ends and prefixes inside a record are spellings of its line
  // breaks.
  bool mayDiffer = match.mode == Mode::Loose || match.lines > 1;
  if (mayDiffer || where.wrapped || lines.end != "\n") {
    std::string_view actual = lines.text.substr(where.start);
    Layout layout{lines.text.substr(0, where.wrapped ? where.start : 0),
                  lines.end};
    if (mayDiffer && !findRespellings(info, state, actual, layout))
      return false;
    if (lines.end.empty() && printCanonically(info, state, layout.order) &&
        mayStopInNumber(info, {canonical.view(), printer.words()}, actual)) {
      refusal = Refusal::CutShort;
      return false;
    }
    at<Meta>(match.data).layout = store(layout);
  }
  return !state.longTextBegin || match.lines != 1 ||
         !isTorn(info, match.mode, where, state);
}

} // namespace tracegen
