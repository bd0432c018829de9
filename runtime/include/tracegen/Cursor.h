// What generated parsers are written with: one method for each kind of step,
// with the engine's meaning for a canonical line.
//
// A step that can match in another way is given its own label, and pushes a
// choice. When a later step fails, `retry` returns that label, and the parser
// runs the step again.

#ifndef TRACEGEN_CURSOR_H
#define TRACEGEN_CURSOR_H

#include "tracegen/Record.h"
#include "tracegen/ScanNumber.h"
#include "tracegen/ScanText.h"
#include "tracegen/Search.h"
#include "tracegen/WriteNumber.h"

namespace tracegen {

/// The choices that are still open in one line.
class Backtracking {
public:
  struct Choice {
    const char *position;
    VersionSet versions;
    uint32_t attempt;
    uint16_t label;
    uint16_t marks;
  };

  /// What `retry` returns when the line does not match; and when it needs a
  /// second line, or so many retries that the engine should take it.
  static constexpr unsigned exhausted = 0xfffe;
  static constexpr unsigned forEngine = 0xffff;

  Backtracking(MatchState &state, Choice *choices, bool **marks)
      : state(state), versions(state.versions), first(choices), top(choices),
        marks(marks) {}

  void push(unsigned label, const char *p, VersionSet with, size_t next = 0) {
    *top++ = {p, with, static_cast<uint32_t>(next),
              static_cast<uint16_t>(label), markCount};
  }

  // Each returns where the step ends, or null.
  const char *text(unsigned label, const char *p, const char *end,
                   const TextRule &rule, std::string_view &value);
  const char *spelling(unsigned label, const char *p, const char *end,
                       const TextRule &rule, std::string_view &value);
  const char *blanks(unsigned label, const char *p, const char *end,
                     size_t most, size_t unit);
  const char *pairs(unsigned label, const char *p, const char *end,
                    const PairsInfo &info, void *record);

private:
  friend class Cursor;

  MatchState &state;
  VersionSet versions;
  Choice *first;
  Choice *top;
  /// The flags to set if the line matches.
  bool **marks;
  uint16_t markCount = 0;
  uint8_t retries = 0;
  bool reachedWeakBreak = false;
  /// Tells the step that is run again what it tried last; else 0.
  uint32_t attempt = 0;
};

/// Room for a format's choices and flags, which cannot repeat outside a list.
template <size_t Choices, size_t Marks>
struct BacktrackingFor : Backtracking {
  explicit BacktrackingFor(MatchState &state)
      : Backtracking(state, choiceRoom, markRoom) {}

  Choice choiceRoom[Choices + 1];
  bool *markRoom[Marks + 1];
};

/// Where a padded group's blanks and its text begin.
struct PadStart {
  const char *blanks = nullptr;
  const char *text = nullptr;
};

class Cursor {
public:
  TRACEGEN_FOLD Cursor(const char *begin, const char *end, Backtracking &back)
      : p(begin), end(end), back(back) {}

  TRACEGEN_FOLD bool atEnd() const { return p == end; }
  TRACEGEN_FOLD bool inBlockWith(FlagSet flag) const {
    return (back.state.flags & flag) != 0;
  }

  template <size_t N>
  TRACEGEN_FOLD bool sees(const char (&text)[N]) const {
    return static_cast<size_t>(end - p) >= N - 1 &&
           std::memcmp(p, text, N - 1) == 0;
  }

  template <size_t N>
  TRACEGEN_FOLD bool literal(const char (&text)[N]) {
    if (!sees(text))
      return false;
    p += N - 1;
    return true;
  }

  template <Conversion C, typename T>
  TRACEGEN_FOLD bool number(T &value) {
    return moveTo(scanCanonical<C>(p, end, value));
  }

  /// Reads a number that `versions` and the others both spell as the line does.
  /// Otherwise, or if only one side fits anyway, stays where it is.
  template <Conversion First, Conversion Second, typename T, size_t N, size_t M>
  TRACEGEN_FOLD bool sharedNumber(VersionSet versions, const char (&first)[N],
                                  const char (&second)[M], T &value) {
    if (!fits(versions) || !fits(~versions))
      return false;
    Cursor one = *this;
    Cursor other = *this;
    T same{};
    return one.literal(first) && one.number<First>(value) &&
           other.literal(second) && other.number<Second>(same) &&
           one.p == other.p && same == value && moveTo(one.p);
  }

  /// See Note [Weak breaks].
  TRACEGEN_FOLD void weakBreak() { back.reachedWeakBreak |= atEnd(); }

  TRACEGEN_FOLD bool boolean(bool &value) {
    value = literal("true");
    return value || literal("false");
  }

  TRACEGEN_FOLD bool text(unsigned label, const TextRule &rule,
                          std::string_view &value) {
    return moveTo(back.text(label, p, end, rule, value));
  }

