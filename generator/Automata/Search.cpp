#include "Automata/Search.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace tracegen::automata {

std::string Witness::text() const {
  std::string line;
  for (const Step &step : steps)
    line += step.byte == neutral ? 'z' : step.byte;
  return line;
}

namespace {

/// One way to read the bytes so far.
struct Thread {
  StateId state;
  /// Indexes Search::readers.
  uint32_t reader;
  /// One more than the printer's step at which it first disagreed, or 0.
  uint32_t fault;
};

constexpr unsigned mostRefutations = 12;

/// The bytes that make a witness easiest to read come first.
char exampleOf(const Symbols &bytes) {
  if (bytes.size() > 1)
    for (char byte : std::string_view("1axA"))
      if (bytes.contains(byte))
        return byte;
  constexpr Symbols printable =
      Symbols(ByteSet{{0xffff'fffe'0000'0000, 0x7fff'ffff'ffff'ffff}});
  for (Symbols nicer : {bytes & (digits | letters), bytes & Symbols(neutral),
                        bytes & printable, bytes & Symbols(' ')})
    if (nicer)
      return nicer.lowest();
  return bytes.lowest();
}

/// Another byte that would do as well, if there is one.
char secondExampleOf(const Symbols &bytes) {
  if (bytes.size() == 1)
    return bytes.contains(neutral) ? 'y' : bytes.lowest();
  return exampleOf(bytes - Symbols(exampleOf(bytes)));
}

class Search {
public:
  Search(const Question &question, Budget &budget)
      : question(question), printer(*question.printer), budget(budget),
        readers(question.readers.begin(), question.readers.end()),
        firstGuard(readers.size()), tries(printer.line.steps.size() + 1) {
    if (question.ownReader)
      readers.push_back(question.ownReader);
    llvm::append_range(readers, question.guards);
    for (Automaton *reader : question.readers)
      meetings.emplace_back(printer, *reader, budget);
  }

  Answer run(llvm::function_ref<bool(const Witness &)> confirm) {
    // Most pairs of records have no line in common.
    if (question.kind != Question::Kind::IsMisread &&
        llvm::none_of(meetings, [](Meetings &pair) {
          return pair.canMeet(Automaton::start, Automaton::start);
        }))
      return Answer::Exact;
    for (uint32_t reader = 0; reader < readers.size(); ++reader)
      next.push_back({Automaton::start, reader, 0});
    addNode({Automaton::start, /*lostAt=*/readers.empty()});
    for (size_t index = 0; index < nodes.size() || takeDeferred(); ++index) {
      if (budget.left < 0)
        return Answer::OutOfBudget;
      if (isSettled(nodes[index].lostAt))
        continue;
      if (uint32_t fault = faultAtEnd(nodes[index]);
          fault != 0 && !isSettled(fault)) {
        Tries &tried = tries[fault];
        tried.isConfirmed =
            confirm(witnessOf(index)) || confirm(witnessOf(index, fault));
        ++tried.count;
        if (question.kind != Question::Kind::IsMisread && isSettled(fault))
          break;
      }
      int64_t states = countStates();
      expand(index);
      budget.left -= Budget::costOfState * (countStates() - states);
    }
    return llvm::all_of(tries,
                        [](const Tries &tried) {
                          return tried.isConfirmed || tried.count == 0;
                        })
               ? Answer::Exact
               : Answer::Unconfirmed;
  }

private:
  struct Node {
    StateId state;
    /// Once the line is sure to go wrong: at which step, plus one.
    uint32_t lostAt = 0;
    uint32_t parent = 0;
    uint32_t move = 0;
    char byte = 0;
    char otherByte = 0;
    /// Of the integer that is being printed.
    uint8_t digits = 0;
    llvm::ArrayRef<Thread> threads = {};
  };
  struct Tries {
    unsigned count = 0;
    bool isConfirmed = false;
  };

  bool isSettled(uint32_t fault) const {
    return tries[fault].isConfirmed || tries[fault].count == mostRefutations;
  }

  int64_t countStates() const {
    size_t states = printer.size();
    for (const Automaton *reader : readers)
      states += reader->size();
    return static_cast<int64_t>(states);
  }

  const Exits &exitsOf(const Thread &thread) {
    return readers[thread.reader]->exits(thread.state);
  }

  bool isOwn(const Thread &thread) const {
    return thread.reader >= firstGuard &&
           readers[thread.reader] == question.ownReader;
  }

  /// Whether one of the readers takes a line that ends here.
  bool isTaken(const Node &node, VersionSet printed) {
    if (question.kind == Question::Kind::IsTakenInAnyVersion)
      printed = everyVersion;
    return llvm::any_of(node.threads, [&](const Thread &thread) {
      return thread.reader < firstGuard &&
             (exitsOf(thread).endsIn & printed) != 0;
    });
  }

