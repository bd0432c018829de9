#include "Stats/Distribution.h"

#include <algorithm>
#include <cmath>

namespace tracegen {

static constexpr auto isLess = [](Distribution::Run a, Distribution::Run b) {
  return a.value < b.value;
};

static double roundToElevenBits(double value) {
  int exponent = 0;
  double fraction = std::frexp(value, &exponent);
  return std::ldexp(std::round(fraction * 2048) / 2048, exponent);
}

void Distribution::add(double value) {
  largest = size++ == 0 ? value : std::max(largest, value);
  sum += value;
  Run run{rounds ? roundToElevenBits(value) : value, 1};
  // A search without branches, which would be mispredicted.
  Run *known = values.data();
  for (size_t count = merged; count > 1; count -= count / 2)
    known += count / 2 * (known[count / 2].value <= run.value);
  if (merged != 0 && known->value == run.value) {
    ++known->count;
    return;
  }
  values.push_back(run);
  if (values.size() < 2 * merged + 64)
    return;
  merge();
  if (merged > mostValues && !rounds) {
    rounds = true;
    for (Run &run : values)
      run.value = roundToElevenBits(run.value);
    merged = 0;
  }
}

void Distribution::remove(double value) {
  --size;
  sum -= value;
  // Counts wrap, so that merging takes one off.
  values.push_back({rounds ? roundToElevenBits(value) : value, UINT64_MAX});
}

void Distribution::merge() const {
  auto unsorted = values.begin() + static_cast<ptrdiff_t>(merged);
  std::sort(unsorted, values.end(), isLess);
  std::inplace_merge(values.begin(), unsorted, values.end(), isLess);
  merged = 0;
  for (Run run : values) {
    if (merged != 0 && values[merged - 1].value == run.value)
      values[merged - 1].count += run.count;
    else
      values[merged++] = run;
  }
  values.resize(merged);
  merged -= std::erase_if(values, [](Run run) { return run.count == 0; });
}

const std::vector<Distribution::Run> &Distribution::runs() const {
  if (merged != values.size())
    merge();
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
