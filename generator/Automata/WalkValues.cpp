// The moves within a field's value.

#include "Automata/Walker.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen::automata {

using Part = NumberSyntax::Part;

/// A superset of the bytes of all numbers.
static constexpr Symbols numberBytesOfAny =
    digits | Symbols("abcdefABCDEFxX.,+-()nilNItyTY");

//===----------------------------------------------------------------------===//
// Numbers
//===----------------------------------------------------------------------===//

namespace {
enum NumberStage : uint8_t {
  LeadingBlanks,
  AfterSignBlank,
  Figures,
  TrailingBlanks
};
} // namespace

static unsigned leastDigitsOf(Conversion conversion) {
  return conversion.kind() == ValueKind::Float
             ? 1
             : std::max<int>(conversion.precision, 1);
}

static bool padsWithZeros(Conversion conversion) {
  return conversion.has(Conversion::Zero) &&
         !conversion.has(Conversion::Left) &&
         (conversion.kind() == ValueKind::Float || conversion.precision < 0);
}

/// NumberSyntax does not count leading zeros. Returns false if printf would not
/// print this one.
static bool countDigit(State::Place &place, Conversion conversion, Part before,
                       char byte) {
  Part part = place.number.part;
  if (part == Part::HexPrefix) {
    place.wholeDigits = 0;
    place.startsWithZero = false;
  }
  if (part != Part::Whole && part != Part::Zero && part != Part::Unprefixed)
    return true;
  unsigned least = leastDigitsOf(conversion);
  if (place.wholeDigits == 0) {
    place.startsWithZero = byte == '0';
    if (byte == '0' && before == Part::Sign &&
        conversion.kind() == ValueKind::Signed && least == 1 &&
        !padsWithZeros(conversion) && !conversion.has(Conversion::Plus))
      return false;
  } else if (place.startsWithZero && place.wholeDigits >= least) {
    if (!padsWithZeros(conversion) &&
        !(conversion.letter == 'o' && conversion.has(Conversion::Alternate)))
      return false;
    place.isPadded |= padsWithZeros(conversion);
  }
  place.wholeDigits = std::min(place.wholeDigits + 1U, least);
  return true;
}

void Walker::numberBytes(const State &state, Conversion conversion,
                         const NumberSyntax &syntax, Symbols allowed) {
  llvm::SmallVector<std::pair<State::Place, Symbols>, 4> groups;
  for (Symbols rest = numberBytesOfAny & allowed; rest;
       rest = rest - Symbols(rest.lowest())) {
    State::Place place = state.place;
    place.number = syntax.next(place.number, rest.lowest());
    if (!place.number.isAlive() ||
        (!isLoose && !countDigit(place, conversion, state.place.number.part,
                                 rest.lowest())))
      continue;
    auto *group = llvm::find_if(
        groups, [&](const auto &known) { return known.first == place; });
    (group == groups.end() ? groups.emplace_back(place, Symbols()) : *group)
        .second.add(rest.lowest());
  }
  // Zero is a poor example, and the first to get somewhere is the one shown.
  std::stable_partition(groups.begin(), groups.end(), [](const auto &group) {
    return group.second.contains('1');
  });
  for (const auto &[place, bytes] : groups) {
    State next = state;
    next.place = place;
    // `0x{n:%x}` spells a value as `{n:%p}` does.
    Part part = place.number.part;
    bool isPrefix = (part == Part::Zero || part == Part::HexPrefix) &&
                    steps[state.step].op != Op::Pairs;
    take(bytes, next, isPrefix ? Byte::ValuePrefix : Byte::Value);
  }
}

