#include "Match/BlankMatcher.h"

#include "Dispatch/Keywords.h"
#include "Support/WideSearch.h"
#include "Values/NumberValue.h"
#include "tracegen/detail/ScanPairs.h"
#include "tracegen/detail/ScanShortNumber.h"

namespace tracegen {

using Kind = Instruction::Kind;

/// A try is a retry or a list's element, and may cost a pass over the line.
/// Past this many bytes of those, the engine's budget decides.
static constexpr size_t mostBytesTried = size_t(256) << 10;
static constexpr size_t leastBytesInTry = 256;
/// It is then quicker to look for the record's keywords than to go on.
static constexpr size_t triesBeforeKeywords = 12;
/// The words of a list of pairs are not counted, so later ones start here.
static constexpr uint32_t uncountedWord = 1U << 30;

template <typename Search>
class BlankMatcher::Run {
public:
  Run(BlankMatcher &matcher, const RecordInfo &record, std::string_view text,
      MatchState &state, void *data)
      : matcher(matcher), record(record), state(state), data(data),
        begin(text.data()),
        end(begin + text.size()), here{begin, begin, state.versions, 0} {}

  Verdict from(const Instruction *first) {
    op = first;
    passGap(0);
    while (true) {
      bool passed = false;
      switch (op->kind) {
      case Kind::Words:
        passed = words();
        break;
      case Kind::Blanks:
        passed = blanks(op->blanksBefore) && next();
        break;
      case Kind::Decimal:
        passed = number<int64_t>({'d', 0, 0, -1, op->conversion.style});
        break;
      case Kind::Pointer:
        passed = number<uint64_t>({'p', 0, 0, -1, op->conversion.style});
        break;
      case Kind::Fixed:
        passed = number<double>(
            {'f', 0, 0, op->conversion.precision, op->conversion.style});
        break;
      case Kind::Signed:
        passed = number<int64_t>(op->conversion);
        break;
      case Kind::Unsigned:
        passed = number<uint64_t>(op->conversion);
        break;
      case Kind::Float:
        passed = number<double>(op->conversion);
        break;
      case Kind::Boolean:
        passed = boolean();
        break;
      case Kind::Spellings:
        passed = spellings();
        break;
      case Kind::Token:
        passed = token();
        break;
      case Kind::Text:
        passed = string();
        break;
      case Kind::Pad:
        passed = pad();
        break;
      case Kind::Pairs:
        if (passed = pairs(); !passed)
          return Verdict::AskEngine;
        break;
      case Kind::ListItem:
        if (!mayTry())
          return Verdict::AskEngine;
        [[fallthrough]];
      case Kind::Capture:
        capture(here.p);
        passed = next();
        break;
      case Kind::Fork:
        passed = canStart() ? offerOther() && next() : jump();
        break;
      case Kind::Progress:
        passed = madeProgress() && next();
        break;
      case Kind::IfVersion:
        passed = forkOnVersion();
        break;
      case Kind::IfFlag:
        passed = (state.flags & op->step->ifFlag.flag) != 0 ? next() : jump();
        break;
      case Kind::Alternative:
        passed = alternative();
        break;
      case Kind::Jump:
        passed = jump();
        break;
      case Kind::LineBreak:
        if (!isAtEnd())
          break;
        if (!op->step->lineBreak.isWeak)
          return Verdict::AskEngine;
        mayGoOn = true;
        break;
      case Kind::End:
        if (isAtEnd())
          return finish();
        break;
      case Kind::Fail:
        break;
      case Kind::AskEngine:
        return Verdict::AskEngine;
      }
      if (passed)
        continue;
      // The pairs have been stored, and the engine would try them respelt.
      if (hasPairs || !mayTry())
        return Verdict::AskEngine;
      if (matcher.choices.empty())
        return mayGoOn ? Verdict::AskEngine : Verdict::Mismatch;
      if (tries == triesBeforeKeywords &&
          !hasKeywords(record, between(begin, end))) {
        matcher.doubts.truncate(0);
        return Verdict::Mismatch;
      }
      backtrack();
    }
  }

private:
  bool mayTry() {
    return ++tries * (leastBytesInTry + (end - begin)) <= mostBytesTried;
  }