  /// Returns 0 unless the line can end at the node, and is then a witness.
  uint32_t faultAtEnd(const Node &node) {
    VersionSet printed = printer.exits(node.state).endsIn;
    if (printed == 0)
      return 0;
    const Thread *first = nullptr, *own = nullptr;
    for (const Thread &thread : node.threads) {
      if (exitsOf(thread).endsIn == 0)
        continue;
      if (thread.reader >= firstGuard && !isOwn(thread))
        return 0;
      const Thread *&winner = isOwn(thread) ? own : first;
      winner = winner ? winner : &thread;
    }
    if (question.ownReader && (!own || own->fault != 0))
      return 0;
    if (node.lostAt != 0)
      return node.lostAt;
    if (question.kind != Question::Kind::IsMisread)
      return isTaken(node, printed);
    return first ? first->fault : printer[node.state].step + 1;
  }

  /// Two fields that change places show nothing while their values are equal,
  /// so the one at `varied`, a fault, gets another.
  Witness witnessOf(size_t index, uint32_t varied = 0) const {
    Witness witness{.last = nodes[index].state};
    for (; index != 0; index = nodes[index].parent) {
      const Node &node = nodes[index];
      bool varies =
          printer[node.state].step + 1 == varied && node.otherByte != node.byte;
      witness.steps.push_back({nodes[node.parent].state, node.move,
                               varies ? node.otherByte : node.byte});
      if (varies)
        varied = 0;
    }
    std::ranges::reverse(witness.steps);
    return witness;
  }

  /// Splits the bytes into classes that all the threads treat alike.
  void classify(const Symbols &bytes, const Node &node) {
    classes.assign(1, bytes);
    if (bytes.size() == 1)
      return;
    for (const Thread &thread : node.threads)
      for (const Move &move : exitsOf(thread).moves)
        if (bytes & move.bytes)
          for (size_t index = classes.size(); index-- != 0;)
            if (Symbols inside = classes[index] & move.bytes,
                outside = classes[index] - move.bytes;
                inside && outside) {
              classes[index] = inside;
              classes.push_back(outside);
            }
    // Breadth first, the first class to get somewhere is the one shown.
    llvm::stable_sort(classes, [](const Symbols &a, const Symbols &b) {
      constexpr Symbols plain = Symbols('1') | letters | Symbols(neutral);
      return bool(a & plain) > bool(b & plain);
    });
  }

  /// Whether the thread is the printer's own way, which no later one can beat.
  bool isTwin(const Thread &thread, StateId printed) const {
    Automaton &reader = *readers[thread.reader];
    const State &own = printer[printed], &other = reader[thread.state];
    return thread.fault == 0 && &reader.line == &printer.line &&
           own.step == other.step && (own.versions & ~other.versions) == 0 &&
           own.place == other.place &&
           printer.line.steps[own.step].op != Op::PadBegin &&
           printer.line.steps[own.step].op != Op::PadEnd && own.openPads == 0;
  }

  /// A wrong reading is of no interest if its fault is known, or if it cannot
  /// last to the line's end. Each one that is kept multiplies the nodes.
  bool matters(const Thread &thread, StateId printed) {
    return !isSettled(thread.fault) &&
           (!readers[thread.reader]->respelt.empty() ||
            meetings[thread.reader].canMeet(printed, thread.state));
  }

  void advance(const Node &node, const Move &printed, char byte) {
    next.clear();
    bool compares = question.kind == Question::Kind::IsMisread;
    uint32_t doneReader = UINT32_MAX;
    for (const Thread &thread : node.threads) {
      if (thread.reader == doneReader || !exitsOf(thread).bytes.contains(byte))
        continue;
      for (const Move &move : exitsOf(thread).moves) {
        --budget.left;
        if (!move.bytes.contains(byte) ||
            llvm::any_of(next, [&](const Thread &earlier) {
              return earlier.state == move.target &&
                     earlier.reader == thread.reader;
            }))
          continue;
        uint32_t fault = thread.fault;
        if (fault == 0 && move.label != printed.label &&
            (isOwn(thread) || (compares && thread.reader < firstGuard)))
          fault = isOwn(thread) ? 1 : printed.step + 1;
        if (thread.reader < firstGuard && (fault != 0 || !compares) &&
            !matters({move.target, thread.reader, fault}, printed.target))
          continue;
        next.push_back({move.target, thread.reader, fault});
        budget.left -= static_cast<int64_t>(next.size() / 8);
        if (isTwin(next.back(), printed.target) && !isRespelt(next.back())) {
          doneReader = thread.reader;
          break;
        }
      }
    }
    joinSpellings();
  }

  /// Whether the thread is on the first side of an IfVersion that respells a
  /// number.
  bool isRespelt(const Thread &thread) const {
    const Automaton &reader = *readers[thread.reader];
    uint32_t step = reader[thread.state].step;
    return reader.respelt.count(step) != 0 ||
           (reader.line.steps[step].op == Op::Literal &&
            (reader.respelt.count(step + 1) != 0 ||
             (reader.line.steps[step + 1].op == Op::Present &&
              reader.respelt.count(step + 2) != 0)));
  }