void Walker::number(State state, Conversion conversion,
                    uint8_t State::Place::*stage, Then then) {
  State::Place &place = state.place;
  bool isLeft = conversion.has(Conversion::Left);
  bool hasPadding = conversion.width != 0 || conversion.has(Conversion::Space);
  unsigned width = isLoose ? 0 : conversion.width;
  auto longer = [&](uint8_t nextStage) {
    State next = state;
    next.spellAlike = 0;
    next.place.*stage = nextStage;
    next.place.length = std::min(place.length + 1U, width == 0 ? 0 : width + 1);
    return next;
  };
  auto leave = [&] {
    state.versions |= std::exchange(state.spellAlike, 0);
    then(state);
  };

  if (place.*stage == TrailingBlanks) {
    if (isLoose || place.length < width)
      take(Symbols(' '), longer(TrailingBlanks), Byte::Padding);
    if (place.length >= width)
      leave();
    return;
  }

  Symbols allowed = ~Symbols();
  if (place.*stage == AfterSignBlank) {
    allowed = allowed - Symbols('-');
  } else if (place.*stage == LeadingBlanks) {
    if (isLoose
            ? hasPadding
            : !isLeft && !padsWithZeros(conversion) && place.length < width) {
      State padded = longer(LeadingBlanks);
      padded.place.isPadded = !isLoose;
      take(Symbols(' '), padded, Byte::Padding);
    }
    bool isSigned = !isLoose && (conversion.kind() == ValueKind::Signed ||
                                 conversion.kind() == ValueKind::Float);
    if (isSigned && conversion.has(Conversion::Plus)) {
      allowed = Symbols("+-");
    } else if (isSigned && conversion.has(Conversion::Space)) {
      allowed = Symbols('-');
      take(Symbols(' '), longer(AfterSignBlank), Byte::Padding);
    }
  }
  NumberSyntax syntax = syntaxOf(conversion);
  if (!place.isPadded || place.length < width)
    numberBytes(longer(Figures), conversion, syntax, allowed);

  bool hasItsDigits = isLoose || place.number.part == Part::Word ||
                      place.number.part == Part::Start ||
                      place.wholeDigits >= leastDigitsOf(conversion);
  if (!syntax.accepts(place.number) || !hasItsDigits)
    return;
  if (isLeft && (isLoose || place.length < width))
    take(Symbols(' '), longer(TrailingBlanks), Byte::Padding);
  if (place.length < width)
    return;
  if (!isPrinting && place.number.part != Part::Word) {
    state.ghostStep = state.step + 1;
    state.ghost = place.number;
  }
  leave();
}

//===----------------------------------------------------------------------===//
// Strings
//===----------------------------------------------------------------------===//

void Walker::words(State state, Span<std::string_view> spellings, size_t next) {
  bool hasChosen = std::exchange(state.place.stage, 1) != 0;
  size_t end = hasChosen ? state.place.choice + 1 : spellings.size();
  for (size_t index = state.place.choice; index < end; ++index) {
    state.place.choice = static_cast<uint16_t>(index);
    text(state, spellings[index], Byte::Value,
         [&](State after) { pass(after, next); });
  }
}

void Walker::endString(State state, const TextRule &rule) {
  if (state.place.stage != 0 && state.last == State::Blank) {
    if (rule.precedesPadding)
      return;
    if (!rule.takesTrailingBlanks)
      state.demands |= State::NoEnd;
  }
  if (!isPrinting && state.place.stage != 0 && state.last == State::Digit &&
      rule.minLength != rule.maxLength)
    state.demands |= State::NoDigit;
  pass(state, state.step + 1);
}

/// Brackets are counted up to this, which stands for any greater depth too.
static constexpr uint16_t deepest = 4;

Walker::Ways Walker::waysIn(const TextRule &rule, const State::Place &place,
                            Symbols bytes) {
  const TextNesting &nesting = rule.nesting;
  if (nesting.empty() && rule.vetoes.empty())
    return {{place, bytes}};
  Ways ways;
  auto add = [&](char byte, unsigned choice, unsigned inner) {
    State::Place next = place;
    next.choice = static_cast<uint16_t>(choice);
    next.inner = static_cast<uint8_t>(inner);
    auto *way = llvm::find_if(
        ways, [&](const auto &known) { return known.first == next; });
    (way == ways.end() ? ways.emplace_back(next, Symbols()) : *way)
        .second.add(byte);
  };
  // `inner` is twice one more than the open quote, plus one after an escape.
  bool isEscaped = place.inner % 2 != 0;
  char quote =
      place.inner < 2 ? nesting.closer : nesting.quotes[place.inner / 2 - 1];
  for (; bytes; bytes = bytes - Symbols(bytes.lowest())) {
    char byte = bytes.lowest();
    size_t bracket = nesting.brackets.find(byte);
    if (nesting.empty()) {
      add(byte, automaton.vetoStates.next(rule.vetoes, place.choice, byte), 0);
    } else if (isEscaped) {
      if (nesting.escape != quote || byte == quote)
        add(byte, place.choice, place.inner - 1);
    } else if (quote != 0) {
      if (byte != quote || byte == nesting.escape)
        add(byte, place.choice, place.inner + (byte == nesting.escape));
      else if (nesting.closer == 0)
        add(byte, place.choice, 0);
    } else if (bracket == std::string_view::npos) {
      add(byte, place.choice, 2 * (nesting.quotes.find(byte) + 1));
    } else if (bracket % 2 == 0) {
      add(byte, std::min<unsigned>(place.choice + 1, deepest), 0);
    } else if (place.choice != 0) {
      add(byte, place.choice - 1, 0);
      if (place.choice == deepest)
        add(byte, deepest, 0);
    }
  }
  return ways;
}

