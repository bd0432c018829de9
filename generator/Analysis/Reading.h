// A line's fields, in the order of its text, as a message shows them.

#ifndef TRACEGEN_ANALYSIS_READING_H
#define TRACEGEN_ANALYSIS_READING_H

#include "Synth/Branches.h"
#include "Synth/PlacedLine.h"

#include <string>

namespace tracegen {

struct Reading {
  Reading(const PlacedLine &line, unsigned version, FlagSet flags);

  const Step &stepOf(const Visit &visit) const {
    return line.info->steps[visit.step];
  }

  /// Returns `name=value` for each field that the step holds.
  std::vector<std::string> fieldsAt(const Visit &visit) const;

  /// Returns the text that a literal or a scalar puts in the line.
  std::string textAt(const Visit &visit) const;

  /// Returns `Name {a=1, b="x"}`, leaving out what `other` has too, and the
  /// visits before `first`.
  std::string describe(const Reading &other, size_t first = 0) const;

  const PlacedLine &line;
  std::vector<Visit> visits;
};

/// Returns `Deopt.frames.slots`.
std::string describe(const Route &route);

/// Returns the text as a grammar would spell it, in quotes.
std::string quoteText(std::string_view text);

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_READING_H
