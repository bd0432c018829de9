// Works out a line's layout from where its blanks were not the format's. It
// gives the answer of Respellings::find without printing the record.

#ifndef TRACEGEN_LIB_MATCH_GAPS_H
#define TRACEGEN_LIB_MATCH_GAPS_H

#include "Support/Stack.h"
#include "tracegen/Arena.h"
#include "tracegen/Steps.h"

namespace tracegen {

/// A gap is the blanks before a word. This is one step's part in one.
struct GapMark {
  /// The gap, as far as the step took it.
  const char *begin;
  const char *end;
  uint32_t word;
  /// The blanks that the step prints, less those that it took. It leaves out a
  /// group's padding, which depends on the marks within the group.
  int32_t missing;
  /// If the step opens or closes a padded group: it, and the group's width.
  const Step *pad;
  uint64_t width;
};

class Gaps {
public:
  /// Returns the gaps that differ from the printer's.
  Span<Respelling> respellingsOf(Span<GapMark> marks, Arena &arena);

private:
  struct Gap {
    const char *begin;
    const char *end;
    uint32_t word;
    int64_t missing;
  };
  struct OpenPad {
    const char *text;
    int64_t missingBefore;
    size_t gap;
  };

  Stack<Gap> gaps;
  Stack<OpenPad> pads;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_GAPS_H