void Walker::string(State state, const TextRule &rule) {
  uint32_t limit = mostCounted();
  uint32_t least = std::min(rule.minLength, limit);
  bool isBounded = rule.maxLength <= limit;
  bool mayEnd =
      state.place.length >= least &&
      (rule.nesting.empty()
           ? !automaton.vetoStates.isVetoed(rule.vetoes, state.place.choice)
           : state.place.choice == 0 && state.place.inner == 0);
  if (mayEnd && !rule.longest)
    endString(state, rule);

  if (!isBounded || state.place.length < rule.maxLength) {
    bool isFirst = state.place.stage == 0;
    Symbols bytes =
        Symbols(isFirst ? rule.first : rule.rest) & Symbols::inLine();
    if (!rule.anyByte)
      bytes = bytes - Symbols(neutral);
    if (isFirst && rule.followsPadding)
      bytes = bytes - Symbols(' ');
    State next = state;
    next.place.stage = 1;
    next.place.length = isBounded ? state.place.length + 1
                                  : std::min(state.place.length + 1U, least);
    // What the last byte was matters only to some strings.
    Symbols asDigits =
        !isPrinting && Symbols(rule.follow) & digits ? digits : Symbols();
    Symbols asBlanks =
        rule.precedesPadding || rule.canEndLine || isLoose ? blanks : Symbols();
    for (const auto &[place, way] : waysIn(rule, next.place, bytes))
      for (auto [last, some] :
           {std::pair(State::Other, way - asDigits - asBlanks),
            std::pair(State::Digit, way & asDigits),
            std::pair(State::Blank, way & asBlanks)}) {
        next.place = place;
        next.last = last;
        take(some, next, Byte::Value);
      }
  }
  if (mayEnd && rule.longest)
    endString(state, rule);
}

/// See Note [Neutral text].
void Walker::neutralString(State state, const TextRule &rule) {
  enum Stage : uint8_t { Start, AfterLeadingEdge, Inside, AfterTrailingEdge };
  const Edges &edges = automaton.edges[state.step];
  uint8_t stage = state.place.stage;
  bool isBounded = rule.maxLength <= mostCounted();
  auto add = [&](Symbols bytes, Stage nextStage) {
    State next = state;
    next.place.stage = nextStage;
    next.place.length += isBounded;
    if (!isBounded || state.place.length < rule.maxLength)
      take(bytes, next, Byte::Value);
  };
  if (stage != AfterTrailingEdge)
    add(Symbols(neutral), Inside);
  if (stage == Start)
    add(edges.leading,
        rule.maxLength == 1 ? AfterTrailingEdge : AfterLeadingEdge);
  if (stage == Inside || (stage == Start && rule.maxLength == 1))
    add(edges.trailing, AfterTrailingEdge);
  if (stage >= Inside || rule.maxLength == 0)
    pass(state, state.step + 1);
}

void Walker::indent(State state, const Step &step) {
  State deeper = state;
  deeper.place.length = (state.place.length + 1) % step.indent.blanksPerLevel;
  take(Symbols(' '), deeper, Byte::Value);
  if (state.place.length == 0)
    pass(state, state.step + 1);
}

//===----------------------------------------------------------------------===//
// Pairs
//
// That a key occurs once is left to the engine, which confirms each witness.
//===----------------------------------------------------------------------===//

namespace {
enum PairStage : uint8_t {
  Opening,
  Key,
  Assignment,
  Value,
  AfterValue,
  Separator
};
} // namespace

