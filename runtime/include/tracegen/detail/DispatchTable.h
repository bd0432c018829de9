// A DFA that narrows some lines of one dialect to those that a text could be.
// See Note [Dispatch].

#ifndef TRACEGEN_DETAIL_DISPATCHTABLE_H
#define TRACEGEN_DETAIL_DISPATCHTABLE_H

#include "tracegen/Descriptor.h"

#include <vector>

namespace tracegen {

struct DispatchTable {
  /// An entry of a state's lines is its index times `flagCount`, plus these.
  enum Flag : uint16_t { Undecided = 1, InToken = 2, flagCount = 4 };
  static constexpr size_t mostLines = 0x10000 / flagCount;

  /// Its lines' places among the dialect's records, in order.
  Span<uint16_t> records = {};
  /// For each state, where in `pool` its lines are, and where its edges are.
  /// The first is the start.
  Span<uint32_t> states = {};
  /// Lines are a count, and the entries. Edges are pairs: the last symbol of a
  /// range, and the state that it leads to.
  Span<uint16_t> pool = {};

  Span<uint16_t> linesIn(uint16_t state) const {
    const uint16_t *count = &pool[states[2 * state]];
    return {count + 1, *count};
  }

  /// A large table leaves its rarer states to be worked out at run time.
  bool hasEdges(uint16_t state) const { return states[2 * state + 1] != 0; }

  uint16_t next(uint16_t state, uint8_t symbol) const {
    const uint16_t *edge = &pool[states[2 * state + 1]];
    while (edge[0] < symbol)
      edge += 2;
    return edge[1];
  }
};

struct OwnedDispatchTable {
  std::vector<uint16_t> records;
  std::vector<uint32_t> states;
  std::vector<uint16_t> pool;

  DispatchTable view() const { return {records, states, pool}; }
};

/// Returns a table for the top level, and one for each choice within a block.
std::vector<OwnedDispatchTable> buildDispatchTables(const DialectInfo &dialect);

} // namespace tracegen

#endif // TRACEGEN_DETAIL_DISPATCHTABLE_H
