#include "Stats/Distribution.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

namespace tracegen {

static constexpr Distribution::Run vacant = {
    std::numeric_limits<double>::quiet_NaN(), 0};

static double roundToElevenBits(double value) {
  int exponent = 0;
  double fraction = std::frexp(value, &exponent);
  return std::ldexp(std::round(fraction * 2048) / 2048, exponent);
}

/// Finds the value's run, or starts one. There must be room.
Distribution::Run &Distribution::runOf(double value) {
  // Adding 0 leaves only one zero.
  value = (rounds ? roundToElevenBits(value) : value) + 0.0;
  uint64_t hash = std::bit_cast<uint64_t>(value) * 0x9e3779b97f4a7c15;
  for (size_t slot = hash >> std::countl_zero(values.size() - 1);; ++slot) {
    Run &run = values[slot & (values.size() - 1)];
    if (run.value == value)
      return run;
    if (std::isnan(run.value)) {
      ++different;
      return run = {value, 0};
    }
  }
}

void Distribution::rehash() {
  std::vector<Run> old(std::bit_ceil(2 * size_t{different} + 2), vacant);
  values.swap(old);
  isSorted = false;
  different = 0;
  for (Run run : old)
    if (run.count != 0)
      runOf(run.value).count += run.count;
}

void Distribution::add(double value) {
  largest = size++ == 0 ? value : std::max(largest, value);
  sum += value;
  if (isSorted || 4 * (size_t{different} + 1) > 3 * values.size())
    rehash();
  ++runOf(value).count;
  if (different > mostValues && !std::exchange(rounds, true))
    rehash();
}

void Distribution::remove(double value) {
  --size;
  sum -= value;
  if (isSorted)
    rehash();
  --runOf(value).count;
}

const std::vector<Distribution::Run> &Distribution::runs() const {
  if (!std::exchange(isSorted, true)) {
    std::erase_if(values, [](Run run) { return run.count == 0; });
    std::ranges::sort(values, {}, &Run::value);
  }
  return values;
}

double Distribution::percentile(unsigned percent) const {
  uint64_t seen = 0;
  if (percent == 100)
    return largest;
  for (const Run &run : runs())
    if ((seen += run.count) * 100 >= size * percent)
      return std::min(run.value, largest);
  return 0;
}

} // namespace tracegen
