#include "Export/Lanes.h"

#include <algorithm>

namespace tracegen {

static constexpr size_t maxLanes = 1024;
static constexpr size_t maxRemembered = 64;

static bool contains(const Lanes::Slice &outer, const Lanes::Slice &inner) {
  return outer.start <= inner.start && inner.end <= outer.end;
}

std::optional<size_t> Lanes::place(const Slice &slice,
                                   llvm::ArrayRef<uint64_t> inner,
                                   llvm::ArrayRef<uint64_t> outer) {
  auto fitsBeside = [&](const Slice &other) {
    return other.end <= slice.start || slice.end <= other.start ||
           (contains(slice, other) &&
            std::ranges::binary_search(inner, other.id)) ||
           (contains(other, slice) &&
            std::ranges::binary_search(outer, other.id));
  };
  auto lane = std::ranges::find_if(lanes, [&](const Lane &each) {
    return each.ceiling <= slice.start ||
           (each.floor <= slice.start &&
            std::all_of(each.recent.rbegin(), each.recent.rend(), fitsBeside));
  });
  if (lane == lanes.end()) {
    if (lanes.size() == maxLanes)
      return std::nullopt;
    lane = lanes.emplace(lane);
  }
  if (lane->recent.size() == maxRemembered) {
    lane->floor = std::max(lane->floor, lane->recent.front().end);
    lane->recent.pop_front();
  }
  lane->recent.push_back(slice);
  lane->ceiling = std::max(lane->ceiling, slice.end);
  return lane - lanes.begin();
}

} // namespace tracegen
