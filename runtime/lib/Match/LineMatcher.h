// Tries one record on one stretch of a line, and builds the record.

#ifndef TRACEGEN_LIB_MATCH_LINEMATCHER_H
#define TRACEGEN_LIB_MATCH_LINEMATCHER_H

#include "Dispatch/Keywords.h"
#include "Input/TidyLine.h"
#include "Match/BlankMatcher.h"
#include "Match/LayoutFinder.h"
#include "Match/TornLine.h"

#include <optional>

namespace tracegen {

/// One reading of a line.
struct Match {
  const RecordInfo *info = nullptr;
  /// The filled-in struct, until the matcher's next attempt.
  void *data = nullptr;
  /// Loose if it needed more than trailing blanks or a prefix removed.
  Mode mode = Mode::Canonical;
  /// The bytes of other output before it on its line.
  size_t start = 0;
  /// The bytes of input that it takes, from its line's start, and how far it
  /// moves the line number.
  size_t bytes = 0;
  unsigned lines = 1;
  /// The record's place among those that a block expected.
  uint32_t choice = 0;
  Repairs repairs = repair::None;
  /// For a loose match, how much of the line its strings hold.
  uint32_t stringBytes = 0;
  /// Its block's first line has a Markdown indent, and it has text but none.
  bool lacksIndent = false;
};

/// Where on the current line to try a record, and in what setting.
struct Attempt {
  size_t start = 0;
  /// The bytes before `start` are a wrapper's, not other output.
  bool wrapped = false;
  VersionSet versions = everyVersion;
  FlagSet flags = 0;
};

/// Returns the layout, if it needs one, of a line that differs only in its end.
inline const Layout *layoutForEnd(std::string_view end, Arena &arena) {
  static constexpr Layout windows{.end = "\r\n"};
  if (end.size() == 1 && end[0] == '\n') [[likely]]
    return nullptr;
  return end.size() == 2 && end[0] == '\r' && end[1] == '\n'
             ? &windows
             : arena.make(Layout{.end = end});
}

class LineMatcher {
public:
  LineMatcher(TidyLine &tidy, Span<const RecordInfo *> topLevel,
              const ReaderOptions &options, Arena &arena);

  bool canUseParser(const RecordInfo &info) const {
    return info.parser && tidy.current().hasSlack;
  }

  /// Finds the record's reading with the least of these repairs. `match` is
  /// spoilt even if there is none. `where.versions` must have some of the
  /// record's.
  TRACEGEN_FOLD bool attempt(const RecordInfo &info, RepairRange range,
                             const Attempt &where, Match &match) {
    const RawLine &line = tidy.current();
    if (range.least == repair::Blanks)
      return attemptLoosely(info, range, where, match);
    if (range.least != repair::None || !canUseParser(info) || refusal)
      return attemptWithEngine(info, range, where, match);
    MatchState state{.trailingBlanks = tidy.trailingBlanks()};
    Verdict verdict = runParser(info, where, state);
    if (verdict == Verdict::Mismatch)
      return range.contains(repair::TrailingBlanks) &&
             state.trailingBlanks != 0 &&
             attemptWithEngine(info, trimmed, where, match);
    if (verdict == Verdict::AskEngine || state.passedRival || line.end.empty())
      return attemptWithEngine(info, range, where, match);
    match = {&info,       scratch.data(), Mode::Canonical,
             where.start, line.size(),    line.lineCount};
    at<Meta>(scratch.data()).versions = state.versions;
    if (where.wrapped)
      setLayout({.end = line.end}, where, match);
    else
      at<Meta>(scratch.data()).layout = layoutForEnd(line.end, arena);
    return !tears.mayBeTorn(line, state) || !isTorn(info, range, where, state);
  }

  /// Returns the length of the wrapper's prefix at `start`, or 0.
  size_t matchWrapper(const RecordInfo &wrapper, size_t start);

  /// Once set, the line is Text, and every attempt fails.
  std::optional<Refusal> refusal;

private:
  TRACEGEN_FOLD Verdict runParser(const RecordInfo &info, const Attempt &where,
                                  MatchState &state) {
    state.versions = where.versions & info.versions;
    state.flags = where.flags;
    state.arena = &arena;
    state.isWrapped = where.wrapped;
    std::string_view text = tidy.current().text;
    return info.parser(text.data() + where.start, text.data() + text.size(),
                       state, scratch.data());
  }

  bool runEngine(const RecordInfo &info, RepairRange range,
                 const Attempt &where, const RawLine &lines, MatchState &state);
  bool runOnMostLines(const RecordInfo &info, RepairRange range,
                      const Attempt &where, RawLine &lines, MatchState &state);
  bool attemptLoosely(const RecordInfo &info, RepairRange range,
                      const Attempt &where, Match &match);
  bool attemptWithEngine(const RecordInfo &info, RepairRange range,
                         const Attempt &where, Match &match);
  void setLayout(Layout layout, const Attempt &where, Match &match);
  bool isCut(const RecordInfo &info, const Attempt &where, const RawLine &lines,
             MatchState state, const Layout &layout);
  bool isTorn(const RecordInfo &info, RepairRange range, const Attempt &where,
              MatchState state);

  TidyLine &tidy;
  Arena &arena;
  /// Large enough for any line's struct.
  Buffer scratch;
  BlankMatcher respaced;
  Engine engine;
  LayoutFinder layouts;
  TearFinder tears;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_LINEMATCHER_H
