// Durations and sizes along an axis, at a resolution that a chart can show.

#ifndef VMTRACE_STATS_TIMELINE_H
#define VMTRACE_STATS_TIMELINE_H

#include "tracegen/Event.h"

#include <vector>

namespace tracegen {

/// When there are too many points, neighbours merge. A merged point keeps the
/// extremes, so that no spike is lost.
class Timeline {
public:
  struct Point {
    /// Of the longest event in it.
    double position = 0;
    uint64_t line = 0;
    std::string_view subject;
    std::optional<double> duration;
    /// The highest, the lowest and the highest.
    std::optional<double> sizeBefore;
    std::optional<double> sizeAfter;
    std::optional<double> capacity;
  };

  /// `subject` must outlive the timeline.
  void add(double position, const Event &event, std::string_view subject);

  /// In order of position.
  std::vector<Point> points() const;

private:
  struct Bucket {
    /// Its position, in units of `width`.
    double number;
    size_t slot;
  };

  void widen();

  /// In order. The points lie apart, so that an insertion moves little.
  std::vector<Bucket> buckets;
  std::vector<Point> slots;
  std::vector<size_t> freeSlots;
  double width = 1.0 / (1 << 20);
};

} // namespace tracegen

#endif // VMTRACE_STATS_TIMELINE_H
