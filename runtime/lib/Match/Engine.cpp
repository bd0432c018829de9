// Note [Linear matching]
// Backtracking over k strings can take n^k steps on a line that fails. Two
// things prevent it. A string remembers from which end on everything has
// failed, so each end is tried once for each set of versions. And every step
// and every byte scanned is charged to a budget in proportion to the line's
// length, which catches whatever else a grammar can make slow.

#include "Match/Engine.h"

#include "Input/LineEnd.h"
#include "Support/WideSearch.h"
#include "Values/NumberValue.h"
#include "Values/PairSyntax.h"
#include "Values/TextEnds.h"
#include "tracegen/WriteNumber.h"
#include "tracegen/detail/ScanPairs.h"

#include <tuple>

namespace tracegen {

static constexpr int64_t budgetPerByte = 100;
static constexpr int64_t budgetPerLine = 50'000;
static constexpr int64_t bytesSearchedPerStep = 8;

template <Mode M>
class Engine::Run {
  static constexpr bool loose = M == Mode::Loose;

public:
  /// `text` is the engine's, or that without its trailing blanks.
  Run(Engine &engine, std::string_view text, MatchState &state)
      : engine(engine), state(state), steps(engine.record->steps.data()),
        begin(text.data()), end(begin + text.size()),
        multiline(engine.multiline),
        hasSlack(engine.hasSlack && text.size() == engine.text.size()),
        step(steps), p(begin),
        versions(state.versions & engine.record->versions),
        budget(budgetPerLine + budgetPerByte * (end - begin)) {}

  /// Flattened, so that the run's state stays in registers.
  [[gnu::flatten]] Result match() {
    engine.choices.truncate(0);
    engine.captures.truncate(0);
    ++engine.runs;
    if (versions == 0)
      return Result::Mismatch;
    if (looseBlanks())
      p = skipBlanks(p, end);
    uint32_t attempt = 0;
    while (--budget > 0) {
      const char *start = p;
      const Step *tried = step;
      bool passed = advance(attempt);
      budget -= p - start;
      attempt = 0;
      if (passed && tried->op == Op::End) {
        state.versions = versions;
        engine.matched = between(begin, loose || multiline ? end : start);
        return Result::Match;
      }
      if (passed)
        continue;
      if (engine.onFailure) [[unlikely]]
        engine.onFailure(*tried, start);
      if (engine.choices.empty())
        return Result::Mismatch;
      attempt = backtrack();
    }
    return Result::OverBudget;
  }

private:
  /// Runs one step and moves on from it. `attempt` is 0 the first time, or else
  /// what the step gave `offerRetry`.
  bool advance(uint32_t attempt) {
    switch (step->op) {
    case Op::Literal:
      return literal() && next();
    case Op::LineBreak:
      return lineBreak() && next();
    case Op::Signed:
      return number<int64_t>(attempt) && next();
    case Op::Unsigned:
      return number<uint64_t>(attempt) && next();
    case Op::Float:
      return number<double>(attempt) && next();
    case Op::Boolean: {
      bool value = false;
      const char *after = scanBoolean(p, end, value);
      return take(after, value) && next();
    }
    case Op::Spellings:
      return spellings(attempt);
    case Op::Text:
      return string(attempt) && next();
    case Op::Indent:
      return indent(attempt) && next();
    case Op::PadBegin:
      return padBegin(attempt) && next();
    case Op::PadEnd:
      return padEnd(attempt) && next();
    case Op::Pairs:
      return pairs(attempt) && next();
    case Op::Present:
    case Op::Flag:
    case Op::ListItem:
      return take(p) && next();
    case Op::Optional:
      return fork(attempt);
    case Op::Progress:
      return (!loose || madeProgress()) && next();
    case Op::IfVersion:
      return forkOnVersion(attempt);
    case Op::IfFlag:
      return (state.flags & step->ifFlag.flag) != 0 ? next() : jump();
    case Op::Alternative:
      return alternative(attempt);
    case Op::Jump:
      return jump();
    case Op::ListBegin:
      return step->target == 0 ? next() : fork(attempt);
    case Op::ListMore:
      return (attempt != 0 || take(p)) && fork(attempt);
    case Op::End:
      passTrailingBlanks();
      return p == end;
    }
    return false;
  }

