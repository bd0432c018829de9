// Matches one line against one record's steps, by backtracking.

#ifndef TRACEGEN_LIB_MATCH_ENGINE_H
#define TRACEGEN_LIB_MATCH_ENGINE_H

#include "Match/Captures.h"
#include "Match/Repairs.h"
#include "Support/Stack.h"
#include "Values/LoosePairs.h"
#include "tracegen/Arena.h"
#include "tracegen/Buffer.h"

#include <functional>

namespace tracegen {

class Engine {
public:
  enum class Result { Mismatch, Match, OverBudget };

  /// Finds the reading with the least repairs in `range`. `text` has no line
  /// end, unless the record is being tried on several lines. On a match,
  /// `state.versions` is narrowed.
  Result match(const RecordInfo &line, std::string_view text, RepairRange range,
               MatchState &state, bool hasSlack = false);
  Result match(const RecordInfo &line, std::string_view text, Mode mode,
               MatchState &state) {
    return match(line, text, mode == Mode::Loose ? loosely : exactly, state);
  }

  /// The least with which the record matched.
  Repairs repairs() const { return cost; }
  /// Even a record that matched canonically may be read loosely, rather than
  /// have a string swallow a rival.
  bool matchedLoosely() const { return allowed >= repair::Blanks; }
  /// The text, less any trailing blanks that were dropped.
  std::string_view matchedText() const { return matched; }
  const CaptureSummary &summary() const { return found; }

  /// Writes the last match's fields into `record`.
  void fill(void *record, Arena &arena);

  /// How the last match's text spells each value and line break, and the keys
  /// of its pairs, in order.
  struct Spellings {
    std::vector<std::string_view> values;
    std::vector<std::string_view> keys;
  };
  const Spellings &spellings();

  /// The last match's strings that may hide another record.
  std::vector<std::string_view> longTexts() const;

  /// Whether the last attempt got to a line break at the end of its text.
  bool wantsAnotherLine() const { return reachedLineBreak; }

  /// What the steps have found so far, or in the last match.
  Span<Capture> captured() const { return captures.items(); }

  /// Sees each step that fails, and where it began.
  std::function<void(const Step &, const char *start)> onFailure;

  /// What stands between a record's lines.
  struct {
    /// A wrapper's prefix. One as long follows each line break.
    std::string_view prefix;
    bool atCarriageReturns = false;
  } breaks;

private:
  /// A way to go on if the present one fails.
  struct Choice {
    const Step *step;
    const char *position;
    VersionSet versions;
    uint32_t captures;
    /// Tells the step what it tried last; never 0.
    uint32_t attempt;
  };

  /// A Text step has failed with every end from `from` on, in these versions.
  struct Memo {
    uint64_t run = 0;
    VersionSet versions = 0;
    const char *from = nullptr;
  };

  template <Mode M>
  class Run;

  Result run(Repairs repairs, MatchState &state);
  Result runSteps(Repairs repairs, MatchState &state);
  Result unswallow(const MatchState &before, MatchState &state);
  const Capture *pairsInScratch() const;
  const char *readPairs(const PairsInfo &pairs, bool respelt, const char *p,
                        VersionSet &versions, void *data);

  const RecordInfo *record = nullptr;
  std::string_view text;
  std::string_view matched;
  bool multiline = false;
  bool hasSlack = false;
  /// What the present run lets differ.
  Repairs allowed = repair::None;
  Repairs cost = repair::None;
  /// Those that the respelt numbers so far would need.
  Repairs wanted = repair::None;
  bool reachedLineBreak = false;
  bool reachedWeakBreak = false;

  Stack<Choice> choices;
  Stack<Capture> captures;
  CaptureSummary found;
  std::vector<Memo> memos;
  uint64_t runs = 0;
  /// An empty record with the pairs that were read last, and their capture.
  Buffer pairsScratch;
  size_t scratchCapture = 0;
  LoosePairs loosePairs;
  Spellings spelt;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_ENGINE_H
