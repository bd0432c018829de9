// Makes the record that a witness is the line of.

#ifndef TRACEGEN_AUTOMATA_FILLER_H
#define TRACEGEN_AUTOMATA_FILLER_H

#include "Automata/Search.h"

namespace tracegen::automata {

struct Filled {
  /// The line's struct.
  void *data = nullptr;
  /// One that prints it so.
  unsigned version = 0;
};

Filled fill(const Witness &witness, Automaton &printer, Arena &arena);

} // namespace tracegen::automata

#endif // TRACEGEN_AUTOMATA_FILLER_H