  /// A number that fits both sides of an IfVersion keeps the versions of both.
  void joinSpellings() {
    for (Thread *first = next.begin(); first != next.end(); ++first) {
      Automaton &reader = *readers[first->reader];
      auto sides = reader.respelt.find(reader[first->state].step);
      if (sides == reader.respelt.end())
        continue;
      auto leaves = [&](const Move &move) {
        return move.step != sides->second;
      };
      const Thread *second =
          std::find_if(first, next.end(), [&](const Thread &thread) {
            return thread.reader == first->reader &&
                   thread.fault == first->fault &&
                   reader[thread.state].step == sides->second &&
                   (exitsOf(thread).endsIn != 0 ||
                    llvm::any_of(exitsOf(thread).moves, leaves));
          });
      if (second == next.end())
        continue;
      State joined = reader[first->state];
      joined.spellAlike = reader[second->state].versions;
      first->state = reader.intern(joined);
    }
  }

  /// Returns false if the number would have more digits than 64 bits hold. To
  /// count them in the automaton would make twenty times its states.
  bool countDigits(const Node &node, const Move &move, Node &child) const {
    const Step &step = printer.line.steps[move.step];
    NumberSyntax::Part part = printer[child.state].place.number.part;
    if (!step.isNumber() || part != NumberSyntax::Part::Whole ||
        printer[child.state].place.startsWithZero)
      return true;
    child.digits =
        (printer[node.state].step == move.step ? node.digits : 0) + 1;
    return child.digits <= (step.conversion.kind() == ValueKind::Hex ? 16
                            : step.conversion.letter == 'o'          ? 22
                            : step.op == Op::Signed                  ? 19
                                                                     : 20);
  }

  /// A line with `inf` or `nan` is a poor example, so those come last.
  bool takeDeferred() {
    llvm::append_range(nodes, deferred);
    return !std::exchange(deferred, {}).empty();
  }

  void expand(size_t index) {
    const Node node = nodes[index];
    const std::vector<Move> &moves = printer.exits(node.state).moves;
    auto isReader = [&](const Thread &thread) {
      return thread.reader < firstGuard;
    };
    for (uint32_t move = 0; move < moves.size(); ++move) {
      classify(moves[move].bytes, node);
      for (const Symbols &bytes : classes) {
        Node child{moves[move].target,
                   node.lostAt,
                   static_cast<uint32_t>(index),
                   move,
                   exampleOf(bytes),
                   secondExampleOf(bytes)};
        if (!countDigits(node, moves[move], child))
          continue;
        advance(node, moves[move], child.byte);
        --budget.left;
        if (question.ownReader &&
            llvm::none_of(next, [&](const Thread &thread) {
              return isOwn(thread) && thread.fault == 0;
            }))
          continue;
        if (child.lostAt == 0 && question.kind == Question::Kind::IsMisread) {
          if (llvm::none_of(next, [&](const Thread &thread) {
                return isReader(thread) && thread.fault == 0;
              }))
            child.lostAt = !next.empty() && isReader(next[0])
                               ? next[0].fault
                               : moves[move].step + 1;
        } else if (child.lostAt == 0) {
          // A record that is tried earlier needs only the first line.
          if (child.byte == '\n' && isTaken(node, printer[node.state].versions))
            child.lostAt = 1;
          else if (llvm::none_of(next, isReader))
            continue;
        }
        if (child.lostAt != 0)
          llvm::erase_if(next, isReader);
        addNode(child);
      }
    }
  }

  /// Its threads are `next`.
  void addNode(Node node) {
    next.push_back({node.state, node.lostAt, 0});
    llvm::StringRef key(reinterpret_cast<const char *>(next.data()),
                        next.size() * sizeof(Thread));
    auto known = seen.find(key);
    if (known != seen.end() && known->second <= node.digits)
      return;
    Span<Thread> kept = arena.copy(Span<Thread>(next.data(), next.size()));
    seen[{reinterpret_cast<const char *>(kept.data()), key.size()}] =
        node.digits;
    node.threads = {kept.data(), kept.size() - 1};
    bool isWord =
        printer[node.state].place.number.part == NumberSyntax::Part::Word;
    (isWord && printer[nodes[node.parent].state].place.number.part !=
                   NumberSyntax::Part::Word
         ? deferred
         : nodes)
        .push_back(node);
    budget.left -= 8 + static_cast<int64_t>(kept.size());
  }

  const Question &question;
  Automaton &printer;
  Budget &budget;
  /// The question's; and from `firstGuard` on, those that say which lines
  /// count.
  llvm::SmallVector<Automaton *, 4> readers;
  const size_t firstGuard;
  std::vector<Meetings> meetings;

  Arena arena;
  std::vector<Node> nodes;
  std::vector<Node> deferred;
  /// With the fewest `digits` that each was reached with.
  llvm::DenseMap<llvm::StringRef, uint8_t> seen;
  /// For each fault.
  std::vector<Tries> tries;
  llvm::SmallVector<Thread, 16> next;
  llvm::SmallVector<Symbols, 8> classes;
};

} // namespace

Answer search(const Question &question, Budget &budget,
              llvm::function_ref<bool(const Witness &)> confirm) {
  return Search(question, budget).run(confirm);
}

} // namespace tracegen::automata