  bool next() {
    ++op;
    return true;
  }

  bool jump() {
    op = op->other;
    return true;
  }

  Choice &offer(const Instruction *next, uint32_t nextAttempt) {
    return matcher.choices.push() = {
               op,
               next,
               here,
               nextAttempt,
               static_cast<uint32_t>(matcher.captures.size()),
               static_cast<uint32_t>(matcher.marks.size())};
  }

  bool offerOther() {
    offer(op->other, 0);
    return true;
  }

  void backtrack() {
    const Choice &choice = matcher.choices.pop();
    matcher.captures.truncate(choice.captures);
    matcher.marks.truncate(choice.marks);
    op = choice.next;
    here = choice.place;
    attempt = choice.attempt;
  }

  //===--------------------------------------------------------------------===//
  // Blanks and words
  //===--------------------------------------------------------------------===//

  /// A line's stop ends the run.
  static const char *pastBlanks(const char *p) {
    while (isBlank(*p))
      ++p;
    return p;
  }

  bool isAtEnd() const { return pastBlanks(here.p) == end; }
  uint32_t wordCount() const { return (here.halfWords + 1) / 2; }
  void endWord() { here.halfWords = 2 * wordCount(); }

  /// Takes the blanks up to `after`, where the format prints `printed`.
  GapMark &markGap(const char *after, ptrdiff_t printed) {
    GapMark &mark = matcher.marks.push();
    mark.begin = here.gap;
    mark.end = after;
    mark.word = wordCount();
    mark.missing = static_cast<int32_t>(printed - (after - here.p));
    mark.pad = nullptr;
    here.p = after;
    endWord();
    return mark;
  }

  /// Takes any blanks, or none.
  void passGap(ptrdiff_t printed) {
    if (printed != 0 || isBlank(*here.p))
      markGap(pastBlanks(here.p), printed);
  }

  bool blanks(uint32_t printed) {
    const char *p = here.p;
    if (printed == 1 && p[0] == ' ' && !isBlank(p[1])) [[likely]] {
      ++here.p;
      endWord();
      return true;
    }
    if (!isBlank(*p) && !canLackBlanks(begin, p, end))
      return false;
    markGap(pastBlanks(p), printed);
    return true;
  }

  bool words() {
    if (op->blanksBefore != 0 && !blanks(op->blanksBefore))
      return false;
    std::string_view text = op->text;
    if (!op->head.isAt(here.p) ||
        (text.size() > sizeof(op->head.bytes) && !hasPrefix(here.p, end, text)))
      return op->wordCount > 1 && jump();
    here.gap = here.p += text.size();
    here.halfWords = ((here.halfWords + 2 * op->wordCount) & ~1U) - 1;
    return (op->blanksAfter == 0 || blanks(op->blanksAfter)) && next();
  }

  bool pad() {
    const Step &step = *op->step;
    const char *start = here.p;
    bool hasBlanksHere = step.pad.left == (step.op == Op::PadEnd);
    GapMark &mark = markGap(hasBlanksHere ? pastBlanks(start) : start, 0);
    mark.pad = &step;
    mark.width = step.pad.width;
    if (step.op == Op::PadBegin || !step.pad.widthIsField())
      return next();
    const GapMark *opening = &mark;
    while (opening->pad != &record.steps[step.target])
      --opening;
    mark.width = displayWidth(between(opening->end + opening->missing, here.p),
                              step.pad.style);
    capture(here.p, mark.width);
    return next();
  }

  //===--------------------------------------------------------------------===//
  // Values
  //===--------------------------------------------------------------------===//

