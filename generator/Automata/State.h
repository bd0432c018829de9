// A place in a line's steps, down to the byte.

#ifndef TRACEGEN_AUTOMATA_STATE_H
#define TRACEGEN_AUTOMATA_STATE_H

#include "Automata/Labels.h"
#include "Automata/Symbols.h"

#include <cstring>

namespace tracegen::automata {

/// It has no padding, so that its bytes can be hashed.
struct State {
  static constexpr size_t countedPads = 3;
  enum Last : uint8_t { Other, Digit, Blank };
  /// What the rest of the line must be like.
  enum Demand : uint8_t { NoDigit = 1, NoBlank = 2, NoEnd = 4, OnlyEnd = 8 };

  VersionSet versions = 0;
  /// The other versions that spell this number alike, if it ends here.
  VersionSet spellAlike = 0;
  uint32_t step = 0;

  /// Within the step. All are 0 as it begins.
  struct Place {
    /// How many bytes it has taken, as far as that matters.
    uint16_t length = 0;
    /// Which of an Enum's spellings, of a list's pairs, or of VetoStates; or
    /// how many brackets are open.
    uint16_t choice = 0;
    uint8_t stage = 0;
    uint8_t wholeDigits = 0;
    NumberSyntax::State number = {};
    bool isPadded = false;
    bool startsWithZero = false;
    /// The stage within the value of a pair, or within a string's quotes.
    uint8_t inner = 0;

    bool operator==(const Place &) const = default;
  } place = {};

  // Note [Ghosts]
  // A number or a list of pairs takes all that it can, and never gives any
  // back. So a reading that leaves one keeps its ghost, which goes on with the
  // following bytes. If the ghost gets to a longer value, the reading is void.
  /// One more than the ghost's step, or 0.
  uint32_t ghostStep = 0;
  NumberSyntax::State ghost = {};

  /// What the last byte was, in a string or in a loose line.
  Last last = Other;
  /// The widths so far of the open pads, and whether each began with blanks.
  uint16_t padLengths[countedPads] = {};
  uint8_t padsWithBlanks = 0;
  uint8_t openPads = 0;

  uint8_t demands = 0;
  bool startsElement = false;
  uint8_t unused[6] = {};

  bool operator==(const State &other) const {
    return std::memcmp(this, &other, sizeof(State)) == 0;
  }
};

static_assert(std::has_unique_object_representations_v<State>);

} // namespace tracegen::automata

#endif // TRACEGEN_AUTOMATA_STATE_H
