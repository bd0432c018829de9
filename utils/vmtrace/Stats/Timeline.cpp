#include "Stats/Timeline.h"

#include <algorithm>
#include <cmath>

namespace tracegen {

static constexpr size_t mostPoints = 800;

static std::optional<double> lowest(std::optional<double> a,
                                    std::optional<double> b) {
  return a && b ? std::min(a, b) : std::max(a, b);
}

static void merge(Timeline::Point &both, const Timeline::Point &point) {
  Timeline::Point earlier = both;
  if (point.duration > earlier.duration)
    both = point;
  both.sizeBefore = std::max(earlier.sizeBefore, point.sizeBefore);
  both.sizeAfter = lowest(earlier.sizeAfter, point.sizeAfter);
  both.capacity = std::max(earlier.capacity, point.capacity);
}

void Timeline::widen() {
  width *= 2;
  size_t kept = 0;
  for (Bucket bucket : buckets) {
    bucket.number = std::floor(bucket.number / 2);
    if (kept != 0 && buckets[kept - 1].number == bucket.number) {
      merge(slots[buckets[kept - 1].slot], slots[bucket.slot]);
      freeSlots.push_back(bucket.slot);
    } else {
      buckets[kept++] = bucket;
    }
  }
  buckets.resize(kept);
}

void Timeline::add(double position, const Event &event,
                   std::string_view subject) {
  Point point{position,       event.record.line, subject,
              event.duration, event.sizeBefore,  event.sizeAfter,
              event.capacity};
  double number = std::floor(position / width);
  auto bucket = std::ranges::lower_bound(buckets, number, {}, &Bucket::number);
  if (bucket != buckets.end() && bucket->number == number)
    return merge(slots[bucket->slot], point);
  if (freeSlots.empty()) {
    freeSlots.push_back(slots.size());
    slots.emplace_back();
  }
  slots[freeSlots.back()] = point;
  buckets.insert(bucket, {number, freeSlots.back()});
  freeSlots.pop_back();
  while (buckets.size() > mostPoints)
    widen();
}

std::vector<Timeline::Point> Timeline::points() const {
  std::vector<Point> sorted;
  sorted.reserve(buckets.size());
  for (Bucket bucket : buckets)
    sorted.push_back(slots[bucket.slot]);
  return sorted;
}

} // namespace tracegen