  void capture(const char *after, uint64_t value = 0, bool respelt = false) {
    matcher.captures.push() = {op->step, here.p, after, value, respelt};
  }

  void takeWord(const char *after) {
    here.halfWords = 2 * wordCount() + 2;
    // An empty word leaves the gap open, for the next.
    if (after == here.p) [[unlikely]]
      markGap(after, 0);
    else
      here.gap = here.p = after;
  }

  bool takeValue(const char *after, uint64_t value = 0, bool respelt = false) {
    capture(after, value, respelt);
    takeWord(after);
    return true;
  }

  template <typename T>
  bool number(Conversion bare) {
    Conversion padded = op->step->conversion;
    bool left = padded.has(Conversion::Left);
    const char *digits =
        padded.width != 0 && !left ? pastBlanks(here.p) : here.p;
    T value{};
    const char *after = scanShortNumber(digits, end, bare, value);
    if (!after || (!isBlank(*after) && canContinueNumber(*after)))
      matcher.doubts.push() = {op, digits, after};
    if (!after)
      return false;
    if (padded.width == 0)
      return takeValue(after, std::bit_cast<uint64_t>(value)) && next();
    ptrdiff_t padding = std::max<ptrdiff_t>(padded.width - (after - digits), 0);
    if (!left)
      passGap(padding);
    takeValue(after, std::bit_cast<uint64_t>(value));
    if (left)
      passGap(padding);
    return next();
  }

  bool boolean() {
    bool value = false;
    const char *after = scanBoolean(here.p, end, value);
    return after && takeValue(after, value) && next();
  }

  bool spellings() {
    const TextRule &rule = *op->step->rule;
    for (size_t index = std::exchange(attempt, 0);
         index < rule.spellings.size(); ++index) {
      if (hasPrefix(here.p, end, rule.spellings[index])) {
        offer(op, index + 1);
        return takeValue(here.p + rule.spellings[index].size()) && jump();
      }
    }
    return !rule.closed && next();
  }

  TextEnds<Mode::Loose, Search> textEnds() const {
    return {*op->step->rule, here.p, end, end - state.trailingBlanks};
  }

  /// Only blanks at its edges could keep it from ending where it reaches.
  bool token() {
    const TextRule &rule = *op->step->rule;
    if (here.p == end || !rule.first.contains(*here.p))
      return false;
    const char *after = Search::skip(rule.rest, here.p + 1, end);
    if (isBlank(*here.p) || isBlank(after[-1]))
      return string();
    return (after == end || rule.looseFollow.contains(*after)) &&
           takeValue(after) && next();
  }

  /// A retry's `attempt` is one more than the length that was tried last.
  bool string() {
    constexpr uint32_t emptyAtLast = UINT32_MAX;
    uint32_t tried = std::exchange(attempt, 0);
    if (tried == emptyAtLast)
      return takeValue(here.p, 0, /*respelt=*/true) && next();
    if (tried == 0 &&
        emptyNeedsLostBlank(*op->step->rule, begin, here.p, end)) {
      offer(op, emptyAtLast);
      tried = 1;
    }
    const char *after =
        tried == 0 ? textEnds().first() : textEnds().after(here.p + tried - 1);
    if (!after || op->step->rule->isVetoed(between(here.p, after)))
      return false;
    offer(op, after - here.p + 1);
    return takeValue(after) && next();
  }

  bool pairs() {
    if (std::exchange(hasPairs, true))
      return false;
    const PairsInfo &info = *op->step->pairs;
    std::memset(data, 0, record.type->size);
    VersionSet versions = here.versions;
    const char *after = info.scanner
                            ? info.scanner(here.p, end, versions, data)
                            : scanPairs(info, here.p, end, versions, data);
    if (!after)
      return false;
    here = {after, after, versions, 2 * uncountedWord};
    return next();
  }

  //===--------------------------------------------------------------------===//
  // Forks
  //===--------------------------------------------------------------------===//

