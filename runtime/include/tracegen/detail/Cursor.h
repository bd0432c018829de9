// What generated parsers are written with: one method for each kind of step,
// with the engine's meaning for a canonical line. The line has slack; see
// Note [Slack].
//
// A step that can match in several ways has a label, and leaves a choice. When
// a later step fails, `retry` returns that label, and the parser runs the step
// again.

#ifndef TRACEGEN_DETAIL_CURSOR_H
#define TRACEGEN_DETAIL_CURSOR_H

#include "tracegen/Record.h"
#include "tracegen/WriteNumber.h"
#include "tracegen/detail/ScanLiteral.h"
#include "tracegen/detail/ScanShortNumber.h"
#include "tracegen/detail/ScanText.h"

namespace tracegen {

/// Where a number ends, or null; and the versions that spell it so. There are
/// none if two spellings read it differently, which only the engine can settle.
struct SpeltNumber {
  const char *after;
  VersionSet versions;
};

/// Reads a number that the `first` of `versions` spell in one way and the
/// others in another.
template <Conversion First, Conversion Second, typename T, size_t N, size_t M>
TRACEGEN_FOLD SpeltNumber scanEither(const char *p, const char *end,
                                     VersionSet versions, VersionSet first,
                                     const char (&firstText)[N],
                                     const char (&secondText)[M], T &value) {
  T one{};
  T other{};
  const char *afterOne = nullptr;
  const char *afterOther = nullptr;
  if ((versions & first) != 0 && detail::startsWith(p, firstText))
    afterOne = scanShortNumber(p + N - 1, end, First, one);
  if ((versions & ~first) != 0 && detail::startsWith(p, secondText))
    afterOther = scanShortNumber(p + M - 1, end, Second, other);
  value = afterOne ? one : other;
  if (!afterOne)
    return {afterOther, versions & ~first};
  if (!afterOther)
    return {afterOne, versions & first};
  return {afterOne, afterOne == afterOther && one == other ? versions : 0};
}

/// Where a padded group's blanks and its text begin.
struct PadStart {
  const char *blanks = nullptr;
  const char *text = nullptr;
};

/// The engine takes a line with a longer list.
inline constexpr size_t maxListInParser = 16;

/// A list's elements, until the line has matched.
template <typename T>
struct ListRoom {
  ListRoom() {
  } // NOLINT(modernize-use-equals-default): leaves the room as it is
  T &back() { return elements[count - 1]; }

  unsigned char count = 0;
  union {
    T elements[maxListInParser];
  };
};

class Cursor {
public:
  using Choice = detail::Choice;

  /// What `retry` returns when the line does not match; and when it needs a
  /// second line, or so many retries that the engine should take it.
  static constexpr unsigned exhausted = 0xffff'fffe;
  static constexpr unsigned forEngine = 0xffff'ffff;

  /// Has an opening start at its first step.
  static constexpr unsigned noChoice = 0xffff'fffc;

  /// `room` is for one choice, and all that one way through the format leaves.
  TRACEGEN_FOLD Cursor(const char *begin, const char *lineEnd,
                       MatchState &match, Choice *room)
      : p(begin), end(lineEnd), state(match), versions(match.versions),
        giveUp(room), top(room + 1) {
    giveUp->label = exhausted;
    giveUp->attempt = maxRetries;
  }

  template <typename T>
  TRACEGEN_FOLD static T &emptyRecord(void *data) {
    // Compilers clear a larger one with a string instruction, which is slow.
    if constexpr (sizeof(T) <= 80)
      return *static_cast<T *>(__builtin_memset(data, 0, sizeof(T)));
    return *static_cast<T *>(detail::clearRecord(data, sizeof(T)));
  }

  TRACEGEN_FOLD bool atEnd() const { return p == end; }
  TRACEGEN_FOLD bool endsIn(const ByteSet &bytes) const {
    return p != end && bytes.contains(end[-1]);
  }
  TRACEGEN_FOLD bool inBlockWith(FlagSet flag) const {
    return (state.flags & flag) != 0;
  }

  template <size_t N>
  TRACEGEN_FOLD bool sees(const char (&text)[N]) const {
    return detail::sameBytes<N - 1>(p, text);
  }

  /// Whether `text` and then a byte of the set come next.
  template <const ByteSet &Set, size_t N>
  TRACEGEN_FOLD bool sees(const char (&text)[N]) const {
    return detail::sameBytes<N - 1>(p, text) && isIn<BytesOf<Set>>(p[N - 1]);
  }

