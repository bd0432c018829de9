// What several lines have in common, found by aligning their tokens.

#ifndef TRACEGEN_DRAFT_PATTERN_H
#define TRACEGEN_DRAFT_PATTERN_H

#include "Draft/Tokens.h"

namespace tracegen::draft {

/// An anchor is a token that every line has. A gap is where they differ.
struct Pattern {
  Pattern() = default;
  explicit Pattern(Run run)
      : anchors(run.begin(), run.end()), hasGap(run.size() + 1) {}

  std::vector<Token> anchors;
  /// Before each anchor, and after the last.
  std::vector<bool> hasGap;
};

/// How much it says about two lines that both have this token.
int weightOf(const Token &token);
int weightOf(Run run);

/// Whether it is spelt as a program's names are, and not as English is.
bool isIdentifier(const Token &token);

/// Whether it says what happened, so that another word means another event.
bool isVerb(const Token &token);

struct Merger {
  Pattern pattern;
  /// The weight of its anchors.
  int shared = 0;
  /// How unlikely it is that one print statement explains the differences.
  int cost = 0;
};

Merger merge(const Pattern &a, const Pattern &b);

Pattern commonPattern(const std::vector<Run> &runs);

/// Returns the index in `run` of each anchor. `run` must have them all.
std::vector<size_t> locate(const Pattern &pattern, Run run);

/// How unlikely a line of prose is to fit it.
int evidenceOf(const Pattern &pattern);

inline bool isDistinctive(const Pattern &pattern) {
  return evidenceOf(pattern) >= 5;
}

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_PATTERN_H