  bool canStart() const {
    const char *word = here.p + (*here.p == ' ');
    return op->head.isAt(word) || isBlank(*word);
  }

  bool madeProgress() const {
    const Choice *group = &matcher.choices.items().back();
    while (group->owner != op->other)
      --group;
    const char *start = group->place.p;
    return op->step->progress.onlyBlanks ? here.p != start
                                         : skipBlanks(start, here.p) != here.p;
  }

  bool forkOnVersion() {
    VersionSet first = here.versions & op->step->ifVersion.versions;
    here.versions &= ~first;
    if (first == 0 || !canStart())
      return here.versions != 0 && jump();
    if (here.versions != 0)
      offerOther();
    here.versions = first;
    return next();
  }

  bool alternative() {
    VersionSet fitting = here.versions & op->step->alternative.versions;
    if (fitting == 0 || !canStart())
      return jump();
    offerOther();
    here.versions = fitting;
    capture(here.p);
    return next();
  }

  Verdict finish() {
    passGap(0);
    if (!hasPairs)
      std::memset(data, 0, record.type->size);
    CaptureSummary summary;
    Filler filler(data, matcher.arena);
    for (const Capture &found : matcher.captures) {
      filler.replay(found);
      summary.add(found, end, state);
    }
    matcher.summary = summary;
    matcher.blanks =
        matcher.gaps.respellingsOf(matcher.marks.items(), matcher.arena);
    state.versions = here.versions;
    bool lacksNumber =
        !matcher.blanks.empty() && matcher.blanks.back().word >= uncountedWord;
    return summary.swallowsRival || lacksNumber ? Verdict::AskEngine
                                                : Verdict::Match;
  }

  BlankMatcher &matcher;
  const RecordInfo &record;
  MatchState &state;
  void *const data;
  const char *const begin;
  const char *const end;

  const Instruction *op = nullptr;
  Place here;
  /// Not 0 while `op` is being run again.
  uint32_t attempt = 0;
  size_t tries = 0;
  bool hasPairs = false;
  /// A weak break was reached; see Note [Weak breaks].
  bool mayGoOn = false;
};

template <typename T>
static const char *endOfAnySpelling(const char *p, const char *end,
                                    Conversion conversion) {
  T value{};
  return scanLoose(p, end, conversion, value);
}

Repairs BlankMatcher::stillPossible(std::string_view text) const {
  Repairs least = repair::Limit;
  for (const Doubt &doubt : doubts.items()) {
    const Step &step = *doubt.number->step;
    Conversion conversion = doubt.number->conversion;
    auto scan = step.op == Op::Signed     ? endOfAnySpelling<int64_t>
                : step.op == Op::Unsigned ? endOfAnySpelling<uint64_t>
                                          : endOfAnySpelling<double>;
    const char *after = scan(doubt.begin, text.end(), conversion);
    if (!after || after == doubt.canonicalEnd)
      continue;
    // Among commas, the engine may take less of it.
    if (step.op != Op::Float || step.real.amongCommas ||
        hasItsDecimals(between(doubt.begin, after), conversion))
      return repair::Numbers;
    least = repair::Decimals;
  }
  return least;
}

Verdict BlankMatcher::match(const RecordInfo &record, std::string_view text,
                            MatchState &state, void *data) {
  std::vector<Instruction> &program = programs[&record];
  if (program.empty()) [[unlikely]]
    program = compileForBlanks(record.steps);
  choices.truncate(0);
  captures.truncate(0);
  marks.truncate(0);
  doubts.truncate(0);
  return withBestSearch(
      /*hasSlack=*/true,
      []<typename Search>(Search, BlankMatcher *matcher, const RecordInfo *info,
                          std::string_view line, MatchState *found,
                          void *fields, const Instruction *first) {
        return Run<Search>(*matcher, *info, line, *found, fields).from(first);
      },
      this, &record, text, &state, data, program.data());
}

} // namespace tracegen