  template <size_t N>
  TRACEGEN_FOLD bool literal(const char (&text)[N]) {
    if (TRACEGEN_UNLIKELY(!detail::sameBytes<N - 1>(p, text)))
      return false;
    p += N - 1;
    return true;
  }

  /// The same for text that has a line stop in it.
  template <size_t N>
  TRACEGEN_FOLD bool checkedLiteral(const char (&text)[N]) {
    return static_cast<size_t>(end - p) >= N - 1 && literal(text);
  }

  template <Conversion C, typename T>
  TRACEGEN_FOLD bool number(T &value) {
    return moveTo(scanShortNumber<C>(p, end, value));
  }

  /// `scan` calls `scanEither`.
  template <typename Scanner, typename T>
  TRACEGEN_FOLD bool number(Scanner scan, VersionSet first, T &value) {
    SpeltNumber found = scan(p, end, versions, first, value);
    versions = found.versions;
    return moveTo(found.after);
  }

  /// Whether the line ends here, and the next could start with one of `bytes`.
  TRACEGEN_FOLD bool mayGoOnWith(const ByteSet &bytes) const {
    return p == end && detail::nextLineMayStartWith(bytes, end, state);
  }

  /// Leaves the line to the engine if nothing else matches it. See
  /// Note [Weak breaks].
  TRACEGEN_FOLD void askEngineLast() { giveUp->label = forEngine; }

  TRACEGEN_FOLD bool boolean(bool &value) {
    value = literal("true");
    return value || literal("false");
  }

  // The next steps can match in only one way.

  template <const TextRule &Rule>
  TRACEGEN_FOLD bool token(std::string_view &value) {
    return moveTo(scanToken<Rule>(p, end, value, state));
  }

  /// Stays where it is if the text is none of the known spellings.
  template <const TextRule &Rule>
  TRACEGEN_FOLD bool onlySpelling(std::string_view &value) {
    uint32_t attempt = 0;
    const char *after = scanSpelling<Rule>(p, value, attempt);
    return after && moveTo(after);
  }

  /// Takes up to `most` blanks in whole `unit`s, and returns how many units.
  TRACEGEN_FOLD int64_t allBlanks(size_t unit = 1, size_t most = SIZE_MAX) {
    size_t count = std::min(most, countSpaces(p)) / unit;
    p += count * unit;
    return static_cast<int64_t>(count);
  }

  /// Prepares the choice that the next step, at `label`, leaves if it matches.
  TRACEGEN_FOLD void choose(unsigned label) { *top = {p, versions, label, 0}; }

  template <const TextRule &Rule>
  TRACEGEN_FOLD bool shortest(std::string_view &value) {
    return took(scanShortest<Rule>(p, end, value, state, *top));
  }
  template <const TextRule &Rule>
  TRACEGEN_FOLD bool longest(std::string_view &value) {
    return took(scanLongest<Rule>(p, end, value, state, *top));
  }
  template <const TextRule &Rule>
  TRACEGEN_FOLD bool text(std::string_view &value) {
    return took(detail::scanText(p, end, Rule, value, state, *top));
  }

  template <const TextRule &Rule>
  TRACEGEN_FOLD bool spelling(std::string_view &value) {
    const char *after = scanSpelling<Rule>(p, value, top->attempt);
    return after && took(after);
  }

  TRACEGEN_FOLD bool indent(size_t unit, int64_t &depth) {
    bool matched = someBlanks(unit, SIZE_MAX);
    depth = matched ? top[-1].attempt - 1 : 0;
    return matched;
  }

  TRACEGEN_FOLD bool pairs(const PairsInfo &info, void *record) {
    VersionSet fitting = 0;
    bool matched =
        took(detail::scanPairsOnce(p, end, info, record, fitting, *top));
    versions = fitting;
    return matched;
  }

  /// Opens a group with up to `most` blanks before it.
  TRACEGEN_FOLD bool openRightPad(PadStart &pad, size_t most = SIZE_MAX) {
    pad.blanks = p;
    bool matched = someBlanks(1, most);
    pad.text = p;
    return matched;
  }

  /// The same for a group that cannot start with a blank.
  TRACEGEN_FOLD void passRightPad(PadStart &pad, size_t most = SIZE_MAX) {
    pad.blanks = p;
    allBlanks(1, most);
    pad.text = p;
  }

  /// Takes the blanks after a group whose width varies.
  TRACEGEN_FOLD bool padding() { return someBlanks(1, SIZE_MAX); }

  /// Opens a group whose blanks follow it.
  TRACEGEN_FOLD void openLeftPad(PadStart &pad) const { pad = {p, p}; }

