#include "Events/Nesting.h"

namespace tracegen {

static constexpr size_t maxRootsOfType = 128;

void discount(Event &outer, double duration, std::optional<double> paused) {
  if (outer.selfTime)
    outer.selfTime = std::max(*outer.selfTime - duration, 0.0);
  if (outer.pauseTime && paused)
    outer.pauseTime = std::max(*outer.pauseTime - *paused, 0.0);
}

/// An event that is looking for those inside it, latest first.
class Nesting::Outer {
public:
  Outer(Event &event, std::optional<uint64_t> firstInside, const TypePlan &plan)
      : event(event), firstInside(firstInside), tick(plan.tick),
        meaning(*plan.meaning),
        order(numberOf(meaning.startOrder.find(event.record.data))) {}

  std::optional<std::string> threadAs(const RecordInfo &type) const {
    return meaning.readName(type.meaning.threadOf, event.record.data);
  }

  void enclose(std::deque<Root> &candidates, const TypePlan::Inner &kind) {
    std::optional<std::string> thread = threadAs(*kind.type);
    for (auto root = candidates.end(); root != candidates.begin();) {
      --root;
      if (thread && root->thread && thread != root->thread)
        continue;
      if (!holds(*root, kind))
        return;
      discount(event, root->duration, root->paused);
      if (root->paused)
        pausedInside = pausedInside.value_or(0) + *root->paused;
      used += root->duration;
      event.inner.push_back(root->id);
      event.inner.insert(event.inner.end(), root->inner.begin(),
                         root->inner.end());
      root = candidates.erase(root);
    }
  }

  std::optional<double> paused() const {
    return event.pauseTime ? event.duration : pausedInside;
  }

  Event &event;
  const std::optional<uint64_t> firstInside;
  const double tick;
  const MeaningReader &meaning;
  const std::optional<double> order;

private:
  bool holds(const Root &root, const TypePlan::Inner &kind) const {
    // Durations are rounded, each on its own.
    double excess = used + root.duration - *event.duration;
    if (excess >
        (firstInside || kind.always ? 1e-3 + *event.duration / 100 : 1e-9))
      return false;
    if (firstInside)
      return root.id >= *firstInside;
    bool isTimed = root.start && event.start;
    // A busy machine stamps a line late, so the order of lines is surer.
    if (kind.always)
      return !isTimed || *root.start + root.duration > *event.start - 1 - tick;
    bool isOrdered = kind.type == event.type && order && root.order;
    if (isOrdered && *root.order < *order)
      return false;
    bool startedLater =
        isOrdered && *root.order > *order && root.reason == event.reason;
    return isTimed ? liesWithin(root, /*doubt=*/startedLater ? -tick : tick)
                   : startedLater;
  }

  /// It must end more than `doubt` after this one starts.
  bool liesWithin(const Root &root, double doubt) const {
    constexpr double lateness = 0.01;
    double end = *root.start + root.duration;
    return end - *event.start > 1.01 * doubt &&
           *root.start > *event.start - 2 * tick - lateness &&
           end < *event.start + *event.duration + 2 * tick;
  }

  double used = 0;
  std::optional<double> pausedInside;
};

void Nesting::add(Event &event, std::optional<uint64_t> firstInside,
                  const Plan &plan) {
  const TypePlan &type = plan[event.type];
  if (!event.duration || (type.inner.empty() && !type.mayBeInner))
    return;
  Outer outer(event, firstInside, type);
  for (const TypePlan::Inner &kind : type.inner)
    if (auto found = roots.find(kind.type);
        found != roots.end() && !found->second.empty())
      outer.enclose(found->second, kind);
  std::ranges::sort(event.inner);
  if (event.inner.size() > maxInnerEvents)
    event.inner.erase(event.inner.begin(), event.inner.end() - maxInnerEvents);
  if (!type.mayBeInner || !event.outer.empty())
    return;

  event.mayBeListed = true;
  std::deque<Root> &ofType = roots[event.type];
  if (ofType.size() == maxRootsOfType)
    ofType.pop_front();
  ofType.push_back({event.id, event.start, *event.duration, outer.paused(),
                    outer.order, outer.threadAs(*event.type),
                    outer.order ? event.reason : std::nullopt, event.inner});
}

} // namespace tracegen
