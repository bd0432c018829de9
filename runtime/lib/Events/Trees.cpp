#include "Events/Trees.h"

#include "Events/Nesting.h"

namespace tracegen {

static constexpr size_t maxTreeDepth = 64;

void Trees::add(Event &event, const Plan &plan, EventQueue &queue) {
  if (!event.duration || event.status != Event::Status::Whole)
    return;
  std::optional<double> depth =
      numberOf(plan[event.type].meaning->nestsBy.find(event.record.data));
  auto endWait = [&] {
    growing = nullptr;
    for (const std::unique_ptr<Entry> &entry : queue)
      if (entry->wait == Entry::Wait::ForDeeperLines)
        entry->wait = Entry::Wait::None;
  };
  if (growing && growing != event.type)
    endWait();
  if (!depth)
    return;

  Node node{*depth, event.id,
            event.block ? std::optional(event.block->id) : std::nullopt};
  std::vector<Node> &branch = branches[event.type];
  while (!branch.empty() && (branch.back().depth >= node.depth ||
                             branch.back().block != node.block))
    branch.pop_back();
  for (const Node &above : branch)
    event.outer.push_back(above.id);
  std::ranges::sort(event.outer);
  if (Event *parent = branch.empty() ? nullptr : queue.find(branch.back().id))
    discount(*parent, *event.duration, event.pauseTime);
  if (branch.empty() && !event.block) {
    endWait();
    (*queue.begin())->wait = Entry::Wait::ForDeeperLines;
    growing = event.type;
  }
  event.mayBeListed = true;
  if (branch.size() < maxTreeDepth)
    branch.push_back(node);
}

} // namespace tracegen
