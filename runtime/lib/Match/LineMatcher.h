// Tries one record on one stretch of a line, and builds the record.

#ifndef TRACEGEN_LIB_MATCH_LINEMATCHER_H
#define TRACEGEN_LIB_MATCH_LINEMATCHER_H

#include "Dispatch/Keywords.h"
#include "Dispatch/StartFinder.h"
#include "Input/LineInput.h"
#include "Match/Engine.h"
#include "Match/Respacer.h"
#include "Print/LinePrinter.h"
#include "Print/Respelling.h"

#include <optional>

namespace tracegen {

struct Match {
  const RecordInfo *info = nullptr;
  /// The filled-in struct, until the matcher's next attempt.
  void *data = nullptr;
  Mode mode = Mode::Canonical;
  /// The bytes of other output before it on its line.
  size_t start = 0;
  /// The bytes and the lines of input that it takes, from its line's start.
  size_t bytes = 0;
  unsigned lines = 1;
  /// The record's place among those that a block expected.
  uint32_t choice = 0;
  /// It is loose and behind a wrapper, and one of its strings is empty.
  bool lacksWord = false;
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
  LineMatcher(LineInput &input, Span<const RecordInfo *> topLevel,
              const ReaderOptions &options, Arena &arena);

  void startLine(const RawLine &raw) {
    // Member by member: wider loads would wait for the stores that made `raw`.
    line.text = between(raw.text.data(), raw.end.data());
    line.end = {line.text.data() + line.text.size(), raw.end.size()};
    line.hasSlack = raw.hasSlack && useFastPaths;
    if (line.text.ends_with('m')) [[unlikely]]
      line = withoutColourReset(line);
    refusal.reset();
  }

  /// The line, without colour codes at its end.
  std::string_view text() const { return line.text; }

  const RawLine &currentLine() const { return line; }

  /// Whether a generated parser can try the record's canonical spelling.
  bool isQuick(const RecordInfo &info) const {
    return info.parser && line.hasSlack;
  }

  /// `where.versions` must have some of the record's.
  TRACEGEN_FOLD bool attempt(const RecordInfo &info, Mode mode,
                             const Attempt &where, Match &match) {
    if (mode != Mode::Canonical || !isQuick(info) || refusal)
      return attemptWithEngine(info, mode, where, match);
    MatchState state;
    Verdict verdict = runParser(info, where, state);
    if (verdict != Verdict::Match)
      return verdict == Verdict::AskEngine && hasKeywords(info, line.text) &&
             attemptWithEngine(info, mode, where, match);
    match = {&info, scratch.data(), mode, where.start, line.size()};
    at<Meta>(scratch.data()).versions = state.versions;
    bool mayBeTorn =
        state.longTextBegin &&
        starts.mayFind(line, state.longTextBegin, state.longTextEnd);
    if (mayBeTorn || where.wrapped || !line.end.ends_with('\n'))
      return complete(where, line, state, match);
    at<Meta>(scratch.data()).layout = layoutForEnd(line.end, arena);
    return true;
  }

  /// Returns the length of the wrapper's prefix at `start`, or 0.
  size_t matchWrapper(const RecordInfo &wrapper, size_t start);

  /// Once set, the line is Text, and every attempt fails.
  std::optional<Refusal> refusal;

private:
  static RawLine withoutColourReset(RawLine raw);

  TRACEGEN_FOLD Verdict runParser(const RecordInfo &info, const Attempt &where,
                                  MatchState &state) {
    state = {.versions = where.versions & info.versions,
             .flags = where.flags,
             .arena = &arena,
             .isWrapped = where.wrapped};
    const char *begin = line.text.data();
    return info.parser(begin + where.start, begin + line.text.size(), state,
                       scratch.data());
  }

  bool attemptWithEngine(const RecordInfo &info, Mode mode, Attempt where,
                         Match &match);
  bool complete(Attempt where, const RawLine &lines, const MatchState &state,
                Match &match);
  bool runEngine(const RecordInfo &info, Mode mode, const Attempt &where,
                 RawLine &lines, MatchState &state);
  bool printCanonically(const RecordInfo &info, const MatchState &state,
                        Span<std::string_view> order = {});
  bool findRespellings(const RecordInfo &info, const MatchState &state,
                       std::string_view actual, Layout &layout);
  const Layout *store(const Layout &layout);
  bool hidesRecord(std::string_view text);
  bool isTorn(const RecordInfo &info, Mode mode, const Attempt &where,
              MatchState state);

  LineInput &input;
  StartFinder starts;
  Arena &arena;
  bool useFastPaths;

  RawLine line;
  unsigned linesMatched = 1;
  /// Large enough for any line's struct.
  Buffer scratch;
  Engine engine;
  LinePrinter printer;
  Buffer canonical;
  Respellings respellings;
  Respacer respacer;
  std::vector<const RecordInfo *> hidden;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_LINEMATCHER_H
