// Says whose each byte of a line is, so that two readings can be compared as
// they go: they give the same values if every byte has the same label in both.

#ifndef TRACEGEN_AUTOMATA_LABELS_H
#define TRACEGEN_AUTOMATA_LABELS_H

#include "Lower/Tables.h"

#include <set>

namespace tracegen::automata {

/// A hash, which is even. The first byte of a list's element has one more.
using Label = uint32_t;

/// The names of fields, flags and alternatives.
using LabelNames = std::set<std::string>;

struct StepLabels {
  /// For the bytes of the step's value.
  Label value = 0;
  /// For its other text, by the flags and alternatives that hold it. A blank
  /// counts only where nothing else would show a flag.
  Label text = 0;
  Label blank = 0;
  /// Whether a list's elements are told apart.
  bool marksElement = false;
};

LabelNames labelNamesOf(const RecordInfo &line, const Tables &tables);

/// One for each step. What `names` lacks is as good as literal text.
std::vector<StepLabels> labelsOf(const RecordInfo &line, const Tables &tables,
                                 const LabelNames &names);

} // namespace tracegen::automata

#endif // TRACEGEN_AUTOMATA_LABELS_H
