#include "tracegen/Arena.h"

namespace tracegen {

static constexpr size_t smallestSlab = size_t(16) << 10;
static constexpr size_t largestUsualSlab = size_t(1) << 20;

void Arena::grow(size_t size) {
  size = std::max(size, std::clamp(used, smallestSlab, largestUsualSlab));
  slabs.push_back(std::make_unique_for_overwrite<char[]>(size));
  next = slabs.back().get();
  limit = next + size;
}

void Arena::rewind() {
  // The last slab is as large as recent records have needed.
  slabs.erase(slabs.begin(), slabs.end() - 1);
  next = slabs.back().get();
  used = 0;
}

} // namespace tracegen
