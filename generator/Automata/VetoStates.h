// How far a token has come in each of the spellings that it never has.

#ifndef TRACEGEN_AUTOMATA_VETOSTATES_H
#define TRACEGEN_AUTOMATA_VETOSTATES_H

#include "tracegen/Steps.h"

#include <map>
#include <set>
#include <vector>

namespace tracegen::automata {

/// The states of a DFA, which are made as they are asked for. 0 is the start.
class VetoStates {
public:
  uint16_t next(Span<Veto> vetoes, uint16_t state, char byte);
  bool isVetoed(Span<Veto> vetoes, uint16_t state) const;

private:
  struct Position {
    uint32_t veto = 0;
    uint32_t runLength = 0;
    uint32_t suffixLength = 0;

    auto operator<=>(const Position &) const = default;
  };
  using Positions = std::set<Position>;

  Positions positionsOf(Span<Veto> vetoes, uint16_t state) const;

  std::vector<Positions> states;
  std::map<Positions, uint16_t> ids;
};

} // namespace tracegen::automata

#endif // TRACEGEN_AUTOMATA_VETOSTATES_H
