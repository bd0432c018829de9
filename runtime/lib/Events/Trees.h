// Nests lines under the shallower ones above them.

#ifndef TRACEGEN_LIB_EVENTS_TREES_H
#define TRACEGEN_LIB_EVENTS_TREES_H

#include "Events/Plan.h"
#include "Events/Queue.h"

#include <unordered_map>

namespace tracegen {

class Trees {
public:
  /// `event` is in the last entry of the queue. If it may have lines under it,
  /// that entry waits for them.
  void add(Event &event, const Plan &plan, EventQueue &queue);

private:
  struct Node {
    double depth = 0;
    uint64_t id = 0;
    /// The id of the block that it is in.
    std::optional<uint64_t> block;
  };

  /// For each type, the last line and those that it is under.
  std::unordered_map<const RecordInfo *, std::vector<Node>> branches;
  /// The type whose line waits.
  const RecordInfo *growing = nullptr;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_TREES_H
