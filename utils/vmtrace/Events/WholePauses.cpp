#include "Events/WholePauses.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen {

static constexpr size_t maxWaitingBytes = size_t(1) << 20;

void WholePauses::add(const LoggedEvent &logged, bool isChosen) {
  const Event &event = logged.event;
  if (!waiting.empty() &&
      (event.pauseTime || waiting.front().log != logged.log)) {
    const Waiting &pause = waiting.front();
    if (isChosen && event.type == pause.event.type &&
        llvm::is_contained(event.inner, pause.event.id))
      waiting.pop_front();
    flush();
  }
  if (!isChosen)
    return;
  if (arena.size() > maxWaitingBytes)
    flush();
  bool mayBeNested =
      event.pauseTime && event.status == Event::Status::Whole &&
      llvm::is_contained(event.type->meaning.nestsIn, event.type->name);
  if (waiting.empty() && !mayBeNested)
    return pass(logged);
  waiting.push_back({event, logged.file, logged.run, logged.log});
  waiting.back().event.record = event.record.clone(arena);
  waiting.back().event.block = nullptr;
}

void WholePauses::flush() {
  for (const Waiting &each : waiting)
    pass({each.event, each.file, each.run, each.log});
  waiting.clear();
  arena.reset();
}

} // namespace tracegen