  bool next() {
    ++step;
    return true;
  }

  bool jump() {
    step = steps + step->target;
    return true;
  }

  void offerRetry(size_t attempt) { offerRetry(attempt, p); }

  void offerRetry(size_t attempt, const char *from) {
    engine.choices.push() = {step, from, versions,
                             static_cast<uint32_t>(engine.captures.size()),
                             static_cast<uint32_t>(attempt)};
  }

  uint32_t backtrack() {
    const Choice &choice = engine.choices.pop();
    engine.captures.truncate(choice.captures);
    step = choice.step;
    p = choice.position;
    versions = choice.versions;
    return choice.attempt;
  }

  /// Captures the text up to `after`, if that is not null.
  TRACEGEN_FOLD bool take(const char *after, uint64_t value = 0,
                          bool respelt = false) {
    if (!after)
      return false;
    engine.captures.push() = {step, p, after, value, respelt};
    p = after;
    return true;
  }

  bool looseBlanks() const {
    return loose && allows(repair::Blanks) && !step->exact;
  }

  bool allows(Repairs repairs) const { return (engine.allowed & repairs) != 0; }

  void passTrailingBlanks() {
    if (loose || multiline || allows(repair::TrailingBlanks))
      p = skipBlanks(p, end);
  }

  /// A look at the next bytes spares most forks a choice.
  bool cannotStart(const Step *first) const {
    while (first->op == Op::Present || first->op == Op::Flag)
      ++first;
    if (first->op != Op::Literal || engine.onFailure)
      return false;
    const char *actual = p;
    for (char byte : first->text.substr(0, 4)) {
      while (actual != end && isBlank(*actual))
        ++actual;
      if (!isBlank(byte) && (actual == end || *actual++ != byte))
        return true;
    }
    return false;
  }

  bool fork(uint32_t attempt) {
    if (attempt != 0 || cannotStart(step + 1))
      return jump();
    offerRetry(1);
    return next();
  }

  bool bothSidesFit() const {
    auto read = [&](NumberSpelling side) {
      const char *after = nullptr;
      uint64_t value = 0;
      int64_t signedValue = 0;
      Conversion conversion = side.number->conversion;
      if (const char *digits = p + side.literal.size();
          hasPrefix(p, end, side.literal))
        after = side.number->op == Op::Signed
                    ? scanCanonical(digits, end, conversion, signedValue)
                    : scanCanonical(digits, end, conversion, value);
      return std::tuple(after, value, signedValue);
    };
    auto first = read(NumberSpelling(step + 1));
    return std::get<0>(first) &&
           first == read(NumberSpelling(steps + step->target));
  }

  bool forkOnVersion(uint32_t attempt) {
    VersionSet first = step->ifVersion.versions;
    if (attempt != 0 || (versions & first) == 0) {
      versions &= ~first;
      return step->target != 0 && jump();
    }
    // A layout is lined up with one version's words, so it must know its side.
    bool mayNeedLayout = loose || multiline;
    if (step->ifVersion.respellsNumber && !mayNeedLayout &&
        (versions & ~first) != 0 && bothSidesFit())
      return next();
    if ((versions & ~first) != 0 && step->target != 0)
      offerRetry(1);
    versions &= first;
    return next();
  }

  bool alternative(uint32_t attempt) {
    if (attempt != 0 || (versions & step->alternative.versions) == 0 ||
        cannotStart(step + 1))
      return step->target != 0 && jump();
    if (step->target != 0)
      offerRetry(1);
    versions &= step->alternative.versions;
    return take(p) && next();
  }

