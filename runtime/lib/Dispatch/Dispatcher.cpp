#include "Dispatch/Dispatcher.h"

#include "tracegen/detail/NumberSyntax.h"

#include <array>

namespace tracegen {

// A thread's progress in a literal is its offset; in an Enum's spelling, that
// and the spelling's index; in a number, its syntax's state. In a token it is
// one of these.
enum Progress : uint32_t { AtStart, Within };
static constexpr uint32_t offsetBits = 8;
static constexpr uint32_t offsetMask = (1 << offsetBits) - 1;

static NumberSyntax outlineOf(const Step &number) {
  return {number.conversion, NumberSyntax::Spellings::Outline};
}

static uint32_t toProgress(NumberSyntax::State state) {
  return static_cast<uint32_t>(state.part) | state.count << 8 |
         state.word << 16;
}

static NumberSyntax::State toState(uint32_t progress) {
  return {static_cast<NumberSyntax::Part>(progress & 0xff),
          static_cast<uint8_t>(progress >> 8),
          static_cast<uint8_t>(progress >> 16)};
}

void Dispatcher::restart() {
  states.clear();
  transitions.clear();
  ids.clear();
  strides.clear();
  usesStrides = false;
  linesRead = 0;
  for (uint32_t record = 0; record < lines.size(); ++record) {
    enteredIn.resize(std::max(enteredIn.size(), lines[record]->steps.size()));
    ++visit;
    enter(record, 0);
  }
  start = intern();
}

Span<Candidate> Dispatcher::readBytes(std::string_view text, bool isWhole,
                                      bool hasSlack) {
  constexpr unsigned linesBeforeStrides = 16;
  if (states.empty() || states.size() > maxStates)
    restart();
  if (hasSlack && start < finalBit && ++linesRead == linesBeforeStrides) {
    strides.resize(strideCount);
    usesStrides = true;
  }
  const char *end = text.data() + text.size();
  const char *p = skipBlanks(text.data(), end);
  const char *limit = p + std::min<size_t>(end - p, maxDepth);
  StateId id = start;
  while (id < finalBit && p != limit)
    id = follow(id, static_cast<unsigned char>(*p++));
  if (id < finalBit && p == end && isWhole)
    id = follow(id, '\n');
  return states[id & ~finalBit].candidates;
}

void Dispatcher::learn(Stride &stride, StateId from, Shape shape) {
  StateId id = from;
  for (uint8_t byte :
       std::bit_cast<std::array<uint8_t, sizeof(Shape)>>(shape)) {
    id = follow(id, byte == '0' ? anyHexDigit : byte);
    if (id >= finalBit)
      break;
  }
  // If there are too many, the next line goes to `readBytes` to start afresh.
  usesStrides = states.size() <= maxStates;
  const std::vector<Candidate> &left = states[id & ~finalBit].candidates;
  stride = {shape, from, id, static_cast<uint32_t>(left.size()), left.data()};
}

Dispatcher::StateId Dispatcher::addTransition(StateId from, unsigned symbol) {
  char byte = static_cast<char>(symbol);
  std::string_view bytes =
      symbol == anyHexDigit ? "0123456789abcdef" : std::string_view(&byte, 1);
  uint32_t record = settled;
  for (Thread thread : *states[from].threads) {
    visit += thread.record != record;
    record = thread.record;
    if (symbol != '\n')
      for (char possible : bytes)
        advance(thread, possible);
    else if (thread.step == settled ||
             thread.step + 1 == lines[record]->steps.size())
      building.push_back({record, settled, 0});
  }
  StateId to = intern();
  return transitions[from * rowSize + symbol] = to;
}

/// Makes a state of `building`, unless there is one already.
Dispatcher::StateId Dispatcher::intern() {
  std::sort(building.begin(), building.end());
  building.erase(std::unique(building.begin(), building.end()), building.end());
  std::vector<Thread> threads;
  std::vector<Candidate> candidates;
  unsigned undecided = 0;
  bool allInToken = true;
  for (auto first = building.begin(); first != building.end();) {
    auto last = std::find_if(first, building.end(), [&](Thread thread) {
      return thread.record != first->record;
    });
    bool isSettled = last[-1].step == settled;
    threads.insert(threads.end(), isSettled ? last - 1 : first, last);
    undecided += !isSettled;
    const RecordInfo *line = lines[first->record];
    candidates.push_back({line, line->versions, first->record});
    allInToken &=
        isSettled || std::any_of(first, last, [&](Thread thread) {
          return thread.progress == Within &&
                 lines[thread.record]->steps[thread.step].op == Op::Text;
        });
    first = last;
  }
  building.clear();

  // A token is often a name: long, and different in each line.
  constexpr unsigned fewInToken = 8;
  unsigned enough = stop == Stop::WhenSure ? 0 : allInToken ? fewInToken : 1;
  auto id = static_cast<StateId>(states.size() |
                                 (undecided <= enough ? finalBit : 0));
  auto [entry, isNew] = ids.emplace(std::move(threads), id);
  if (isNew) {
    states.push_back({&entry->first, std::move(candidates)});
    transitions.resize(states.size() * rowSize, unknown);
  }
  return entry->second;
}

/// Adds the threads that wait for a byte once `index` is reached.
void Dispatcher::enter(uint32_t record, uint32_t index) {
  for (; enteredIn[index] != visit; ++index) {
    enteredIn[index] = visit;
    const Step &step = lines[record]->steps[index];
    Thread thread{record, index, AtStart};
    switch (step.op) {
    case Op::Literal:
      return enterText(thread, step.text, index + 1);
    case Op::Signed:
    case Op::Unsigned:
    case Op::Float:
      building.push_back(thread);
      if (!outlineOf(step).accepts({}))
        return;
      break;
    case Op::End:
      return building.push_back(thread);
    case Op::LineBreak:
    case Op::Boolean:
    case Op::Pairs:
      return building.push_back({record, settled, 0});
    case Op::Spellings:
      for (std::string_view spelling : step.rule->spellings) {
        enterText(thread, spelling, step.target);
        thread.progress += 1 << offsetBits;
      }
      if (step.rule->closed)
        return;
      break;
    case Op::Text:
      if (step.rule->anyByte && step.rule->maxLength > 1)
        return building.push_back({record, settled, 0});
      building.push_back(thread);
      // The dispatcher may have passed over the token's first, blank, byte.
      if (step.rule->first.contains(' ') || step.rule->first.contains('\t')) {
        if (step.rule->maxLength > 1)
          building.push_back({record, index, Within});
      } else if (step.rule->minLength != 0) {
        return;
      }
      break;
    case Op::Jump:
      return enter(record, step.target);
    case Op::Optional:
    case Op::IfVersion:
    case Op::IfFlag:
    case Op::Alternative:
    case Op::ListBegin:
    case Op::ListMore:
      if (step.target != 0)
        enter(record, step.target);
      break;
    case Op::Indent:
    case Op::PadBegin:
    case Op::PadEnd:
    case Op::Present:
    case Op::Flag:
    case Op::Progress:
    case Op::ListItem:
      break;
    }
  }
}

/// Adds a thread at the next non-blank byte of `text`, or else goes on.
void Dispatcher::enterText(Thread thread, std::string_view text,
                           uint32_t following) {
  size_t offset = text.find_first_not_of(" \t", thread.progress & offsetMask);
  if (offset == std::string_view::npos)
    return enter(thread.record, following);
  if (offset >= offsetMask)
    return building.push_back({thread.record, settled, 0});
  thread.progress = (thread.progress & ~offsetMask) | offset;
  building.push_back(thread);
}

void Dispatcher::advanceNumber(Thread thread, const Step &number, char byte) {
  NumberSyntax syntax = outlineOf(number);
  NumberSyntax::State state = syntax.next(toState(thread.progress), byte);
  if (!state.isAlive())
    return;
  building.push_back({thread.record, thread.step, toProgress(state)});
  if (syntax.accepts(state))
    enter(thread.record, thread.step + 1);
}

void Dispatcher::advance(Thread thread, char byte) {
  if (thread.step == settled)
    return building.push_back(thread);
  const Step &step = lines[thread.record]->steps[thread.step];
  if (step.op == Op::Literal || step.op == Op::Spellings) {
    bool literal = step.op == Op::Literal;
    std::string_view text =
        literal ? step.text
                : step.rule->spellings[thread.progress >> offsetBits];
    if (isBlank(byte))
      building.push_back(thread);
    else if (text[thread.progress++ & offsetMask] == byte)
      enterText(thread, text, literal ? thread.step + 1 : step.target);
    return;
  }

  if (isBlank(byte) && thread.progress == AtStart)
    building.push_back(thread);
  if (step.op == Op::Text) {
    const TextRule &rule = *step.rule;
    if (!(thread.progress == AtStart ? rule.first : rule.rest).contains(byte))
      return;
    if (rule.maxLength > 1)
      building.push_back({thread.record, thread.step, Within});
    enter(thread.record, thread.step + 1);
  } else if (step.op != Op::End) {
    advanceNumber(thread, step, byte);
  }
}

} // namespace tracegen
