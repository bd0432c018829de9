// Makes a DispatchTable of some lines' steps, by subset construction.

#ifndef TRACEGEN_LIB_DISPATCH_TABLEBUILDER_H
#define TRACEGEN_LIB_DISPATCH_TABLEBUILDER_H

#include "tracegen/Steps.h"
#include "tracegen/detail/DispatchTable.h"

#include <array>
#include <map>

namespace tracegen {

/// All hexadecimal digits are the symbol `0`, and `\n` is the line's end.
constexpr uint8_t symbolOf(char byte) {
  return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'f')
             ? '0'
             : static_cast<uint8_t>(byte);
}

class TableBuilder {
public:
  /// The table's `records` are left empty.
  explicit TableBuilder(std::vector<const RecordInfo *> lines);

  /// Makes only the state that is asked for, and gives the table no edge.
  uint16_t next(uint16_t state, uint8_t symbol);

  /// Gives edges to as many states as a generated table has room for.
  void addEdges();

  OwnedDispatchTable table;

private:
  /// A place in a line: a step, and how far into it.
  struct Thread {
    uint32_t line;
    uint32_t step;
    uint32_t progress;

    auto operator<=>(const Thread &) const = default;
  };
  using Threads = std::vector<Thread>;
  struct State {
    const Threads *threads = nullptr;
    unsigned depth = 0;
    unsigned undecided = 0;
    /// Through how many states one line alone has been in doubt.
    unsigned timesAlone = 0;
  };
  /// The step of a line that nothing further could rule out.
  static constexpr uint32_t settled = UINT32_MAX;

  const Step &stepOf(Thread thread) const {
    return lines[thread.line]->steps[thread.step];
  }
  std::string_view textOf(Thread thread) const;

  /// Equal for two symbols that no thread tells apart.
  std::array<uint64_t, 256> signaturesIn(const Threads &threads) const;
  bool isFull() const;
  void addEdges(uint16_t state);
  uint16_t follow(uint16_t state, uint8_t symbol);
  uint16_t intern(State before);
  uint32_t addToPool(const std::vector<uint16_t> &run);
  void enter(uint32_t line, uint32_t step);
  void enterText(Thread thread, std::string_view text, uint32_t following);
  void advance(Thread thread, char byte);
  void advanceNumber(Thread thread, const Step &number, char byte);

  std::vector<const RecordInfo *> lines;
  std::map<Threads, uint16_t> ids;
  std::vector<State> states;
  std::map<std::pair<uint16_t, uint8_t>, uint16_t> moves;
  std::map<std::vector<uint16_t>, uint32_t> runs;
  size_t threadsKept = 0;

  /// The state being built, and which of one line's steps it has entered.
  Threads building;
  bool followsBlank = true;
  std::vector<uint64_t> enteredIn;
  uint64_t visit = 0;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_DISPATCH_TABLEBUILDER_H