void Walker::printPairs(State state, const PairsInfo &pairs) {
  auto enter = [&](State next, PairStage stage, uint16_t form) {
    next.place = {.choice = form, .stage = stage};
    printPairs(next, pairs);
  };
  const PairForm &form = pairs.forms[state.place.choice];
  auto textThen = [&](std::string_view bytes, PairStage stage) {
    text(state, bytes, Byte::Value,
         [&](State after) { enter(after, stage, state.place.choice); });
  };
  auto endValue = [&](State after) {
    trail.push_back({state.step, state.place.choice});
    enter(after, AfterValue, state.place.choice);
    trail.pop_back();
  };
  switch (state.place.stage) {
  case Opening:
    for (size_t index = 0; index < pairs.forms.size(); ++index)
      if ((pairs.forms[index].versions & state.versions) != 0)
        enter(state, Key, index);
    return;
  case Key: {
    std::string key(pairs.quote);
    key.append(pairs.keys[form.key].name)
        .append(pairs.quote)
        .append(pairs.assign)
        .append(form.before);
    return textThen(key, Value);
  }
  case Value:
    if (form.conversion.isNumber())
      return number(state, form.conversion, &State::Place::inner, endValue);
    if (form.conversion.kind() == ValueKind::Bool)
      return text(state, "true", Byte::Value, endValue);
    return text(state, {&neutral, 1}, Byte::Value, endValue);
  case AfterValue:
    return text(state, form.after, Byte::Value, [&](State after) {
      enter(after, Separator, 0);
      goOn(after);
    });
  default:
    return text(state, pairs.separator, Byte::Value,
                [&](State after) { enter(after, Opening, 0); });
  }
}

static Symbols keyBytesOf(const PairsInfo &pairs) {
  return Symbols::inLine() - blanks - Symbols(neutral) -
         Symbols(pairs.assign.substr(0, 1)) -
         Symbols(pairs.separator.substr(0, 1));
}

void Walker::readPairs(State state, const PairsInfo &pairs) {
  auto enter = [&](State next, PairStage stage) {
    next.place = {.stage = stage};
    return next;
  };
  switch (state.place.stage) {
  case Key:
    readPairs(enter(state, Assignment), pairs);
    [[fallthrough]];
  case Opening:
    return take(keyBytesOf(pairs), enter(state, Key), Byte::Value);
  case Assignment:
    return text(state, pairs.assign, Byte::Value,
                [&](State after) { readPairs(enter(after, Value), pairs); });
  case AfterValue:
    readPairs(enter(state, Separator), pairs);
    take(Symbols::inLine() - Symbols(pairs.stops), state, Byte::Value);
    state.ghostStep = state.step + 1;
    state.ghost = {};
    return goOn(state);
  case Value:
    return take(Symbols::inLine() - Symbols(pairs.stops),
                enter(state, AfterValue), Byte::Value);
  default:
    return text(state, pairs.separator, Byte::Value,
                [&](State after) { readPairs(enter(after, Opening), pairs); });
  }
}

//===----------------------------------------------------------------------===//
// Ghosts
//===----------------------------------------------------------------------===//

Symbols Walker::bytesOfGhost(const State &state) const {
  return steps[state.ghostStep - 1].op == Op::Pairs ? Symbols::inLine()
                                                    : numberBytesOfAny;
}

bool Walker::advanceGhost(State &state, char byte) const {
  const Step &step = steps[state.ghostStep - 1];
  auto vanish = [&] {
    state.ghostStep = 0;
    state.ghost = {};
    return true;
  };
  if (step.op != Op::Pairs) {
    NumberSyntax syntax = syntaxOf(step.conversion);
    NumberSyntax::State next = syntax.next(state.ghost, byte);
    if (syntax.accepts(next) ||
        (digits.contains(byte) && syntax.accepts(state.ghost)))
      return false;
    state.ghost = next;
    return next.isAlive() || vanish();
  }

  // Its `count` is of the bytes of the separator, and then of a key.
  const PairsInfo &pairs = *step.pairs;
  uint8_t &count = state.ghost.count;
  if (count == 0 && !pairs.stops.contains(byte))
    return false;
  if (count < pairs.separator.size())
    return byte == pairs.separator[count++] || vanish();
  if (count > pairs.separator.size() && byte == pairs.assign.front())
    return false;
  count = static_cast<uint8_t>(pairs.separator.size() + 1);
  return keyBytesOf(pairs).contains(byte) || vanish();
}

} // namespace tracegen::automata
