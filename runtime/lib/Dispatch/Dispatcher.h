// Narrows a set of records to those that a line could be.
//
// Note [Dispatch]
// The records' steps, read generously, are a nondeterministic automaton: a run
// of blanks has any length, a number has only its outline, and a record that
// reaches `%s` stays a candidate. So the same answer serves canonical and loose
// matching. A generated dialect holds it as a DFA. For a loaded grammar, and
// past the size of a table, that is built as lines need it. The dispatcher runs
// the product of the dialects' DFAs, and stops once few records are left. So
// the cost of a line hardly depends on how many dialects are on.
//
// A log's lines mostly differ in their numbers. So with all digits made alike,
// the same 16 bytes keep leading from one state to another, and a cache of such
// strides takes a line through in a few lookups.

#ifndef TRACEGEN_LIB_DISPATCH_DISPATCHER_H
#define TRACEGEN_LIB_DISPATCH_DISPATCHER_H

#include "Dispatch/TableBuilder.h"
#include "Support/Blanks.h"

#include <memory>
#include <optional>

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
    if (++linesRead == linesInShortLog || !hasSlack || !usesStrides)
        [[unlikely]]
      return readBytes(text, /*isWhole=*/true, hasSlack);
    StateId id = start;
    for (size_t done = 0;; done += sizeof(Shape)) {
      Shape shape = shapeOf(text.data() + done, text.size() - done);
      Stride &stride = strides[(hashOf(shape) + id) & strideMask];
      if (stride.from != id || stride.shape != shape) [[unlikely]]
        learn(stride, id, shape);
      id = stride.to;
      if (id >= finalBit)
        return {stride.candidates, stride.candidateCount};
      if (done == maxDepth) [[unlikely]]
        return candidatesIn(id);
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
  static constexpr size_t maxStates = 8192;
  static constexpr size_t maxDepth = 192;
  static constexpr uint64_t linesInShortLog = 8192;

  /// 16 symbols, with `\n` from the line's end on.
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
    /// Those of the state `to`, if it is final.
    uint32_t candidateCount = 0;
    const Candidate *candidates = nullptr;
  };
  static constexpr size_t mostStrides = 2048;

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
           (64 - std::countr_zero(mostStrides));
  }

  StateId follow(StateId from, uint8_t symbol) {
    StateId to = transitions[from * rowSize + symbol];
    return to == unknown ? addTransition(from, symbol) : to;
  }

  /// The DFA of some of the lines.
  struct Part {
    DispatchTable table;
    /// Made when a part that is no dialect's own table is first needed.
    std::unique_ptr<TableBuilder> builder;
    /// For each of the table's lines, its place in `lines`, or `unwanted`.
    std::vector<uint32_t> places;
    /// It goes on where the table before it has no edges.
    bool isContinuation = false;
  };
  static constexpr uint32_t unwanted = UINT32_MAX;

  /// The parts that have lines left, each with its own state.
  using PartStates = std::vector<std::pair<uint32_t, uint16_t>>;
  struct State {
    const PartStates *parts;
    /// One way to get here.
    StateId from;
    uint8_t symbol;
    /// Filled in when they are first asked for.
    std::optional<std::vector<Candidate>> candidates = {};
  };

  void addPart(const std::vector<uint32_t> &places);
  void restart();
  bool stopsAt(const Part &part, uint16_t state);
  Span<Candidate> readBytes(std::string_view text, bool isWhole, bool hasSlack);
  void learn(Stride &stride, StateId from, Shape shape);
  StateId addTransition(StateId from, uint8_t symbol);
  uint16_t replay(Part &part, StateId id);
  StateId intern(PartStates parts, StateId from, uint8_t symbol);
  Span<Candidate> candidatesIn(StateId id) {
    State &state = states[id & ~finalBit];
    return state.candidates ? *state.candidates : listCandidates(state);
  }
  const std::vector<Candidate> &listCandidates(State &known);

  std::vector<const RecordInfo *> lines;
  Stop stop;
  StateId start = 0;
  std::vector<State> states;
  std::vector<StateId> transitions;
  std::vector<Part> parts;
  std::map<PartStates, StateId> ids;
  /// Empty until enough lines have been read to repay it.
  std::vector<Stride> strides;
  size_t strideMask = 0;
  bool usesStrides = false;
  uint64_t linesRead = 0;
  /// Some state keeps records that a longer table would rule out.
  bool hasStoppedShort = false;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_DISPATCH_DISPATCHER_H