  /// Returns the latest choice or capture of the step that opened this group.
  template <typename T>
  const T &latestOf(Span<T> items) const {
    const T *item = &items.back();
    while (item->step != steps + step->target)
      --item;
    return *item;
  }

  /// Keeps a loose line from showing a group that only lost its blanks.
  bool madeProgress() const {
    const Choice &group = latestOf(engine.choices.items());
    return step->progress.onlyBlanks ? p != group.position
                                     : skipBlanks(group.position, p) != p;
  }

  bool literal() {
    std::string_view text = step->text;
    if (!hasPrefix(p, end, text))
      return looseBlanks() && matchLoosely(text, begin, p, end);
    p += text.size();
    if (looseBlanks() && isBlank(text.back()))
      p = skipBlanks(p, end);
    return true;
  }

  /// Returns where the line that `from` is in has its line feed, or its
  /// carriage return if that ends it.
  const char *findBreak(const char *from) {
    const char *stop =
        findAny(from, end, '\n', engine.breaks.atCarriageReturns ? '\r' : '\n');
    budget -= stop - from;
    return stop;
  }

  /// Returns where the text of the line that `p` is in ends.
  const char *endOfLine() {
    if (!multiline)
      return end;
    std::string_view rest = between(p, findBreak(p));
    rest = rest.substr(0, rest.find_last_not_of('\r') + 1);
    return p + withoutColourCodes(rest).size();
  }

  /// An empty line may have lost the blanks that end its wrapper's prefix.
  const char *passPrefix(const char *line) const {
    std::string_view prefix = engine.breaks.prefix;
    const char *after = findAny(
        line, line + std::min<size_t>(prefix.size(), end - line), '\r', '\n');
    prefix = withoutColourCodes(prefix);
    return size_t(after - line) >= prefix.size() - countTrailingBlanks(prefix)
               ? after
               : nullptr;
  }

  bool lineBreak() {
    passTrailingBlanks();
    (step->lineBreak.isWeak ? engine.reachedWeakBreak
                            : engine.reachedLineBreak) |= p == end;
    if (!multiline || p == end || lineStops.find(*p) == lineStops.npos ||
        endOfLine() != p)
      return false;
    const char *stop = findBreak(p);
    if (stop == end ||
        !take(passPrefix(stop + (hasPrefix(stop, end, "\r\n") ? 2 : 1))))
      return false;
    if (looseBlanks())
      p = skipBlanks(p, end);
    return true;
  }

  template <typename T>
  bool number(uint32_t attempt) {
    Conversion conversion = step->conversion;
    T value{};
    if (!loose) {
      const char *after = canonicalNumber(conversion, value);
      return take(after, std::bit_cast<uint64_t>(value));
    }
    const char *start = p;
    bool left = conversion.has(Conversion::Left);
    if ((conversion.width != 0 && !left) || conversion.has(Conversion::Space))
      p = skipBlanks(p, end);
    bool respelt = false;
    const char *after = looseNumber(attempt, start, value, respelt);
    if (!after)
      return false;

    ptrdiff_t padding = std::max<ptrdiff_t>(conversion.width - (after - p), 0);
    const char *padded = after;
    if (left && conversion.width != 0)
      padded = skipBlanks(
          after, looseBlanks() ? end : after + std::min(padding, end - after));
    if (!looseBlanks() && !conversion.has(Conversion::Space) &&
        (left ? padded - after : p - start) != padding)
      return false;
    take(after, std::bit_cast<uint64_t>(value), respelt);
    p = padded;
    return true;
  }

  template <typename T>
  const char *canonicalNumber(Conversion conversion, T &value) const {
    return hasSlack ? scanShortNumber(p, end, conversion, value)
                    : scanCanonical(p, end, conversion, value);
  }

