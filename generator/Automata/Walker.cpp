#include "Automata/Walker.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen::automata {

void Walker::go(State state, size_t index) {
  state.step = static_cast<uint32_t>(index);
  state.place = {};
  if (!isLoose)
    state.last = State::Other;
  if (llvm::is_contained(begun, state))
    return;
  begun.push_back(state);
  walk(state);
}

void Walker::pass(const State &state, size_t index) {
  trail.push_back({state.step});
  go(state, index);
  trail.pop_back();
}

void Walker::addMove(Symbols bytes, State next, Byte kind) {
  if (!bytes)
    return;
  Label label = 0;
  if (!automaton.labels.empty()) {
    const StepLabels &labels = automaton.labels[next.step];
    bool isBlank = !(bytes - blanks);
    label = kind == Byte::Value ? labels.value
            : isBlank           ? labels.blank
                                : labels.text;
    if (!isBlank || kind == Byte::Value)
      label += std::exchange(next.startsElement, false);
  }
  if (exits.moves.size() == wanted)
    found.assign(trail.begin(), trail.end());
  exits.bytes = exits.bytes | bytes;
  exits.moves.push_back({bytes, automaton.intern(next), label, next.step,
                         kind == Byte::Value || kind == Byte::ValuePrefix});
}

void Walker::take(Symbols bytes, State next, Byte kind) {
  if ((next.demands & State::OnlyEnd) != 0)
    return;
  if ((next.demands & State::NoEnd) != 0)
    bytes = bytes - Symbols('\n');
  if ((next.demands & State::NoDigit) != 0)
    bytes = bytes - digits;
  if ((next.demands & State::NoBlank) != 0)
    bytes = bytes - blanks;
  next.demands = 0;
  for (size_t depth = 0; depth < State::countedPads; ++depth)
    next.padLengths[depth] -= next.padLengths[depth] > 1;
  if (isLoose && steps[next.step].op != Op::Text)
    next.last = bytes - blanks ? State::Other : State::Blank;

  if (next.ghostStep != 0) {
    Symbols haunted = bytes & bytesOfGhost(next);
    bytes = bytes - haunted;
    // Most of the bytes do the same to the ghost.
    llvm::SmallVector<std::pair<State, Symbols>, 4> groups;
    for (; haunted; haunted = haunted - Symbols(haunted.lowest())) {
      State after = next;
      if (!advanceGhost(after, haunted.lowest()))
        continue;
      auto *group = llvm::find_if(
          groups, [&](const auto &known) { return known.first == after; });
      (group == groups.end() ? groups.emplace_back(after, Symbols()) : *group)
          .second.add(haunted.lowest());
    }
    for (const auto &[after, group] : groups)
      addMove(group, after, kind);
    next.ghostStep = 0;
    next.ghost = {};
  }
  addMove(bytes, next, kind);
}

void Walker::end(const State &state) {
  if ((state.demands & State::NoEnd) == 0) {
    if (!std::exchange(hasEnded, true) && wanted == lineEnd)
      found.assign(trail.begin(), trail.end());
    exits.endsIn |= state.versions;
  }
  if (isLoose)
    take(blanks, state, Byte::Padding);
}

/// A run of any length, which may be empty beside another or at an edge.
void Walker::looseBlanks(State state, Then then) {
  take(blanks, state, Byte::Padding);
  state.demands |= state.last == State::Blank ? State::NoBlank : State::OnlyEnd;
  then(state);
}

/// Takes the rest of `text`, of which `length` bytes have been taken.
void Walker::text(State state, std::string_view text, Byte kind, Then then) {
  size_t length = state.place.length;
  if (length == text.size()) {
    state.place.length = 0;
    return then(state);
  }
  if (isLoose && kind == Byte::Text && !steps[state.step].exact &&
      blanks.contains(text[length]))
    return looseBlanks(state, [&](State after) {
      ++after.place.length;
      this->text(after, text, kind, then);
    });
  ++state.place.length;
  take(Symbols(text[length]), state, kind);
}

void Walker::forkOnVersion(State state, const Step &step) {
  State first = state;
  first.versions &= step.ifVersion.versions;
  if (first.versions != 0)
    goOn(first);
  state.versions &= ~step.ifVersion.versions;
  if (state.versions != 0 && step.target != 0)
    go(state, step.target);
}

