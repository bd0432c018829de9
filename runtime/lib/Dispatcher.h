// Narrows a set of records to those that a line could be.
//
// Note [Dispatch]
// The records' steps, read generously, are a nondeterministic automaton: blanks
// are ignored, a number is any run of its characters, and a record that reaches
// `%s` stays a candidate. The dispatcher runs it as a DFA whose states are
// built when a line first needs them, and stops once few records are left. So
// the cost of a line hardly depends on how many dialects are on, and the same
// answer serves canonical and loose matching.

#ifndef TRACEGEN_LIB_DISPATCHER_H
#define TRACEGEN_LIB_DISPATCHER_H

#include "Blanks.h"
#include "tracegen/Steps.h"

#include <map>
#include <vector>

namespace tracegen {

class Dispatcher {
public:
  /// Stops reading a line when at most `enough` records are still undecided.
  Dispatcher(std::vector<const RecordInfo *> records, unsigned enough)
      : lines(std::move(records)), enough(enough) {}

  const RecordInfo &record(uint32_t index) const { return *lines[index]; }
  Span<const RecordInfo *> records() const { return lines; }

  /// Returns, in order, the indexes of all the records that could match `text`.
  /// They are valid until the next call.
  Span<uint32_t> candidates(std::string_view text) {
    bool ended = false;
    const State &state = run(text, ended);
    return ended ? state.finishing : state.candidates;
  }

  /// The same for a text that is only known to start with `prefix`.
  Span<uint32_t> candidatesAfter(std::string_view prefix) {
    bool ended = false;
    return run(prefix, ended).candidates;
  }

private:
  struct State;

  const State &run(std::string_view text, bool &ended) {
    if (states.empty() || states.size() > maxStates) [[unlikely]]
      restart();
    const char *end = text.data() + text.size();
    const char *p = skipBlanks(text.data(), end);
    if (end - p > maxDepth)
      end = p + maxDepth;
    StateId id = start;
    while (id < finalBit && p != end) {
      const StateId *row = &transitions[id * rowSize];
      StateId next = row[static_cast<unsigned char>(*p++)];
      // States along a literal are numbered in a row, and a number loops in
      // one. Guessing so spares each byte the wait for the last one's state.
      while (p != end) {
        if (next != id) {
          if (next != id + 1)
            break;
          ++id;
          row += rowSize;
        }
        next = row[static_cast<unsigned char>(*p++)];
      }
      id = next == unknown ? addTransition(id, p[-1]) : next;
    }
    ended = p == text.data() + text.size();
    return states[id & ~finalBit];
  }

  using StateId = uint16_t;
  static constexpr StateId finalBit = 0x8000;
  static constexpr StateId unknown = 0xffff;
  /// Not a power of two, so that rows do not compete for a few cache sets.
  static constexpr size_t rowSize = 256 + 32;
  /// Past this the cache is dropped, so odd input cannot make it grow.
  static constexpr size_t maxStates = 2048;
  static constexpr ptrdiff_t maxDepth = 192;

  /// A place in a record: a step, and how far into it.
  struct Thread {
    uint32_t record;
    uint32_t step;
    uint32_t progress;

    auto operator<=>(const Thread &) const = default;
  };
  /// The step of a record that nothing further on the line could rule out.
  static constexpr uint32_t settled = UINT32_MAX;

  struct State {
    const std::vector<Thread> *threads;
    std::vector<uint32_t> candidates;
    /// Those that are left if the line ends here.
    std::vector<uint32_t> finishing;
  };

  void restart();
  StateId addTransition(StateId from, unsigned char byte);
  StateId intern();
  void enter(uint32_t record, uint32_t step);
  void enterText(Thread thread, std::string_view text, uint32_t following);
  void advance(Thread thread, char byte);
  void advanceNumber(Thread thread, char letter, char byte);

  std::vector<const RecordInfo *> lines;
  unsigned enough;
  StateId start = 0;
  std::vector<State> states;
  std::vector<StateId> transitions;
  std::map<std::vector<Thread>, StateId> ids;

  /// The state being built, and which of one record's steps it has entered.
  std::vector<Thread> building;
  std::vector<uint64_t> enteredIn;
  uint64_t visit = 0;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_DISPATCHER_H