  /// Reads a number, without its padding, as leniently as this run allows.
  template <typename T>
  const char *looseNumber(uint32_t attempt, const char *start, T &value,
                          bool &isRespelt) {
    Conversion conversion = step->conversion;
    if (!conversion.has(Conversion::Zero))
      conversion.width = 0;
    conversion.flags &= ~Conversion::Space;
    const char *canonical = canonicalNumber(conversion, value);
    if (canonical && (canonical == end || !canContinueNumber(*canonical)))
      return canonical;

    T other{};
    const char *respelt = scanLoose(p, end, conversion, other);
    if (respelt && mayHaveSeparator(respelt))
      respelt = scanLoose(p, findByte(p, respelt, ','), conversion, other);
    if (!respelt || respelt == canonical)
      return canonical;
    Repairs needed = hasItsDecimals(between(p, respelt), conversion)
                         ? repair::Numbers
                         : repair::Decimals;
    engine.wanted |= needed;
    if (!allows(needed))
      return canonical;
    // A respelt number can swallow what follows it, as `%x` does a `B`, so both
    // are tried.
    if (canonical && attempt != 0)
      return canonical;
    if (canonical)
      offerRetry(1, start);
    value = other;
    isRespelt = true;
    return respelt;
  }

  /// Whether a comma in the number that ends at `after` could as well stand
  /// between two numbers.
  bool mayHaveSeparator(const char *after) const {
    return step->op == Op::Float && step->real.amongCommas &&
           findByte(p, after, ',') != after &&
           !(hasFixedDecimals(step->conversion) &&
             hasItsDecimals(between(p, after), step->conversion));
  }

  bool spellings(uint32_t attempt) {
    Span<std::string_view> known = step->rule->spellings;
    for (size_t index = attempt; index < known.size(); ++index) {
      if (hasPrefix(p, end, known[index])) {
        offerRetry(index + 1);
        return take(p + known[index].size()) && jump();
      }
    }
    return !step->rule->closed && next();
  }

  /// Returns the length from which a string that starts here is known to fail.
  size_t failingLength(const Memo &memo) const {
    if (memo.run != engine.runs || (versions & ~memo.versions) != 0)
      return SIZE_MAX;
    if (memo.from > p)
      return memo.from - p;
    size_t length = loose;
    if (!mayLeaveDigits(*step->rule) || p == begin)
      return length;
    // A string that starts in a number can end in it, where no other could.
    const char *limit = p + std::min(end - p, numberLookBehind);
    for (const char *q = p; q != limit && canContinueNumber(q[-1]); ++q)
      if (isInsideNumber(begin, q) && !isInsideNumber(p, q))
        length = q - p + 1;
    return length;
  }

  /// A retry's `attempt` is one more than the length that was tried last.
  bool string(uint32_t attempt) {
    const TextRule &rule = *step->rule;
    constexpr uint32_t emptyAtLast = UINT32_MAX;
    if (attempt == emptyAtLast)
      return take(p, 0, /*respelt=*/true);
    // Or else each field would get the word of the one before it.
    if (attempt == 0 && looseBlanks() &&
        emptyNeedsLostBlank(rule, begin, p, end)) {
      offerRetry(emptyAtLast);
      attempt = 1;
    }
    const char *limit = endOfLine();
    size_t room = limit - p;
    Memo &memo = engine.memos[step - steps];
    size_t failing = failingLength(memo);

    const char *previous = attempt == 0 ? nullptr : p + attempt - 1;
    if (rule.longest && failing <= room &&
        (!previous || previous > p + failing))
      previous = p + failing;
    if (rule.longest || attempt < failing) {
      const char *after = findEnd(previous, limit);
      if (after && size_t(after - p) < failing &&
          !rule.isVetoed(between(p, after))) {
        // The step is charged for the bytes it takes, which a retry has paid.
        budget += attempt != 0 ? after - p : 0;
        offerRetry(after - p + 1);
        return take(after);
      }
    }
    if (rule.memoize && !multiline && rule.minLength <= room &&
        (failing == SIZE_MAX || p + rule.minLength < memo.from))
      memo = {engine.runs, versions, p + rule.minLength};
    return false;
  }

