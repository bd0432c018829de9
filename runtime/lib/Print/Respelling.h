// Note [Layout is a difference]
// The matcher only has to be lenient. What a loose line spelt differently is
// found afterwards, by printing the record canonically and lining its words up
// with the log's. A match whose words do not line up is dropped, so a record
// that the reader yields always prints back exactly. Where only blanks differ,
// Match/Gaps.h finds other blanks without printing.

#ifndef TRACEGEN_LIB_PRINT_RESPELLING_H
#define TRACEGEN_LIB_PRINT_RESPELLING_H

#include "tracegen/Printer.h"

namespace tracegen {

/// A line as the printer spells it.
struct CanonicalLine {
  std::string_view text;
  Span<Word> words;
};

struct Respellings {
  std::vector<Respelling> blanks;
  std::vector<Respelling> spellings;

  /// Finds how `actual` differs. `values` are the spellings of its values and
  /// line breaks, as views into it. Returns false if they do not line up.
  bool find(CanonicalLine canonical, std::string_view actual,
            Span<std::string_view> values);
};

/// Appends the line as `layout` respells it. `moved`, if given, receives the
/// words' new places.
void appendRespelt(CanonicalLine canonical, const Layout &layout, Buffer &out,
                   std::vector<Word> *moved);

/// Puts the lookalikes that still fit into the line that `out` has from `start`
/// on. `places` receives the new place of each byte, and of the end.
void restoreLookalikes(Span<Respelling> stored, size_t start, Buffer &out,
                       std::vector<uint32_t> &places);

} // namespace tracegen

#endif // TRACEGEN_LIB_PRINT_RESPELLING_H
