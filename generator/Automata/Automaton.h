// A line's steps and its values' syntax as an automaton over bytes.

#ifndef TRACEGEN_AUTOMATA_AUTOMATON_H
#define TRACEGEN_AUTOMATA_AUTOMATON_H

#include "Automata/State.h"
#include "Automata/VetoStates.h"

#include "llvm/ADT/DenseMap.h"

#include <deque>
#include <unordered_map>

namespace tracegen::automata {

using StateId = uint32_t;

enum class Role : uint8_t {
  /// All that the line prints, with neutral free strings. See Note [Neutral
  /// text].
  Printing,
  /// The same, with any text in them.
  PrintingAnyText,
  /// What the engine reads canonically, and what it reads only loosely.
  Reading,
  ReadingLoosely,
};

/// Counting takes many states. An automaton that counts less takes more lines
/// than it should.
enum class Counting : uint8_t {
  /// The widths of numbers, and the lengths of short tokens.
  Little,
  /// The lengths of all strings.
  Lengths,
  /// The widths of pads too.
  Everything,
};

struct Options {
  Role role = Role::Reading;
  Counting counting = Counting::Little;
  /// The block's flags that are set.
  FlagSet flags = 0;

  auto operator<=>(const Options &) const = default;
};

struct Move {
  Symbols bytes;
  StateId target = 0;
  Label label = 0;
  /// The step that takes the byte.
  uint32_t step = 0;
  bool isValue = false;
};

/// A step that gives the record something, such as a flag or a finished value.
struct Passage {
  uint32_t step = 0;
  /// For a pair, its form.
  uint16_t form = 0;
};

struct Exits {
  /// In the order in which the engine tries them.
  std::vector<Move> moves;
  /// Those of all the moves.
  Symbols bytes;
  /// The versions in which the line can end here.
  VersionSet endsIn = 0;
};

/// The bytes with which a free string may begin and end, besides neutral ones.
struct Edges {
  Symbols leading;
  Symbols trailing;
};

/// It makes its states as they are asked for.
class Automaton {
public:
  /// `labels` has one for each step, or none.
  Automaton(const RecordInfo &line, Options options,
            std::vector<StepLabels> labels = {});

  static constexpr StateId start = 0;

  const Exits &exits(StateId id) {
    Node &node = nodes[id];
    return node.isExplored ? node.exits : explore(node);
  }

  /// What lies between a state and one of its moves; or, past the last move,
  /// between it and the line's end.
  std::vector<Passage> passages(StateId id, size_t move);

  const State &operator[](StateId id) const { return nodes[id].state; }
  size_t size() const { return nodes.size(); }
  StateId intern(const State &state);

  const RecordInfo &line;
  const Options options;
  const std::vector<StepLabels> labels;
  /// For each step, if it is printing.
  const std::vector<Edges> edges;
  /// From the number on the first side of an IfVersion that respells it, to the
  /// one on the other.
  const llvm::DenseMap<uint32_t, uint32_t> respelt;
  VetoStates vetoStates;

private:
  struct Node {
    State state;
    bool isExplored = false;
    Exits exits = {};
  };
  struct Hash {
    size_t operator()(const State &state) const {
      return std::hash<std::string_view>()(
          {reinterpret_cast<const char *>(&state), sizeof(State)});
    }
  };

  const Exits &explore(Node &node);

  std::deque<Node> nodes;
  std::unordered_map<State, StateId, Hash> ids;
};

/// Whether Counting makes any difference to the line.
bool hasCounts(const RecordInfo &line);

/// The flags that the line tests.
FlagSet flagsTestedBy(const RecordInfo &line);

} // namespace tracegen::automata

#endif // TRACEGEN_AUTOMATA_AUTOMATON_H
