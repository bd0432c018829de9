// What a match's steps found, and the record that it makes.

#ifndef TRACEGEN_LIB_MATCH_CAPTURES_H
#define TRACEGEN_LIB_MATCH_CAPTURES_H

#include "Values/TextEnds.h"
#include "tracegen/Arena.h"

namespace tracegen {

/// What a step found. Records are filled in only once a line has matched.
struct Capture {
  const Step *step;
  const char *begin;
  const char *end;
  uint64_t value;
  /// A number, or a list of pairs, that is not spelt canonically; or a string
  /// that is empty for want of a word.
  bool respelt;

  std::string_view text() const { return between(begin, end); }
};

/// What the choice between readings needs to know of one.
struct CaptureSummary {
  /// Also notes a long string in `state`. The line ends at `end`.
  TRACEGEN_FOLD void add(const Capture &capture, const char *end,
                         MatchState &state) {
    const Step &step = *capture.step;
    if (step.op == Op::Text) {
      stringBytes += capture.text().size();
      lacksWord |= capture.respelt;
      if (!step.rule->rivals.empty())
        swallowsRival |= holdsRival(*step.rule, capture.text());
      detail::noteText(state, *step.rule, capture.text());
    } else if (step.op == Op::Float) {
      // What follows would have the decimals of `1,5`.
      swallowsRival |= end - capture.end > 1 && capture.end[0] == ',' &&
                       isDigit(capture.end[1]) && mayLoseDecimals(step);
    }
  }

  uint32_t stringBytes = 0;
  /// A string is empty where the line has no blank to show that.
  bool lacksWord = false;
  bool swallowsRival = false;
};

/// Writes captures, in their order, into a record that starts empty.
class Filler {
public:
  Filler(void *record, Arena &arena) : arena(arena), base(record) {}

  /// The record, or the list element, that offsets now count from.
  void *holder() const { return base; }

  /// Leaves a list of pairs to the caller.
  TRACEGEN_FOLD void replay(const Capture &capture) {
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
      return store(step, capture.text());
    case Op::PadEnd:
      if (step.pad.widthIsField())
        store(step, capture.value);
      return;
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
    case Op::Pairs:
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

  template <typename T>
  void store(const Step &step, const T &value) {
    std::memcpy(&at<char>(base, step.offset), &value, sizeof(T));
  }

private:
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

  Arena &arena;
  void *base;
  std::vector<void *> outerBases;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_CAPTURES_H
