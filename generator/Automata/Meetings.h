// Says whether a way to print and a way to read can end on the same line.

#ifndef TRACEGEN_AUTOMATA_MEETINGS_H
#define TRACEGEN_AUTOMATA_MEETINGS_H

#include "Automata/Automaton.h"

#include "llvm/ADT/SmallVector.h"

namespace tracegen::automata {

/// Work that may yet be done, in states of readings.
struct Budget {
  /// What a new state of an automaton costs.
  static constexpr int64_t costOfState = 24;

  int64_t left = 0;
};

/// Pairs of states are far fewer than the sets of them that a search has, so
/// this is the cheap way to rule a reading out.
class Meetings {
public:
  Meetings(Automaton &printer, Automaton &reader, Budget &budget)
      : printer(printer), reader(reader), budget(budget) {}

  /// The reader may also end at a break in the printed line. Returns true once
  /// the budget has run out.
  bool canMeet(StateId printed, StateId read);

private:
  enum class Known : uint8_t { Nothing, Visited, Meets, Never };
  struct Pair {
    StateId read;
    Known known;
  };

  /// The result lasts until the next call.
  Known &knownOf(StateId printed, StateId read);

  Automaton &printer;
  Automaton &reader;
  Budget &budget;
  /// For each of the printer's states, sorted.
  std::vector<llvm::SmallVector<Pair, 4>> pairs;
};

} // namespace tracegen::automata

#endif // TRACEGEN_AUTOMATA_MEETINGS_H
