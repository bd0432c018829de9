// Finds the moves from one state. Private to Automata/.

#ifndef TRACEGEN_AUTOMATA_WALKER_H
#define TRACEGEN_AUTOMATA_WALKER_H

#include "Automata/Automaton.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace tracegen::automata {

/// A token's length is counted up to this, whatever the Counting.
inline constexpr uint32_t alwaysCounted = 32;

/// Goes through the steps that take no text, in the engine's order, and makes a
/// move wherever one takes a byte. Walker.cpp has the forks, the literals and
/// the pads; WalkValues.cpp has the fields.
class Walker {
public:
  explicit Walker(Automaton &automaton)
      : automaton(automaton), steps(automaton.line.steps),
        isPrinting(automaton.options.role <= Role::PrintingAnyText),
        isLoose(automaton.options.role == Role::ReadingLoosely) {}

  Exits walkFrom(const State &state) {
    walk(state);
    return std::move(exits);
  }

  static constexpr size_t lineEnd = SIZE_MAX - 1;
  /// The move whose passages are to be `found`.
  size_t wanted = SIZE_MAX;
  std::vector<Passage> found;

private:
  enum class Byte : uint8_t { Text, Padding, Value, ValuePrefix };
  using Then = llvm::function_ref<void(State)>;

  void walk(State state);
  /// Begins the step at `index`.
  void go(State state, size_t index);
  void goOn(const State &state) { go(state, state.step + 1); }
  /// The same, noting a passage.
  void pass(const State &state, size_t index);
  /// Adds the moves to `next`, which still has the demands and the ghost.
  void take(Symbols bytes, State next, Byte kind);
  void addMove(Symbols bytes, State next, Byte kind);
  void end(const State &state);

  void forkOnVersion(State state, const Step &step);
  void text(State state, std::string_view text, Byte kind, Then then);
  void looseBlanks(State state, Then then);
  void padBegin(State state, const Step &step);
  void padEnd(State state, const Step &step);
  bool isCounted(const Step &pad, size_t depth) const;

  void number(State state, Conversion conversion, uint8_t State::Place::*stage,
              Then then);
  void numberBytes(const State &state, Conversion conversion,
                   const NumberSyntax &syntax, Symbols allowed);
  void words(State state, Span<std::string_view> spellings, size_t next);
  void string(State state, const TextRule &rule);
  /// Where each of a string's next `bytes` leads, in its brackets, quotes or
  /// vetoes.
  using Ways = llvm::SmallVector<std::pair<State::Place, Symbols>, 4>;
  Ways waysIn(const TextRule &rule, const State::Place &place, Symbols bytes);
  void neutralString(State state, const TextRule &rule);
  void endString(State state, const TextRule &rule);
  void indent(State state, const Step &step);
  void printPairs(State state, const PairsInfo &pairs);
  void readPairs(State state, const PairsInfo &pairs);
  /// See Note [Ghosts]. Returns false if the reading is void.
  bool advanceGhost(State &state, char byte) const;
  Symbols bytesOfGhost(const State &state) const;
  uint32_t mostCounted() const {
    return automaton.options.counting == Counting::Little ? alwaysCounted
                                                          : UINT16_MAX;
  }
  NumberSyntax syntaxOf(Conversion conversion) const {
    return {conversion, isLoose ? NumberSyntax::Spellings::Loose
                                : NumberSyntax::Spellings::Printed};
  }

  Automaton &automaton;
  const Span<Step> steps;
  const bool isPrinting;
  const bool isLoose;
  Exits exits;
  bool hasEnded = false;
  /// The steps that were begun. Ways meet again after a fork, and go round a
  /// list.
  llvm::SmallVector<State, 8> begun;
  llvm::SmallVector<Passage, 8> trail;
};

} // namespace tracegen::automata

#endif // TRACEGEN_AUTOMATA_WALKER_H
