// Knows the copies of earlier events that a VM prints, as in a crash report.

#ifndef TRACEGEN_LIB_EVENTS_REPEATS_H
#define TRACEGEN_LIB_EVENTS_REPEATS_H

#include "tracegen/Event.h"

#include <deque>

namespace tracegen {

class Repeats {
public:
  /// Copies of the events so far may follow, each once and in their order.
  void expectCopies() { copiable = recent; }

  /// Returns whether the event is such a copy. If not, it is remembered.
  bool isCopy(const Event &event) {
    Figures figures{event.type,       event.start,     event.duration,
                    event.sizeBefore, event.sizeAfter, event.subject};
    if (auto original = std::ranges::find(copiable, figures);
        original != copiable.end()) {
      copiable.erase(copiable.begin(), original + 1);
      return true;
    }
    if (recent.size() == maxRemembered)
      recent.pop_front();
    recent.push_back(std::move(figures));
    return false;
  }

private:
  /// A copy may be spelt otherwise, and may not say whose it is.
  struct Figures {
    const RecordInfo *type;
    std::optional<double> start, duration, sizeBefore, sizeAfter;
    std::optional<std::string> subject;

    bool operator==(const Figures &) const = default;
  };

  static constexpr size_t maxRemembered = 256;

  std::deque<Figures> recent;
  std::deque<Figures> copiable;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_REPEATS_H
