// Replays a match's captures: into a record, or into a list of spellings.

#include "Match/Engine.h"

#include "Support/Blanks.h"
#include "tracegen/Record.h"
#include "tracegen/detail/ScanPairs.h"

namespace tracegen {

class Engine::Filler {
public:
  /// The record already has the pairs of `stored`, if that is not null.
  Filler(Engine &engine, void *record, const Capture *stored, Arena &arena)
      : engine(engine), arena(arena), stored(stored), base(record) {}

  void replay(const Capture &capture) {
    const Step &step = *capture.step;
    switch (step.op) {
    case Op::Signed:
    case Op::Unsigned:
    case Op::Float:
    case Op::Indent:
      return store(step, capture.value);
    case Op::Boolean:
      return store(step, capture.value != 0);
    case Op::Spellings:
    case Op::Text:
      return store(step, between(capture.begin, capture.end));
    case Op::PadEnd:
      if (step.pad.widthIsField())
        store(step, capture.value);
      return;
    case Op::Pairs:
      return fillPairs(step, capture);
    case Op::Present:
    case Op::Flag:
      return store(step, true);
    case Op::Alternative:
      return store(step, uint64_t{step.alternative.index});
    case Op::ListItem:
      return openElement(step);
    case Op::ListMore:
      base = outerBases.back();
      return outerBases.pop_back();
    case Op::Literal:
    case Op::LineBreak:
    case Op::PadBegin:
    case Op::Optional:
    case Op::Progress:
    case Op::IfVersion:
    case Op::IfFlag:
    case Op::Jump:
    case Op::ListBegin:
    case Op::End:
      return;
    }
  }

private:
  template <typename T>
  void store(const Step &step, const T &value) {
    std::memcpy(&at<char>(base, step.offset), &value, sizeof(T));
  }

  /// A list's room doubles, so it is full when its size is a power of two.
  void openElement(const Step &step) {
    AnyList &list = at<AnyList>(base, step.offset);
    size_t count = list.size();
    size_t size = step.listItem.elementSize;
    char *elements = const_cast<char *>(list.data());
    if (count == 0 || std::has_single_bit(count)) {
      elements = static_cast<char *>(
          arena.allocateZeroed(std::max<size_t>(2 * count, 1) * size));
      std::copy_n(list.data(), count * size, elements);
    }
    list = {elements, count + 1};
    outerBases.push_back(base);
    base = elements + count * size;
  }

  void fillPairs(const Step &step, const Capture &capture) {
    VersionSet versions = capture.value;
    if (&capture != stored)
      engine.readPairs(*step.pairs, capture.respelt, capture.begin, versions,
                       base);
    if (capture.respelt)
      store(step, arena.copy(engine.loosePairs.extras));
  }

  Engine &engine;
  Arena &arena;
  const Capture *stored;
  /// The record, or the list element, that offsets count from.
  void *base;
  std::vector<void *> outerBases;
};

/// Returns the match's first list of pairs, if the scratch record holds it.
const Engine::Capture *Engine::pairsInScratch() const {
  Span<Capture> all = captured();
  const Capture *first =
      std::find_if(all.begin(), all.end(), [](const Capture &capture) {
        return capture.step->op == Op::Pairs ||
               capture.step->op == Op::ListItem;
      });
  return first != all.end() && first->step->op == Op::Pairs &&
                 size_t(first - all.begin()) == scratchCapture
             ? first
             : nullptr;
}

void Engine::fill(void *data, Arena &arena) {
  const Capture *stored = pairsInScratch();
  if (stored)
    std::memcpy(data, pairsScratch.data(), record->type->size);
  else
    std::memset(data, 0, record->type->size);
  Filler filler(*this, data, stored, arena);
  for (const Capture &capture : captured())
    filler.replay(capture);
}

const char *Engine::readPairs(const PairsInfo &pairs, bool respelt,
                              const char *p, VersionSet &versions, void *data) {
  const char *end = text.data() + text.size();
  if (respelt)
    return loosePairs.scan(pairs, p, end, versions, data);
  return pairs.scanner && hasSlack ? pairs.scanner(p, end, versions, data)
                                   : scanPairs(pairs, p, end, versions, data);
}

const Engine::Spellings &Engine::spellings() {
  spelt.values.clear();
  spelt.keys.clear();
  auto append = [](auto &to, const auto &from) {
    to.insert(to.end(), from.begin(), from.end());
  };
  for (const Capture &capture : captured()) {
    std::string_view found = between(capture.begin, capture.end);
    Op op = capture.step->op;
    if (capture.step->isNumber()) {
      spelt.values.push_back(trimBlanks(found));
    } else if (op == Op::Boolean || op == Op::Spellings || op == Op::Text ||
               op == Op::LineBreak) {
      spelt.values.push_back(found);
    } else if (op == Op::Pairs) {
      const PairsInfo &pairs = *capture.step->pairs;
      VersionSet versions = capture.value;
      void *scratch = pairsScratch.reserve(pairs.extent);
      clearPairs(pairs, scratch);
      readPairs(pairs, /*respelt=*/true, capture.begin, versions, scratch);
      append(spelt.values, loosePairs.values);
      append(spelt.keys, loosePairs.keys);
    }
  }
  return spelt;
}

} // namespace tracegen
