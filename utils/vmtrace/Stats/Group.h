// A count and a total in which no time counts twice.

#ifndef VMTRACE_STATS_GROUP_H
#define VMTRACE_STATS_GROUP_H

#include "Stats/Distribution.h"

#include "tracegen/Event.h"

namespace tracegen {

/// Some events, of which some may have durations. One that lies inside another
/// of the same group is left out, whichever comes first.
class Group {
public:
  void add(const Event &event);

  bool isTimed() const { return durations.count() != 0; }

  uint64_t count = 0;
  /// In seconds.
  Distribution durations;

private:
  /// A member that a later event may lie inside, or around.
  struct Member {
    uint64_t id;
    double duration;
  };

  /// In order of id.
  std::vector<Member> recent;
};

} // namespace tracegen

#endif // VMTRACE_STATS_GROUP_H
