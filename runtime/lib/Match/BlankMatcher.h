// The fast path for a line whose blanks differ from its format's, as those of a
// log from a web page do. It gives the engine's answer for repair::Blanks, with
// the record and its layout, or asks the engine.

#ifndef TRACEGEN_LIB_MATCH_BLANKMATCHER_H
#define TRACEGEN_LIB_MATCH_BLANKMATCHER_H

#include "Match/BlankProgram.h"
#include "Match/Captures.h"
#include "Match/Gaps.h"
#include "Match/Repairs.h"

#include <unordered_map>

namespace tracegen {

class BlankMatcher {
public:
  explicit BlankMatcher(Arena &arena) : arena(arena) {}

  /// `text` is one line, with slack.
  Verdict match(const RecordInfo &record, std::string_view text,
                MatchState &state, void *data);

  /// After Mismatch: the least repairs with which the line might yet match.
  Repairs stillPossible(std::string_view text) const;

  /// Of the last match.
  CaptureSummary summary;
  Span<Respelling> blanks;

private:
  /// All that a run must go back to when a later instruction fails.
  struct Place {
    const char *p;
    /// Where the last word that was not empty ends.
    const char *gap;
    VersionSet versions;
    /// Twice the words so far; less one if a literal may go on with the last.
    uint32_t halfWords;
  };
  struct Choice {
    /// The instruction that left it, and the one to go on with.
    const Instruction *owner;
    const Instruction *next;
    Place place;
    /// What the owner tried last, if it is to run again.
    uint32_t attempt;
    uint32_t captures;
    uint32_t marks;
  };
  /// A number that might have gone further in another spelling.
  struct Doubt {
    const Instruction *number;
    const char *begin;
    const char *canonicalEnd;
  };

  template <typename Search>
  class Run;

  Arena &arena;
  std::unordered_map<const RecordInfo *, std::vector<Instruction>> programs;
  Stack<Choice> choices;
  Stack<Capture> captures;
  Stack<GapMark> marks;
  Stack<Doubt> doubts;
  Gaps gaps;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_BLANKMATCHER_H
