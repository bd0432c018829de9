#include "Automata/VetoStates.h"

#include <algorithm>

namespace tracegen::automata {

VetoStates::Positions VetoStates::positionsOf(Span<Veto> vetoes,
                                              uint16_t state) const {
  if (state != 0)
    return states[state - 1];
  Positions starts;
  for (uint32_t veto = 0; veto < vetoes.size(); ++veto)
    starts.insert({veto});
  return starts;
}

uint16_t VetoStates::next(Span<Veto> vetoes, uint16_t state, char byte) {
  Positions after;
  for (auto [index, run, suffix] : positionsOf(vetoes, state)) {
    const Veto &veto = vetoes[index];
    if (suffix == 0 && run < veto.maxLength &&
        (run == 0 ? veto.first : veto.rest).contains(byte))
      after.insert({index, veto.maxLength == UINT32_MAX
                               ? std::min(run + 1, std::max(veto.minLength, 1U))
                               : run + 1});
    if (run >= veto.minLength && suffix < veto.suffix.size() &&
        veto.suffix[suffix] == byte)
      after.insert({index, veto.minLength, suffix + 1});
  }
  auto [entry, isNew] =
      ids.try_emplace(after, static_cast<uint16_t>(states.size() + 1));
  if (isNew)
    states.push_back(std::move(after));
  return entry->second;
}

bool VetoStates::isVetoed(Span<Veto> vetoes, uint16_t state) const {
  return !vetoes.empty() &&
         std::ranges::any_of(positionsOf(vetoes, state), [&](Position at) {
           return at.runLength >= vetoes[at.veto].minLength &&
                  at.suffixLength == vetoes[at.veto].suffix.size();
         });
}

} // namespace tracegen::automata
