// Replays a match's captures into a record.

#include "Engine.h"

#include "Blanks.h"
#include "tracegen/Record.h"
#include "tracegen/ScanPairs.h"

namespace tracegen {

class Engine::Filler {
public:
  Filler(Engine &engine, void *record, Arena &arena)
      : engine(engine), arena(arena), base(record) {}

  void replay(const Capture &capture) {
    const Step &step = *capture.step;
    std::string_view text = between(capture.begin, capture.end);
    switch (step.op) {
    case Op::Signed:
    case Op::Unsigned:
    case Op::Float:
      store(step, capture.value);
      return noteSpelling(trimBlanks(text));
    case Op::Boolean:
      store(step, capture.value != 0);
      return noteSpelling(text);
    case Op::Spellings:
    case Op::Text:
      store(step, text);
      return noteSpelling(text);
    case Op::LineBreak:
      return noteSpelling(text);
    case Op::Indent:
      return store(step, capture.value);
    case Op::PadEnd:
      if (step.amount == 0)
        store(step, capture.value);
      return;
    case Op::Pairs:
      return fillPairs(step, capture);
    case Op::Present:
    case Op::Flag:
      return store(step, true);
    case Op::Alternative:
      return store(step, uint64_t(step.amount));
    case Op::ListItem:
      return openElement(step);
    case Op::ListMore:
      base = outerBases.back();
      return outerBases.pop_back();
    case Op::Literal:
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

  void noteSpelling(std::string_view text) {
    if (keepsSpellings)
      engine.valueTexts.push_back(text);
  }

  /// A list's room doubles, so it is full when its size is a power of two.
  void openElement(const Step &step) {
    AnyList &list = at<AnyList>(base, step.offset);
    size_t count = list.size();
    char *elements = const_cast<char *>(list.data());
    if (count == 0 || std::has_single_bit(count)) {
      elements = static_cast<char *>(
          arena.allocateZeroed(std::max<size_t>(2 * count, 1) * step.amount));
      std::copy_n(list.data(), count * step.amount, elements);
    }
    list = {elements, count + 1};
    outerBases.push_back(base);
    base = elements + count * step.amount;
  }

  void fillPairs(const Step &step, const Capture &capture) {
    VersionSet versions = capture.value;
    const char *end = engine.text.data() + engine.text.size();
    if (!keepsSpellings) {
      scanPairs(*step.pairs, capture.begin, end, versions, base);
      return;
    }
    LoosePairs &pairs = engine.loosePairs;
    pairs.scan(*step.pairs, capture.begin, end, versions, base);
    store(step, arena.copy(pairs.extras));
    auto append = [](auto &to, const auto &from) {
      to.insert(to.end(), from.begin(), from.end());
    };
    append(engine.valueTexts, pairs.values);
    append(engine.keyTexts, pairs.keys);
  }

  Engine &engine;
  Arena &arena;
  bool keepsSpellings = engine.mode == Mode::Loose || engine.multiline;
  /// The record, or the list element, that offsets count from.
  void *base;
  std::vector<void *> outerBases;
};

void Engine::fill(void *data, Arena &arena) {
  std::memset(data, 0, record->type->size);
  valueTexts.clear();
  keyTexts.clear();
  Filler filler(*this, data, arena);
  for (const Capture &capture : captures)
    filler.replay(capture);
}

} // namespace tracegen
