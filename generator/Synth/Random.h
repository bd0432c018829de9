// Random numbers that are the same for a seed on every platform, which the
// standard library's distributions are not.

#ifndef TRACEGEN_SYNTH_RANDOM_H
#define TRACEGEN_SYNTH_RANDOM_H

#include <cstdint>
#include <iterator>

namespace tracegen {

/// SplitMix64. Draw at most once in an expression: compilers differ in the
/// order in which they evaluate operands.
class Random {
public:
  explicit Random(uint64_t seed) : state(seed) {}

  uint64_t next() {
    uint64_t bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  uint64_t below(uint64_t limit) { return next() % limit; }

  /// Both ends are included.
  uint64_t between(uint64_t least, uint64_t most) {
    return least + below(most - least + 1);
  }

  bool chance(unsigned percent) { return below(100) < percent; }

  template <typename Range>
  const auto &pick(const Range &range) {
    return std::data(range)[below(std::size(range))];
  }

  /// Returns the index of one of the set bits.
  unsigned pickBit(uint64_t bits) {
    while (true)
      if (auto index = static_cast<unsigned>(below(64)); (bits >> index) & 1)
        return index;
  }

private:
  uint64_t state;
};

} // namespace tracegen

#endif // TRACEGEN_SYNTH_RANDOM_H
