#include "Stats/Group.h"

#include "Support/Display.h"

namespace tracegen {

static constexpr size_t leastRemembered = 2048;

void Group::add(const Event &event) {
  if (event.duration && std::ranges::any_of(event.outer, [&](uint64_t id) {
        return std::ranges::binary_search(recent, id, {}, &Member::id);
      }))
    return;
  ++count;
  if (!event.duration)
    return;
  double duration = roundToNanoseconds(*event.duration);
  durations.add(duration);

  if (!event.inner.empty()) {
    auto first =
        std::ranges::lower_bound(recent, event.inner.front(), {}, &Member::id);
    auto takeOut = [&](const Member &member) {
      if (!std::ranges::binary_search(event.inner, member.id))
        return false;
      --count;
      durations.remove(member.duration);
      return true;
    };
    recent.erase(std::remove_if(first, recent.end(), takeOut), recent.end());
  }
  if (!event.mayBeListed)
    return;
  if (recent.size() == 2 * leastRemembered)
    recent.erase(recent.begin(), recent.begin() + leastRemembered);
  recent.push_back({event.id, duration});
}

} // namespace tracegen
