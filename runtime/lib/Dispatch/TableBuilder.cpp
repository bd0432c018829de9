#include "Dispatch/TableBuilder.h"

#include "Support/Blanks.h"

#include <queue>
#include <set>

namespace tracegen {

/// Past either, no more states are made, and no more lines are ruled out.
static constexpr size_t mostStates = 30'000;
static constexpr size_t mostThreads = 500'000;
/// The size of a table that is generated.
static constexpr size_t largestPool = 80'000;

static constexpr std::string_view hexDigits = "0123456789abcdef";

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

TableBuilder::TableBuilder(std::vector<const RecordInfo *> given)
    : lines(std::move(given)) {
  for (uint32_t line = 0; line < lines.size(); ++line) {
    enteredIn.resize(std::max(enteredIn.size(), lines[line]->steps.size()));
    ++visit;
    enter(line, 0);
  }
  intern({});
}

bool TableBuilder::isFull() const {
  return states.size() >= mostStates || threadsKept >= mostThreads;
}

uint16_t TableBuilder::next(uint16_t state, uint8_t symbol) {
  auto [move, isNew] = moves.try_emplace({state, symbol}, state);
  if (isNew && !isFull())
    move->second = follow(state, symbol);
  return move->second;
}

/// The first states rule out other dialects' lines, and those with most lines
/// would cost most at run time.
void TableBuilder::addEdges() {
  constexpr unsigned shallow = 4;
  std::priority_queue<std::pair<size_t, int>> open;
  for (size_t seen = 0; table.pool.size() < largestPool && !isFull();) {
    for (; seen < states.size(); ++seen)
      open.emplace(states[seen].depth < shallow ? SIZE_MAX
                                                : states[seen].undecided,
                   -static_cast<int>(seen));
    if (open.empty())
      break;
    addEdges(static_cast<uint16_t>(-open.top().second));
    open.pop();
  }
}

void TableBuilder::addEdges(uint16_t state) {
  std::array<uint64_t, 256> signatures = signaturesIn(*states[state].threads);
  std::map<uint64_t, uint16_t> targets;
  std::vector<uint16_t> edges;
  for (uint16_t symbol = 0; symbol <= UINT8_MAX; ++symbol) {
    if (symbolOf(static_cast<char>(symbol)) != symbol)
      continue;
    auto [target, isNew] = targets.try_emplace(signatures[symbol]);
    if (isNew)
      target->second = follow(state, static_cast<uint8_t>(symbol));
    if (symbol != 0 && edges.back() == target->second)
      edges.end()[-2] = symbol;
    else
      edges.insert(edges.end(), {symbol, target->second});
  }
  table.states[2 * state + 1] = addToPool(edges);
}

std::string_view TableBuilder::textOf(Thread thread) const {
  const Step &step = stepOf(thread);
  return step.op == Op::Literal
             ? step.text
             : step.rule->spellings[thread.progress >> offsetBits];
}

std::array<uint64_t, 256>
TableBuilder::signaturesIn(const Threads &threads) const {
  std::array<uint64_t, 256> signatures = {};
  uint64_t marks = 0;
  auto distinguish = [&](char byte, uint64_t mark) {
    uint64_t &signature = signatures[static_cast<uint8_t>(byte)];
    signature = std::rotl((signature ^ mark) * 0x9e3779b97f4a7c15, 29) + mark;
  };
  for (char byte : std::string_view("0 \t\n"))
    distinguish(byte, ++marks);

  std::set<std::array<uint64_t, 4>> sets;
  std::set<std::pair<uint64_t, uint32_t>> numbers;
  for (Thread thread : threads) {
    if (thread.step == settled)
      continue;
    const Step &step = stepOf(thread);
    if (step.op == Op::Literal || step.op == Op::Spellings) {
      distinguish(textOf(thread)[thread.progress & offsetMask], ++marks);
    } else if (step.op == Op::Text) {
      const ByteSet &set =
          thread.progress == AtStart ? step.rule->first : step.rule->rest;
      if (!sets.insert(std::to_array(set.words)).second)
        continue;
      ++marks;
      for (int byte = 0; byte <= UINT8_MAX; ++byte)
        if (set.contains(static_cast<char>(byte)))
          distinguish(static_cast<char>(byte), marks);
    } else if (step.isNumber() &&
               numbers
                   .emplace(std::bit_cast<uint64_t>(step.conversion),
                            thread.progress)
                   .second) {
      NumberSyntax syntax = outlineOf(step);
      for (char byte = ' '; byte <= '~'; ++byte)
        if (syntax.next(toState(thread.progress), byte).isAlive())
          distinguish(byte, ++marks);
    }
  }
  return signatures;
}

uint16_t TableBuilder::follow(uint16_t state, uint8_t symbol) {
  bool endsLine = symbol == '\n';
  // A line may have lost the blanks at its end.
  char byte = endsLine ? ' ' : static_cast<char>(symbol);
  followsBlank = isBlank(byte);
  uint32_t line = settled;
  for (Thread thread : *states[state].threads) {
    visit += thread.line != line;
    line = thread.line;
    for (char possible : symbol == '0' ? hexDigits : std::string_view(&byte, 1))
      advance(thread, possible);
  }
  if (endsLine) {
    std::erase_if(building, [&](Thread thread) {
      return thread.step != settled && stepOf(thread).op != Op::End;
    });
    for (Thread &thread : building)
      thread = {thread.line, settled, 0};
  }
  return intern(states[state]);
}

uint32_t TableBuilder::addToPool(const std::vector<uint16_t> &run) {
  auto [entry, isNew] = runs.try_emplace(run, table.pool.size());
  if (isNew)
    table.pool.insert(table.pool.end(), run.begin(), run.end());
  return entry->second;
}

/// Makes a state of `building`, unless there is one already.
uint16_t TableBuilder::intern(State before) {
  std::sort(building.begin(), building.end());
  building.erase(std::unique(building.begin(), building.end()), building.end());

  Threads threads;
  std::vector<uint16_t> entries = {0};
  unsigned undecided = 0;
  for (auto first = building.begin(); first != building.end();) {
    auto last = std::find_if(first, building.end(), [&](Thread thread) {
      return thread.line != first->line;
    });
    bool isSettled = last[-1].step == settled;
    threads.insert(threads.end(), isSettled ? last - 1 : first, last);
    bool isInToken = !isSettled && std::any_of(first, last, [&](Thread thread) {
      return thread.progress == Within && stepOf(thread).op == Op::Text;
    });
    entries.push_back(first->line * DispatchTable::flagCount +
                      (isSettled ? 0 : DispatchTable::Undecided) +
                      (isInToken ? DispatchTable::InToken : 0));
    ++entries.front();
    undecided += !isSettled;
    first = last;
  }
  building.clear();

  // A line that has been alone for so long is as good as found. But one that
  // never had rivals may still be in a prefix that other dialects share.
  constexpr unsigned longAlone = 6;
  bool isAlone = undecided == 1 && (lines.size() > 1 || threads.size() == 1);
  if (isAlone && before.timesAlone >= longAlone && !ids.contains(threads)) {
    for (Thread thread : threads)
      building.push_back({thread.line, settled, 0});
    return intern(before);
  }
  auto [entry, isNew] = ids.emplace(std::move(threads), states.size());
  if (isNew) {
    threadsKept += entry->first.size();
    states.push_back({&entry->first, before.depth + 1, undecided,
                      isAlone ? before.timesAlone + 1 : 0});
    table.states.insert(table.states.end(), {addToPool(entries), 0});
  }
  return entry->second;
}

/// Adds the threads that wait for a byte once `index` is reached.
void TableBuilder::enter(uint32_t line, uint32_t index) {
  for (; enteredIn[index] != visit; ++index) {
    enteredIn[index] = visit;
    const Step &step = lines[line]->steps[index];
    Thread thread{line, index, AtStart};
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
      return building.push_back({line, settled, 0});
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
        return building.push_back({line, settled, 0});
      building.push_back(thread);
      // The dispatcher may have passed over the token's first, blank, byte.
      if (step.rule->first.contains(' ') || step.rule->first.contains('\t')) {
        if (step.rule->maxLength > 1)
          building.push_back({line, index, Within});
      } else if (step.rule->minLength != 0) {
        return;
      }
      break;
    case Op::Jump:
      return enter(line, step.target);
    case Op::Optional:
    case Op::IfVersion:
    case Op::IfFlag:
    case Op::Alternative:
    case Op::ListBegin:
    case Op::ListMore:
      if (step.target != 0)
        enter(line, step.target);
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

/// Adds a thread at the next byte of `text`, or else goes on. One run of blanks
/// serves for all that stand together.
void TableBuilder::enterText(Thread thread, std::string_view text,
                             uint32_t following) {
  size_t offset = thread.progress & offsetMask;
  if (followsBlank)
    offset = text.find_first_not_of(" \t", offset);
  if (offset >= text.size())
    return enter(thread.line, following);
  if (offset >= offsetMask)
    return building.push_back({thread.line, settled, 0});
  thread.progress = (thread.progress & ~offsetMask) | offset;
  building.push_back(thread);
}

void TableBuilder::advanceNumber(Thread thread, const Step &number, char byte) {
  NumberSyntax syntax = outlineOf(number);
  NumberSyntax::State state = syntax.next(toState(thread.progress), byte);
  if (!state.isAlive())
    return;
  building.push_back({thread.line, thread.step, toProgress(state)});
  if (syntax.accepts(state))
    enter(thread.line, thread.step + 1);
}

void TableBuilder::advance(Thread thread, char byte) {
  if (thread.step == settled)
    return building.push_back(thread);
  const Step &step = stepOf(thread);
  if (step.op == Op::Literal || step.op == Op::Spellings) {
    bool literal = step.op == Op::Literal;
    std::string_view text = textOf(thread);
    size_t offset = thread.progress & offsetMask;
    // Padding may stand before any step.
    if (isBlank(byte)
            ? offset == 0 || isBlank(text[offset]) || isBlank(text[offset - 1])
            : text[thread.progress++ & offsetMask] == byte)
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
      building.push_back({thread.line, thread.step, Within});
    enter(thread.line, thread.step + 1);
  } else if (step.op != Op::End) {
    advanceNumber(thread, step, byte);
  }
}

} // namespace tracegen
