#include "Dispatch/Dispatcher.h"

#include <array>

namespace tracegen {

/// `places` are those in `lines` of some records of one dialect.
void Dispatcher::addPart(const std::vector<uint32_t> &places) {
  const DialectInfo &dialect = *lines[places.front()]->dialect;
  std::vector<uint32_t> placeOfRecord(dialect.records.size(), unwanted);
  for (uint32_t place : places) {
    // A tool may try a copy of a record.
    if (size_t index = (reinterpret_cast<uintptr_t>(lines[place]) -
                        reinterpret_cast<uintptr_t>(dialect.records.data())) /
                       sizeof(RecordInfo);
        index < placeOfRecord.size())
      placeOfRecord[index] = place;
  }

  const DispatchTable *smallest = nullptr;
  for (const DispatchTable &table : dialect.dispatch)
    if (table.records.size() >= places.size() &&
        (!smallest || table.records.size() < smallest->records.size()) &&
        std::ranges::count_if(table.records, [&](uint16_t record) {
          return placeOfRecord[record] != unwanted;
        }) == std::ssize(places))
      smallest = &table;

  if (smallest) {
    Part &part = parts.emplace_back(Part{*smallest});
    for (uint16_t record : smallest->records)
      part.places.push_back(placeOfRecord[record]);
  }
  parts.push_back({.places = places, .isContinuation = smallest != nullptr});
}

/// Returns the state that a part with no table of its own has in the state
/// `id`.
uint16_t Dispatcher::replay(Part &part, StateId id) {
  if (!part.builder) {
    std::vector<const RecordInfo *> own;
    for (uint32_t place : part.places)
      own.push_back(lines[place]);
    part.builder = std::make_unique<TableBuilder>(std::move(own));
  }
  std::vector<uint8_t> symbols;
  for (; id != 0; id = states[id].from)
    symbols.push_back(states[id].symbol);
  uint16_t state = 0;
  for (auto symbol = symbols.rbegin(); symbol != symbols.rend(); ++symbol)
    state = part.builder->next(state, *symbol);
  part.table = part.builder->table.view();
  return state;
}

/// Where a table ends with few lines left, a short log is read sooner by trying
/// them all than by building more.
bool Dispatcher::stopsAt(const Part &part, uint16_t state) {
  constexpr size_t few = 4;
  bool stops = linesRead < linesInShortLog && !part.builder &&
               !part.table.hasEdges(state) &&
               part.table.linesIn(state).size() <= few;
  hasStoppedShort |= stops;
  return stops;
}

void Dispatcher::restart() {
  if (parts.empty()) {
    std::map<const DialectInfo *, std::vector<uint32_t>> groups;
    for (uint32_t place = 0; place < lines.size(); ++place) {
      std::vector<uint32_t> &group = groups[lines[place]->dialect];
      if (group.size() == DispatchTable::mostLines)
        addPart(std::exchange(group, {}));
      group.push_back(place);
    }
    for (const auto &entry : groups)
      addPart(entry.second);
  }
  states.clear();
  transitions.clear();
  ids.clear();
  strides.clear();
  usesStrides = hasStoppedShort = false;
  PartStates starts;
  for (uint32_t part = 0; part < parts.size(); ++part)
    if (!parts[part].isContinuation)
      starts.emplace_back(
          part, parts[part].table.states.empty() ? replay(parts[part], 0) : 0);
  start = intern(std::move(starts), 0, 0);
}

Span<Candidate> Dispatcher::readBytes(std::string_view text, bool isWhole,
                                      bool hasSlack) {
  constexpr unsigned linesBeforeStrides = 64;
  constexpr size_t stridesForRecord = 64;
  if (states.empty() || states.size() > maxStates ||
      (hasStoppedShort && linesRead >= linesInShortLog))
    restart();
  if (start >= finalBit)
    return candidatesIn(start);
  if (hasSlack && !usesStrides && linesRead >= linesBeforeStrides) {
    strides.resize(
        std::min(std::bit_ceil(stridesForRecord * lines.size()), mostStrides));
    strideMask = strides.size() - 1;
    usesStrides = true;
  }
  const char *end = text.data() + text.size();
  const char *p = skipBlanks(text.data(), end);
  const char *limit = p + std::min<size_t>(end - p, maxDepth);
  StateId id = start;
  while (id < finalBit && p != limit)
    id = follow(id, symbolOf(*p++));
  if (id < finalBit && p == end && isWhole)
    id = follow(id, '\n');
  return candidatesIn(id);
}

void Dispatcher::learn(Stride &stride, StateId from, Shape shape) {
  StateId id = from;
  for (uint8_t symbol :
       std::bit_cast<std::array<uint8_t, sizeof(Shape)>>(shape)) {
    id = follow(id, symbol);
    if (id >= finalBit)
      break;
  }
  // If there are too many, the next line goes to `readBytes` to start afresh.
  usesStrides = states.size() <= maxStates;
  Span<Candidate> left = id >= finalBit ? candidatesIn(id) : Span<Candidate>();
  stride = {shape, from, id, static_cast<uint32_t>(left.size()), left.data()};
}

Dispatcher::StateId Dispatcher::addTransition(StateId from, uint8_t symbol) {
  PartStates next;
  for (auto [index, state] : *states[from].parts) {
    if (stopsAt(parts[index], state)) {
      next.emplace_back(index, state);
      continue;
    }
    if (!parts[index].builder && !parts[index].table.hasEdges(state))
      state = replay(parts[++index], from);
    Part &part = parts[index];
    if (part.builder) {
      state = part.builder->next(state, symbol);
      part.table = part.builder->table.view();
    } else {
      state = part.table.next(state, symbol);
    }
    if (!part.table.linesIn(state).empty())
      next.emplace_back(index, state);
  }
  StateId to = intern(std::move(next), from, symbol);
  return transitions[from * rowSize + symbol] = to;
}

Dispatcher::StateId Dispatcher::intern(PartStates partStates, StateId from,
                                       uint8_t symbol) {
  auto [entry, isNew] = ids.try_emplace(std::move(partStates));
  if (!isNew)
    return entry->second;
  // A token is often a name: long, and different in each line.
  constexpr unsigned fewInToken = 8;
  unsigned undecided = 0;
  bool allInToken = true;
  for (auto [index, state] : entry->first) {
    if (stopsAt(parts[index], state))
      continue;
    for (uint16_t line : parts[index].table.linesIn(state)) {
      if ((line & DispatchTable::Undecided) == 0 ||
          parts[index].places[line / DispatchTable::flagCount] == unwanted)
        continue;
      allInToken &= (line & DispatchTable::InToken) != 0;
      if (++undecided > fewInToken)
        break;
    }
  }
  unsigned enough = stop == Stop::WhenSure ? 0 : allInToken ? fewInToken : 1;
  entry->second = static_cast<StateId>(states.size() |
                                       (undecided <= enough ? finalBit : 0));
  states.push_back({&entry->first, from, symbol});
  transitions.resize(states.size() * rowSize, unknown);
  return entry->second;
}

const std::vector<Candidate> &Dispatcher::listCandidates(State &known) {
  std::vector<Candidate> &candidates = known.candidates.emplace();
  for (auto [index, state] : *known.parts)
    for (uint16_t line : parts[index].table.linesIn(state))
      if (uint32_t place = parts[index].places[line / DispatchTable::flagCount];
          place != unwanted)
        candidates.push_back({lines[place], lines[place]->versions, place});
  std::ranges::sort(candidates, {}, &Candidate::index);
  return candidates;
}

} // namespace tracegen
