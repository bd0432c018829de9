// Has the engine read a witness, as a few records and no others.

#ifndef TRACEGEN_ANALYSIS_TRIAL_H
#define TRACEGEN_ANALYSIS_TRIAL_H

#include "Automata/Search.h"
#include "Synth/Drafter.h"

#include "llvm/ADT/ArrayRef.h"

namespace tracegen {

class Trial {
public:
  /// The lines are tried in this order, as they would be in a block that had
  /// set `flags`. They are of one dialect.
  Trial(llvm::ArrayRef<const RecordInfo *> lines, FlagSet flags);

  /// Prints the record that the witness is the line of. The result is empty if
  /// it cannot be printed, and lasts as long as the trial.
  Draft print(const automata::Witness &witness, automata::Automaton &printer);

  /// Returns the first record in the text, until the next call. It is Text if
  /// other output stands before it.
  PlacedLine read(std::string_view text);

private:
  std::vector<std::vector<Step>> steps;
  std::vector<RecordInfo> records;
  DialectInfo dialect;
  Drafter drafter;
  Arena arena;
  FlagSet flags;
};

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_TRIAL_H
