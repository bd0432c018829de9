// Seeded values for the workloads.

#ifndef TRACEGEN_BENCH_RANDOM_H
#define TRACEGEN_BENCH_RANDOM_H

#include <cmath>
#include <random>

namespace bench {

/// Gives the same values with any standard library, which the standard
/// distributions do not. Draw them in separate statements or in braces: the
/// order of a call's arguments depends on the compiler.
class Random {
public:
  int below(int limit) { return static_cast<int>(engine() % limit); }
  bool chance(int cases, int outOf) { return below(outOf) < cases; }

  /// As in real logs, each order of magnitude is about as likely as the next.
  double upTo(double limit) {
    double fraction = static_cast<double>(engine() >> 11) * 0x1p-53;
    return std::pow(limit + 1, fraction) - 1;
  }
  int count(int limit) { return 1 + static_cast<int>(upTo(limit)); }

  /// A tagged pointer of 11 or 12 digits.
  unsigned long address() {
    return (0x10000000000 + engine() % 0x3f0000000000) / 8 * 8 + 1;
  }

  template <typename T, size_t Size>
  const T &pick(const T (&choices)[Size]) {
    return choices[below(Size)];
  }

private:
  std::mt19937_64 engine{2015};
};

} // namespace bench

#endif // TRACEGEN_BENCH_RANDOM_H