  TRACEGEN_FOLD bool closeRightPad(const PadStart &pad, size_t width,
                                   PrintfStyle style) const {
    return static_cast<size_t>(pad.text - pad.blanks) ==
           detail::paddingFor(pad.text, p, width, style);
  }

  TRACEGEN_FOLD bool closeLeftPad(const PadStart &pad, size_t width,
                                  PrintfStyle style) {
    return moveTo(detail::scanPadding(pad.text, p, width, style));
  }

  TRACEGEN_FOLD int64_t widthOf(const PadStart &pad, PrintfStyle style) const {
    return static_cast<int64_t>(
        displayWidth({pad.blanks, static_cast<size_t>(p - pad.blanks)}, style));
  }

  /// Sets `flag`, until the parser goes back past this step.
  TRACEGEN_FOLD void mark(bool &flag) {
    undoTo(&flag, false);
    flag = true;
  }

  /// Adds an empty element, likewise.
  template <typename T>
  TRACEGEN_FOLD bool extend(ListRoom<T> &list) {
    if (list.count == maxListInParser)
      return false;
    undoTo(&list.count, list.count);
    ++list.count;
    new (&list.back()) T();
    return true;
  }

  template <typename T>
  TRACEGEN_FOLD Span<T> keep(const ListRoom<T> &list) const {
    return state.arena->copy(Span<T>(list.elements, list.count));
  }

  /// Goes on, and to `label` if that fails.
  TRACEGEN_FOLD void fork(unsigned label) { *top++ = {p, versions, label, 0}; }

  /// Goes on as the `first` versions, and to `label` as the others.
  TRACEGEN_FOLD void forkOnVersion(VersionSet first, unsigned label) {
    *top = {p, versions & ~first, label, 0};
    top += fits(~first);
    versions &= first;
  }

  TRACEGEN_FOLD bool fits(VersionSet some) const {
    return (versions & some) != 0;
  }

  /// Returns whether any version is left.
  TRACEGEN_FOLD bool narrow(VersionSet some) { return (versions &= some) != 0; }
  TRACEGEN_FOLD bool isUnsettled() const { return versions == 0; }

  /// Goes back to the latest choice, and returns its label.
  TRACEGEN_FOLD unsigned retry() {
    if (TRACEGEN_UNLIKELY(giveUp->attempt-- == 0))
      return forEngine;
    while ((--top)->label == undo)
      *static_cast<unsigned char *>(const_cast<void *>(top->position)) =
          static_cast<unsigned char>(top->attempt);
    if (top != giveUp) {
      p = static_cast<const char *>(top->position);
      versions = top->versions;
    }
    return top->label;
  }

  /// Runs a function for steps that several lines open with. It gets a copy,
  /// so that this cursor can stay in registers.
  template <typename Opening>
  TRACEGEN_FOLD Verdict call(Opening opening, unsigned choice, PadStart *pads,
                             void *data) {
    Cursor copy = *this;
    Verdict verdict = opening(copy, choice, pads, data);
    copy.handBack(*this);
    return verdict;
  }

  TRACEGEN_FOLD Verdict handBack(Cursor &caller) const {
    caller.p = p;
    caller.versions = versions;
    caller.top = top;
    return Verdict::Match;
  }

  TRACEGEN_FOLD Verdict accept() const {
    state.versions = versions;
    return Verdict::Match;
  }

private:
  /// Not a choice, but a byte to set back to `attempt` on the way to one.
  static constexpr unsigned undo = 0xffff'fffd;
  static constexpr unsigned maxRetries = 200;

  TRACEGEN_FOLD void undoTo(void *byte, unsigned char before) {
    top->position = byte;
    top->label = undo;
    top++->attempt = before;
  }

  /// Takes what `allBlanks` does, and one unit fewer each time. The choice's
  /// `attempt` is one more than the units that were taken last.
  TRACEGEN_FOLD bool someBlanks(size_t unit, size_t most) {
    if (top->attempt == 0) {
      top++->attempt = static_cast<uint32_t>(allBlanks(unit, most) + 1);
      return true;
    }
    return --top->attempt != 0 && took(p + (top->attempt - 1) * unit);
  }

  TRACEGEN_FOLD bool moveTo(const char *after) {
    p = after;
    return !TRACEGEN_UNLIKELY(after == nullptr);
  }

  TRACEGEN_FOLD bool took(const char *after) {
    if (!moveTo(after))
      return false;
    ++top;
    return true;
  }

  const char *p;
  const char *const end;
  MatchState &state;
  VersionSet versions;
  /// The choice under all the others. It counts the retries that are left.
  Choice *const giveUp;
  Choice *top;
};

} // namespace tracegen

#endif // TRACEGEN_DETAIL_CURSOR_H
