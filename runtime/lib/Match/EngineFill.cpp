// Replays a match's captures: into a record, or into a list of spellings.

#include "Match/Engine.h"

#include "Support/Blanks.h"
#include "tracegen/Record.h"
#include "tracegen/detail/ScanPairs.h"

namespace tracegen {

/// Returns the match's first list of pairs, if the scratch record holds it.
const Capture *Engine::pairsInScratch() const {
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
  Filler filler(data, arena);
  for (const Capture &capture : captured()) {
    filler.replay(capture);
    if (capture.step->op != Op::Pairs)
      continue;
    VersionSet versions = capture.value;
    if (&capture != stored)
      readPairs(*capture.step->pairs, capture.respelt, capture.begin, versions,
                filler.holder());
    if (capture.respelt)
      filler.store(*capture.step, arena.copy(loosePairs.extras));
  }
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
    std::string_view spelling = capture.text();
    Op op = capture.step->op;
    if (capture.step->isNumber()) {
      spelt.values.push_back(trimBlanks(spelling));
    } else if (op == Op::Boolean || op == Op::Spellings || op == Op::Text ||
               op == Op::LineBreak) {
      spelt.values.push_back(spelling);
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