  /// Finds the string's first end, or the one after `previous`, and charges for
  /// the search.
  const char *findEnd(const char *previous, const char *limit) {
    const TextRule &rule = *step->rule;
    const char *lastEnd = engine.text.end() - state.trailingBlanks;
    if (multiline) {
      lastEnd = limit - countTrailingBlanks(between(p, limit));
      // The line break passes the blanks.
      if (rule.canEndLine && !rule.takesTrailingBlanks)
        limit = lastEnd;
    }
    const char *after = withBestSearch(
        hasSlack,
        []<typename Search>(Search, const TextRule *text, const char *start,
                            const char *stop, const char *blanks,
                            const char *tried) {
          TextEnds<M, Search> ends{*text, start, stop, blanks};
          return tried ? ends.after(tried) : ends.first();
        },
        &rule, p, limit, lastEnd, previous);
    const char *from = previous ? previous : rule.longest ? limit : p;
    const char *to = after ? after : rule.longest ? p : limit;
    budget -= std::abs(to - from) / bytesSearchedPerStep;
    // These are read from their start for each end.
    if (rule.longest && (!rule.nesting.empty() || !rule.vetoes.empty()))
      budget -= (to - p) / bytesSearchedPerStep;
    return after;
  }

  /// Takes up to `most` blanks, in whole `unit`s, and one fewer at each retry.
  size_t takeBlanks(uint32_t attempt, size_t most, size_t unit = 1) {
    size_t count = attempt - 1;
    if (attempt == 0) {
      const char *limit = p + std::min<size_t>(most, end - p);
      count = (skipByte(p, limit, ' ') - p) / unit;
    }
    if (count != 0)
      offerRetry(count);
    return count;
  }

  bool indent(uint32_t attempt) {
    size_t depth = takeBlanks(attempt, SIZE_MAX, step->indent.blanksPerLevel);
    return take(p + depth * step->indent.blanksPerLevel, depth);
  }

  bool padBegin(uint32_t attempt) {
    if (step->pad.left)
      return take(p);
    if (looseBlanks())
      return take(skipBlanks(p, end));
    return take(p + takeBlanks(attempt, step->pad.widthIsField()
                                            ? SIZE_MAX
                                            : step->pad.width));
  }

  bool padEnd(uint32_t attempt) {
    const Capture *opening = &latestOf(engine.captured());
    size_t width = displayWidth(between(opening->end, p), step->pad.style);
    if (step->pad.style != PrintfStyle::C)
      budget -= (p - opening->end) / bytesSearchedPerStep;
    size_t blanks = opening->end - opening->begin;
    bool varying = step->pad.widthIsField();
    size_t needed = step->pad.width - std::min<size_t>(step->pad.width, width);
    if (!step->pad.left)
      return (varying || looseBlanks() || blanks == needed) &&
             take(p, width + blanks);

    if (looseBlanks())
      blanks = skipBlanks(p, end) - p;
    else if (varying)
      blanks = takeBlanks(attempt, SIZE_MAX);
    else if (blanks = needed; static_cast<size_t>(end - p) < needed ||
                              skipByte(p, p + needed, ' ') != p + needed)
      return false;
    return take(p + blanks, width + blanks);
  }

  /// A loose line's pairs may yet be canonical, and then say more of its
  /// version.
  bool pairs(uint32_t attempt) {
    const PairsInfo &info = *step->pairs;
    size_t size = std::max(info.extent, engine.record->type->size);
    void *scratch = std::memset(engine.pairsScratch.reserve(size), 0, size);
    engine.scratchCapture = engine.captures.size();
    bool respelt = attempt != 0;
    if (loose && !respelt)
      offerRetry(1);
    VersionSet before = versions;
    budget -= end - p;
    return take(engine.readPairs(info, respelt, p, versions, scratch), before,
                respelt);
  }

