// Durations, for their percentiles.

#ifndef VMTRACE_STATS_DISTRIBUTION_H
#define VMTRACE_STATS_DISTRIBUTION_H

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tracegen {

/// Counts each different value. Logs print few digits, so this is small and
/// exact; past `mostValues` different ones, percentiles are rounded by at most
/// 0.05%. The count, the total and the maximum are always exact.
class Distribution {
public:
  struct Run {
    double value = 0;
    uint64_t count = 0;
  };

  static constexpr size_t mostValues = 100'000;

  void add(double value);
  /// Takes back a value that was added, and that a later one is no less than.
  void remove(double value);

  uint64_t count() const { return size; }
  double total() const { return static_cast<double>(sum); }
  double maximum() const { return largest; }

  /// The least value that `percent` of the values do not exceed.
  double percentile(unsigned percent) const;

  /// In increasing order.
  const std::vector<Run> &runs() const;

private:
  Run &runOf(double value);
  void rehash();

  /// A hash table while values are added, and in order once they are asked for.
  mutable std::vector<Run> values;
  mutable bool isSorted = true;
  uint32_t different = 0;
  uint64_t size = 0;
  long double sum = 0;
  double largest = 0;
  bool rounds = false;
};

} // namespace tracegen

#endif // VMTRACE_STATS_DISTRIBUTION_H
