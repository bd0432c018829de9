#include "Automata/Meetings.h"

namespace tracegen::automata {

Meetings::Known &Meetings::knownOf(StateId printed, StateId read) {
  if (printed >= pairs.size())
    pairs.resize(printed + 1);
  auto &row = pairs[printed];
  Pair *pair = std::ranges::lower_bound(row, read, {}, &Pair::read);
  if (pair == row.end() || pair->read != read) {
    budget.left -= (row.end() - pair) / 64;
    pair = row.insert(pair, {read, Known::Nothing});
  }
  return pair->known;
}

bool Meetings::canMeet(StateId printed, StateId read) {
  if (Known known = knownOf(printed, read); known != Known::Nothing)
    return known == Known::Meets;
  knownOf(printed, read) = Known::Visited;

  struct Visit {
    StateId printed, read;
    size_t parent;
  };
  std::vector<Visit> visits = {{printed, read, 0}};
  std::vector<size_t> open = {0};
  size_t index = 0;
  bool meets = false;
  while (!open.empty() && !meets) {
    index = open.back();
    open.pop_back();
    size_t states = printer.size() + reader.size();
    const Exits &own = printer.exits(visits[index].printed);
    const Exits &other = reader.exits(visits[index].read);
    budget.left -=
        4 + Budget::costOfState *
                static_cast<int64_t>(printer.size() + reader.size() - states);
    meets = budget.left < 0 || (other.endsIn != 0 &&
                                (own.endsIn != 0 || own.bytes.contains('\n')));
    for (const Move &move : own.moves) {
      if (!(move.bytes & other.bytes))
        continue;
      for (const Move &next : other.moves) {
        if (!(move.bytes & next.bytes))
          continue;
        Known &known = knownOf(move.target, next.target);
        meets |= known == Known::Meets;
        if (known == Known::Nothing) {
          known = Known::Visited;
          open.push_back(visits.size());
          visits.push_back({move.target, next.target, index});
        }
      }
    }
  }

  // Of a search that ended early, only the way that it took is known.
  for (const Visit &visit : visits)
    knownOf(visit.printed, visit.read) = meets ? Known::Nothing : Known::Never;
  if (meets) {
    for (; index != 0; index = visits[index].parent)
      knownOf(visits[index].printed, visits[index].read) = Known::Meets;
    knownOf(printed, read) = Known::Meets;
  }
  return meets;
}

} // namespace tracegen::automata