  Engine &engine;
  MatchState &state;
  const Step *const steps;
  const char *const begin;
  const char *const end;
  const bool multiline;
  const bool hasSlack;

  const Step *step;
  const char *p;
  VersionSet versions;
  int64_t budget;
};

/// What can be done to a record's own text, mildest first. The reading that
/// needs the least says most about the line's version and its widths.
static constexpr Repairs ladder[] = {repair::None,
                                     repair::TrailingBlanks,
                                     repair::Blanks,
                                     repair::Numbers,
                                     repair::Blanks | repair::Numbers,
                                     repair::Blanks | repair::Numbers |
                                         repair::Decimals};

Engine::Result Engine::runSteps(Repairs repairs, MatchState &state) {
  allowed = repairs;
  if (repairs >= repair::Blanks)
    return Run<Mode::Loose>(*this, text, state).match();
  // The format's own blanks are matched only if the line needs them.
  std::string_view first = text;
  if (repairs == repair::TrailingBlanks && !multiline)
    first.remove_suffix(std::min<size_t>(state.trailingBlanks, text.size()));
  Result result = Run<Mode::Canonical>(*this, first, state).match();
  return result == Result::Mismatch && first.size() != text.size()
             ? Run<Mode::Canonical>(*this, text, state).match()
             : result;
}

Engine::Result Engine::run(Repairs repairs, MatchState &state) {
  Result result = runSteps(repairs, state);
  found = {};
  state.longTextBegin = state.longTextEnd = nullptr;
  if (result == Result::Match)
    for (const Capture &capture : captured())
      found.add(capture, text.end(), state);
  return result;
}

/// Looks for a reading, with more repairs, in which no string swallows a rival.
/// If there is none, matches as before.
Engine::Result Engine::unswallow(const MatchState &before, MatchState &state) {
  for (Repairs repairs : ladder) {
    state = before;
    if (repairs > cost && (repairs < repair::Blanks || record->loose) &&
        run(repairs, state) == Result::Match && !found.swallowsRival)
      return Result::Match;
  }
  state = before;
  return run(cost, state);
}

Engine::Result Engine::match(const RecordInfo &line, std::string_view lineText,
                             RepairRange range, MatchState &state,
                             bool lineHasSlack) {
  hasSlack = lineHasSlack;
  record = &line;
  text = lineText;
  multiline = findAny(text.begin(), text.end(), '\n',
                      breaks.atCarriageReturns ? '\r' : '\n') != text.end();
  reachedLineBreak = reachedWeakBreak = false;
  wanted = range.least;
  if (memos.size() < line.steps.size())
    memos.resize(line.steps.size());

  const MatchState before = state;
  Result result = Result::Mismatch;
  for (Repairs repairs : ladder) {
    if (!range.contains(repairs) ||
        (repairs == repair::TrailingBlanks && state.trailingBlanks == 0))
      continue;
    // It would fail as the milder ones did, unless some number wants it.
    if (repairs > repair::Blanks && (wanted & std::bit_floor(repairs)) == 0)
      continue;
    cost = repairs;
    if ((result = run(repairs, state)) != Result::Mismatch)
      break;
  }
  reachedLineBreak |= reachedWeakBreak && result != Result::Match;
  return result == Result::Match && found.swallowsRival
             ? unswallow(before, state)
             : result;
}

std::vector<std::string_view> Engine::longTexts() const {
  std::vector<std::string_view> texts;
  for (const Capture &capture : captured()) {
    std::string_view value = capture.text();
    if (capture.step->op == Op::Text &&
        detail::mayHideRecord(*capture.step->rule, value))
      texts.push_back(value);
  }
  return texts;
}

} // namespace tracegen
