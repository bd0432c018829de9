// Looks for the shortest lines that a grammar prints and then reads wrongly.

#ifndef TRACEGEN_AUTOMATA_SEARCH_H
#define TRACEGEN_AUTOMATA_SEARCH_H

#include "Automata/Meetings.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tracegen::automata {

// Note [Proof by product]
// A format is regular. The search follows each way to print a line, and beside
// it all the ways to read the same bytes, in the engine's order. A reading
// agrees with the printed line for as long as their labels do. When the line
// ends, the first reading that ends too is the engine's. There are finitely
// many such states, so finding no wrong one proves that there is none.
struct Question {
  enum class Kind {
    /// Is some line read otherwise than it was printed, or not at all?
    IsMisread,
    /// Do the readers take some line, in a version that prints it?
    IsTaken,
    /// Do they, in any version?
    IsTakenInAnyVersion,
  };

  Kind kind = Kind::IsMisread;
  Automaton *printer = nullptr;
  /// In the order in which they are tried.
  std::vector<Automaton *> readers = {};
  /// If given, only the lines that this reads as they were printed count.
  Automaton *ownReader = nullptr;
  /// And only those that none of these takes.
  std::vector<Automaton *> guards = {};
};

/// A way through the printer.
struct Witness {
  struct Step {
    StateId from;
    uint32_t move;
    char byte;
  };
  std::vector<Step> steps;
  StateId last = Automaton::start;

  /// With a letter for each neutral byte.
  std::string text() const;
};

enum class Answer {
  /// There is no witness, or only ones that were confirmed.
  Exact,
  /// At some place, the engine refuted each witness that was tried.
  Unconfirmed,
  OutOfBudget,
};

/// Calls `confirm` with the shortest witnesses for each place where the line
/// goes wrong, until it returns true for one.
Answer search(const Question &question, Budget &budget,
              llvm::function_ref<bool(const Witness &)> confirm);

} // namespace tracegen::automata

#endif // TRACEGEN_AUTOMATA_SEARCH_H
