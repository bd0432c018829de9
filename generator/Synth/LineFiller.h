// Makes up the fields of one line, by walking its steps.

#ifndef TRACEGEN_SYNTH_LINEFILLER_H
#define TRACEGEN_SYNTH_LINEFILLER_H

#include "Synth/Branches.h"
#include "Synth/Scalars.h"

#include <optional>

namespace tracegen {

/// Everything that decides a made-up line. Its shape (which groups and
/// alternatives it has) and its values have a seed each, so that one can
/// change while the other stays.
struct Recipe {
  uint64_t shapeSeed = 0;
  /// How many optional parts are there, in percent.
  unsigned density = 50;
  /// A branch to take, if the version and the flags allow it.
  std::optional<Branch> goal = {};

  uint64_t valueSeed = 0;
  Variety numbers = Variety::Plain;
  Variety strings = Variety::Plain;
  /// Chooses Enums' spellings as values, though one is the goal.
  bool respell = false;
};

/// Returns a struct of the line's type. The grammar may not be able to print
/// it, or to read it back.
void *fillLine(const RecordInfo &line, unsigned version, FlagSet flags,
               const Recipe &recipe, Arena &arena);

} // namespace tracegen

#endif // TRACEGEN_SYNTH_LINEFILLER_H
