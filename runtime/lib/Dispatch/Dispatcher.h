// Narrows a set of records to those that a line could be.
//
// Note [Dispatch]
// The records' steps, read generously, are a nondeterministic automaton: blanks
// are ignored, a number has only its outline, and a record that reaches
// `%s` stays a candidate. The dispatcher runs it as a DFA whose states are
// built when a line first needs them, and stops once few records are left. So
// the cost of a line hardly depends on how many dialects are on, and the same
// answer serves canonical and loose matching.
//
// A log's lines mostly differ in their numbers. So with all digits made alike,
// the same 16 bytes keep leading from one state to another, and a cache of such
// strides takes a line through in a few lookups.

#ifndef TRACEGEN_LIB_DISPATCH_DISPATCHER_H
#define TRACEGEN_LIB_DISPATCH_DISPATCHER_H

#include "Support/Blanks.h"
#include "tracegen/Steps.h"

#include <map>
#include <vector>

namespace tracegen {

struct Candidate {
  const RecordInfo *record;
  /// A copy of the record's, which spares a load for each that does not fit.
  VersionSet versions;
  /// Its place among the dispatcher's records.
  uint32_t index;
};

class Dispatcher {
public:
  enum class Stop {
    /// When reading on could rule out nothing more.
    WhenSure,
    /// When it would be as quick to try the records that are left.
    WhenFew,
  };

  Dispatcher(std::vector<const RecordInfo *> records, Stop stop)
      : lines(std::move(records)), stop(stop) {}

  Span<const RecordInfo *> records() const { return lines; }

  /// Returns, in order, all the records that could match `text`. They are valid
  /// until the next call.
  TRACEGEN_FOLD Span<Candidate> candidates(std::string_view text,
                                           bool hasSlack = false) {
    if (!hasSlack || !usesStrides) [[unlikely]]
      return readBytes(text, /*isWhole=*/true, hasSlack);
    StateId id = start;
    for (size_t done = 0;; done += sizeof(Shape)) {
      Shape shape = shapeOf(text.data() + done, text.size() - done);
      Stride &stride = strides[(hashOf(shape) + id) % strideCount];
      if (stride.from != id || stride.shape != shape) [[unlikely]]
        learn(stride, id, shape);
      id = stride.to;
      if (id >= finalBit || done == maxDepth)
        return {stride.candidates, stride.candidateCount};
    }
  }

  /// The same for a text that is only known to start with `prefix`.
  Span<Candidate> candidatesAfter(std::string_view prefix) {
    return readBytes(prefix, /*isWhole=*/false, /*hasSlack=*/false);
  }

private:
  using StateId = uint16_t;
  static constexpr StateId finalBit = 0x8000;
  static constexpr StateId unknown = 0xffff;
  /// Not a power of two, so that rows do not compete for a few cache sets.
  static constexpr size_t rowSize = 256 + 32;
  /// Past this the cache is dropped, so odd input cannot make it grow.
  static constexpr size_t maxStates = 2048;
  static constexpr size_t maxDepth = 192;
  /// Besides the bytes, of which `\n` is the line's end, there is this symbol.
  static constexpr unsigned anyHexDigit = 256;

  /// 16 bytes, with `0` for each hexadecimal digit and `\n` from the end on.
  struct Shape {
    uint64_t words[2];

    bool operator==(const Shape &other) const {
      return ((words[0] ^ other.words[0]) | (words[1] ^ other.words[1])) == 0;
    }
  };
  struct alignas(32) Stride {
    Shape shape = {};
    StateId from = unknown;
    StateId to = unknown;
    /// Those of the state `to`.
    uint32_t candidateCount = 0;
    const Candidate *candidates = nullptr;
  };
  static constexpr size_t strideCount = 2048;

  static Shape shapeOf(const char *p, size_t left) {
    using Vector [[gnu::vector_size(16)]] = uint8_t;
    Vector bytes;
    std::memcpy(&bytes, p, sizeof(bytes));
    auto digits =
        std::bit_cast<Vector>((bytes - '0' <= 9) | (bytes - 'a' <= 5));
    bytes ^= (bytes ^ '0') & digits;
    if (left < sizeof(bytes)) {
      constexpr Vector places = {0, 1, 2,  3,  4,  5,  6,  7,
                                 8, 9, 10, 11, 12, 13, 14, 15};
      bytes ^= (bytes ^ '\n') &
               std::bit_cast<Vector>(places >= static_cast<uint8_t>(left));
    }
    return std::bit_cast<Shape>(bytes);
  }

  static size_t hashOf(Shape shape) {
    return (shape.words[0] * 0x9e3779b97f4a7c15 +
            shape.words[1] * 0xc2b2ae3d27d4eb4f) >>
           (64 - std::countr_zero(strideCount));
  }

  StateId follow(StateId from, unsigned symbol) {
    StateId to = transitions[from * rowSize + symbol];
    return to == unknown ? addTransition(from, symbol) : to;
  }

  /// A place in a record: a step, and how far into it.
  struct Thread {
    uint32_t record;
    uint32_t step;
    uint32_t progress;

    auto operator<=>(const Thread &) const = default;
  };
  /// The step of a record that nothing further on the line could rule out.
  static constexpr uint32_t settled = UINT32_MAX;

  struct State {
    const std::vector<Thread> *threads;
    std::vector<Candidate> candidates;
  };

  void restart();
  Span<Candidate> readBytes(std::string_view text, bool isWhole, bool hasSlack);
  void learn(Stride &stride, StateId from, Shape shape);
  StateId addTransition(StateId from, unsigned symbol);
  StateId intern();
  void enter(uint32_t record, uint32_t step);
  void enterText(Thread thread, std::string_view text, uint32_t following);
  void advance(Thread thread, char byte);
  void advanceNumber(Thread thread, const Step &number, char byte);

  std::vector<const RecordInfo *> lines;
  Stop stop;
  StateId start = 0;
  std::vector<State> states;
  std::vector<StateId> transitions;
  std::map<std::vector<Thread>, StateId> ids;
  /// Empty until enough lines have been read to repay it.
  std::vector<Stride> strides;
  bool usesStrides = false;
  unsigned linesRead = 0;

  /// The state being built, and which of one record's steps it has entered.
  std::vector<Thread> building;
  std::vector<uint64_t> enteredIn;
  uint64_t visit = 0;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_DISPATCH_DISPATCHER_H
