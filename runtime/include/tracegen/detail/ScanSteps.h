// The steps of a generated parser that are not inlined. Each is for a line with
// slack, and returns where the step ends, or null.

#ifndef TRACEGEN_DETAIL_SCANSTEPS_H
#define TRACEGEN_DETAIL_SCANSTEPS_H

#include "tracegen/Steps.h"

namespace tracegen::detail {

/// A way to go on if the present one fails.
struct Choice {
  const void *position;
  VersionSet versions;
  uint32_t label;
  /// What the step tried last, if it can match in several ways; at first 0.
  uint32_t attempt;
};

/// For a plain string (see TextShape) that can end in only one place.
const char *scanToken(const char *p, const char *end, const TextRule &rule,
                      std::string_view &value, MatchState &state);

// These take the next way that `choice` has not tried.

/// For plain strings; and the third for any.
const char *scanShortest(const char *p, const char *end, const TextRule &rule,
                         std::string_view &value, MatchState &state,
                         Choice &choice);
const char *scanLongest(const char *p, const char *end, const TextRule &rule,
                        std::string_view &value, MatchState &state,
                        Choice &choice);
const char *scanText(const char *p, const char *end, const TextRule &rule,
                     std::string_view &value, MatchState &state,
                     Choice &choice);

const char *scanSpelling(const char *p, const char *end, const TextRule &rule,
                         std::string_view &value, Choice &choice);

/// Takes up to `most` blanks, in whole `unit`s, and one fewer each time.
const char *scanBlanks(const char *p, const char *end, size_t most, size_t unit,
                       Choice &choice);

/// Narrows `fitting`, which starts as the choice's versions.
const char *scanPairsOnce(const char *p, const char *end,
                          const PairsInfo &pairs, void *record,
                          VersionSet &fitting, Choice &choice);

/// Passes the blanks that make [text, p) as wide as `width`.
const char *scanPadding(const char *text, const char *p, size_t width,
                        PrintfStyle style);
size_t paddingFor(const char *text, const char *p, size_t width,
                  PrintfStyle style);

bool nextLineMayStartWith(const ByteSet &bytes, const char *end,
                          const MatchState &state);

/// Calls the library, which is quicker than what compilers inline.
void *clearRecord(void *data, size_t size);

} // namespace tracegen::detail

#endif // TRACEGEN_DETAIL_SCANSTEPS_H