  /// Reads a string that can end in only one place.
  TRACEGEN_FOLD bool text(const TextRule &rule, std::string_view &value) {
    const char *start = p;
    if (!moveTo(firstEnd<Mode::Canonical>(rule, p, end)))
      return false;
    value = {start, static_cast<size_t>(p - start)};
    noteText(back.state, rule, value);
    return true;
  }

  /// Stays where it is if the text is none of the known spellings.
  TRACEGEN_FOLD bool spelling(unsigned label, const TextRule &rule,
                              std::string_view &value) {
    const char *after = back.spelling(label, p, end, rule, value);
    return after && moveTo(after);
  }

  TRACEGEN_FOLD void indent(unsigned label, size_t unit, int64_t &depth) {
    const char *start = p;
    p = back.blanks(label, p, end, SIZE_MAX, unit);
    depth = (p - start) / static_cast<int64_t>(unit);
  }

  TRACEGEN_FOLD bool pairs(unsigned label, const PairsInfo &info,
                           void *record) {
    return moveTo(back.pairs(label, p, end, info, record));
  }

  /// Opens a group whose blanks follow it.
  TRACEGEN_FOLD void openPad(PadStart &pad) const { pad = {p, p}; }

  /// Opens a group with up to `most` blanks before it.
  TRACEGEN_FOLD void openPad(unsigned label, PadStart &pad,
                             size_t most = SIZE_MAX) {
    pad.blanks = p;
    pad.text = p = back.blanks(label, p, end, most, 1);
  }

  TRACEGEN_FOLD bool closeRightPad(const PadStart &pad, size_t width,
                                   PrintfStyle style) const {
    return static_cast<size_t>(pad.text - pad.blanks) ==
           missing(pad, width, style);
  }

  TRACEGEN_FOLD bool closeLeftPad(const PadStart &pad, size_t width,
                                  PrintfStyle style) {
    size_t blanks = missing(pad, width, style);
    if (static_cast<size_t>(end - p) < blanks ||
        skipByte(p, p + blanks, ' ') != p + blanks)
      return false;
    p += blanks;
    return true;
  }

  /// Takes the blanks after a group whose width varies.
  TRACEGEN_FOLD void padding(unsigned label) {
    p = back.blanks(label, p, end, SIZE_MAX, 1);
  }

  TRACEGEN_FOLD int64_t widthOf(const PadStart &pad, PrintfStyle style) const {
    return static_cast<int64_t>(
        displayWidth({pad.blanks, static_cast<size_t>(p - pad.blanks)}, style));
  }

  /// Sets `flag` if the line matches along the present path.
  TRACEGEN_FOLD void mark(bool &flag) { back.marks[back.markCount++] = &flag; }

  /// Goes on, and to `label` if that fails.
  TRACEGEN_FOLD void fork(unsigned label) {
    back.push(label, p, back.versions);
  }

  /// Goes on as `versions`, if any fit, and to `label` as the others.
  TRACEGEN_FOLD bool forkOnVersion(VersionSet versions, unsigned label) {
    if (!fits(versions))
      return false;
    if (fits(~versions))
      back.push(label, p, back.versions & ~versions);
    narrow(versions);
    return true;
  }

  TRACEGEN_FOLD bool fits(VersionSet versions) const {
    return (back.versions & versions) != 0;
  }
  TRACEGEN_FOLD void narrow(VersionSet versions) { back.versions &= versions; }

  /// Goes back to the latest choice, and returns its label.
  TRACEGEN_FOLD unsigned retry() {
    constexpr unsigned maxRetries = 200;
    if (back.top == back.first)
      return back.reachedWeakBreak ? Backtracking::forEngine
                                   : Backtracking::exhausted;
    if (++back.retries > maxRetries)
      return Backtracking::forEngine;
    const Backtracking::Choice &choice = *--back.top;
    p = choice.position;
    back.versions = choice.versions;
    back.markCount = choice.marks;
    back.attempt = choice.attempt;
    return choice.label;
  }

  TRACEGEN_FOLD Verdict accept() const {
    for (unsigned index = 0; index < back.markCount; ++index)
      *back.marks[index] = true;
    back.state.versions = back.versions;
    return Verdict::Match;
  }

private:
  TRACEGEN_FOLD bool moveTo(const char *after) {
    p = after;
    return after != nullptr;
  }

  TRACEGEN_FOLD size_t missing(const PadStart &pad, size_t width,
                               PrintfStyle style) const {
    size_t used =
        displayWidth({pad.text, static_cast<size_t>(p - pad.text)}, style);
    return width - std::min(width, used);
  }

  const char *p;
  const char *end;
  Backtracking &back;
};

} // namespace tracegen

#endif // TRACEGEN_CURSOR_H
