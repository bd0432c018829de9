// What a conversion says about the value that the VM passes. Only emitters act
// on it: a record's integers have 64 bits, and its strings their own lengths.

#ifndef TRACEGEN_SYNTAX_ARGUMENT_H
#define TRACEGEN_SYNTAX_ARGUMENT_H

#include <cstdint>

namespace tracegen::syntax {

enum class Argument : uint8_t {
  Plain,
  Int8,    ///< `hh` or `w8`
  Int16,   ///< `h` or `w16`
  Int32,   ///< `w32` or `I32`
  Long,    ///< `l`, which has 32 bits on some hosts
  Size,    ///< `z`, `t` or `%p`; likewise
  Counted, ///< `%.*s`
};

/// Returns the size of an integer that is narrow on every host, or else 0.
constexpr int narrowBits(Argument argument) {
  return argument == Argument::Int8    ? 8
         : argument == Argument::Int16 ? 16
         : argument == Argument::Int32 ? 32
                                       : 0;
}

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_ARGUMENT_H
