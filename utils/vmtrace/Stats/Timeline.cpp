#include "Stats/Timeline.h"

#include <cmath>
#include <utility>

namespace tracegen {

static constexpr size_t mostPoints = 800;

static std::optional<double> lowest(std::optional<double> a,
                                    std::optional<double> b) {
  return a && b ? std::min(a, b) : std::max(a, b);
}

void Timeline::insert(const Point &point) {
  auto [bucket, isNew] =
      buckets.try_emplace(std::floor(point.position / width), point);
  if (isNew)
    return;
  Point earlier = bucket->second;
  Point &both = bucket->second =
      point.duration > earlier.duration ? point : earlier;
  both.sizeBefore = std::max(earlier.sizeBefore, point.sizeBefore);
  both.sizeAfter = lowest(earlier.sizeAfter, point.sizeAfter);
  both.capacity = std::max(earlier.capacity, point.capacity);
}

void Timeline::add(double position, const Event &event,
                   std::string_view subject) {
  insert({position, event.record.line, subject, event.duration,
          event.sizeBefore, event.sizeAfter, event.capacity});
  while (buckets.size() > mostPoints) {
    width *= 2;
    for (const auto &entry : std::exchange(buckets, {}))
      insert(entry.second);
  }
}

std::vector<Timeline::Point> Timeline::points() const {
  std::vector<Point> sorted;
  sorted.reserve(buckets.size());
  for (const auto &entry : buckets)
    sorted.push_back(entry.second);
  return sorted;
}

} // namespace tracegen