// A counted pad's length starts at two more than its width, and each byte takes
// one off, down to 1. So 2 is exactly full, and 1 is overfull.
static constexpr uint16_t exactlyFull = 2;

bool Walker::isCounted(const Step &pad, size_t depth) const {
  return automaton.options.counting == Counting::Everything && !isLoose &&
         !pad.pad.widthIsField() && depth < State::countedPads;
}

void Walker::padBegin(State state, const Step &step) {
  if (state.place.stage == 0) {
    state.place.stage = 1;
    if (isCounted(step, state.openPads))
      state.padLengths[state.openPads] = step.pad.width + exactlyFull;
    ++state.openPads;
    trail.push_back({state.step});
    padBegin(state, step);
    trail.pop_back();
    return;
  }
  size_t depth = state.openPads - 1;
  bool counts = isCounted(step, depth);
  if (!step.pad.left && (!counts || state.padLengths[depth] > exactlyFull)) {
    State padded = state;
    padded.padsWithBlanks |= counts << (depth % 8);
    take(Symbols(' '), padded, Byte::Padding);
  }
  goOn(state);
}

void Walker::padEnd(State state, const Step &step) {
  size_t depth = state.openPads - 1;
  if (!isCounted(step, depth)) {
    if (step.pad.left)
      take(Symbols(' '), state, Byte::Padding);
  } else if (uint16_t left = state.padLengths[depth]; left > exactlyFull) {
    if (step.pad.left)
      take(Symbols(' '), state, Byte::Padding);
    return;
  } else if (left != exactlyFull && (state.padsWithBlanks >> depth & 1) != 0) {
    return;
  } else {
    state.padLengths[depth] = 0;
    state.padsWithBlanks &= ~(1U << depth);
  }
  --state.openPads;
  pass(state, state.step + 1);
}

void Walker::walk(State state) {
  static constexpr std::string_view booleans[] = {"true", "false"};
  const Step &step = steps[state.step];
  auto next = [&](State after) { goOn(after); };
  switch (step.op) {
  case Op::Literal:
    return text(state, step.text, Byte::Text, next);
  case Op::LineBreak:
    return text(state, "\n", Byte::Text, next);
  case Op::Signed:
  case Op::Unsigned:
  case Op::Float:
    return number(state, step.conversion, &State::Place::stage,
                  [&](State after) { pass(after, after.step + 1); });
  case Op::Boolean:
    return words(state, booleans, state.step + 1);
  case Op::Spellings:
    words(state, step.rule->spellings, step.target);
    if (state.place.stage == 0 && !step.rule->closed)
      goOn(state);
    return;
  case Op::Text:
    if (automaton.options.role == Role::Printing && step.rule->anyByte)
      return neutralString(state, *step.rule);
    return string(state, *step.rule);
  case Op::Indent:
    return indent(state, step);
  case Op::PadBegin:
    return padBegin(state, step);
  case Op::PadEnd:
    return padEnd(state, step);
  case Op::Pairs:
    return isPrinting ? printPairs(state, *step.pairs)
                      : readPairs(state, *step.pairs);
  case Op::ListItem:
    state.startsElement =
        !automaton.labels.empty() && automaton.labels[state.step].marksElement;
    return pass(state, state.step + 1);
  case Op::Present:
  case Op::Flag:
    return pass(state, state.step + 1);
  case Op::Progress:
    return goOn(state);
  case Op::Optional:
  case Op::ListBegin:
    goOn(state);
    if (step.target != 0)
      go(state, step.target);
    return;
  case Op::ListMore:
    pass(state, state.step + 1);
    return pass(state, step.target);
  case Op::IfVersion:
    return forkOnVersion(state, step);
  case Op::IfFlag:
    return go(state, (automaton.options.flags & step.ifFlag.flag) != 0
                         ? state.step + 1
                         : step.target);
  case Op::Alternative:
    if (State chosen = state;
        (chosen.versions &= step.alternative.versions) != 0)
      pass(chosen, state.step + 1);
    if (step.target != 0)
      go(state, step.target);
    return;
  case Op::Jump:
    return go(state, step.target);
  case Op::End:
    return end(state);
  }
}

} // namespace tracegen::automata
