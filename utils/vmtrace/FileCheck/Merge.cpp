#include "FileCheck/Merge.h"

#include "FileCheck/Align.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

#include <functional>
#include <map>
#include <utility>

namespace tracegen {

using Kind = Piece::Kind;

/// Lets the line match all that another of its shape does, numbers aside.
static void widenPatterns(LinePattern &line, const LinePattern &other) {
  line.gap.widen(other.gap);
  line.start = std::max(line.start, other.start);
  line.endsInPadding |= other.endsInPadding;
  for (size_t i = 0; i < line.pieces.size(); ++i) {
    Piece &piece = line.pieces[i], theirs = other.pieces[i];
    piece.before = std::max<Spacing>({piece.before, theirs.before});
    piece.breadth = std::max<Breadth>({piece.breadth, theirs.breadth});
  }
}

namespace {
/// Numbers the lines of runs, so that equal lines have equal numbers.
class Keys {
public:
  /// Lines of one shape have pieces that correspond.
  std::vector<unsigned> shapes(const Run &run) { return of(run, false); }
  std::vector<unsigned> shapesAndNumbers(const Run &run) {
    return of(run, true);
  }

private:
  std::vector<unsigned> of(const Run &run, bool withNumbers) {
    std::vector<unsigned> keys;
    std::vector<uint32_t> key;
    for (const LinePattern &line : run.lines) {
      key = {records.try_emplace(line.record, records.size()).first->second,
             line.endsLine};
      for (Piece piece : line.pieces)
        key.push_back(describe(piece, withNumbers) * 2 +
                      (piece.before != Spacing::None));
      keys.push_back(known.add({reinterpret_cast<const char *>(key.data()),
                                key.size() * sizeof(uint32_t)}));
    }
    return keys;
  }

  static uint32_t describe(Piece piece, bool withNumbers) {
    if (piece.kind == Kind::Varying ||
        (piece.kind == Kind::Number && !withNumbers))
      return static_cast<uint32_t>(Kind::Varying);
    return piece.text * 4 + static_cast<uint32_t>(piece.kind);
  }

  llvm::DenseMap<const RecordInfo *, uint32_t> records;
  Dictionary known;
};

/// Makes the lines of the shared run fit those of one more run.
class Widener {
public:
  void widen(LinePattern &line, const LinePattern &other) {
    widenPatterns(line, other);
    for (size_t i = 0; i < line.addresses.size(); ++i) {
      Address &address = line.addresses[i];
      address.upperCase |= other.addresses[i].upperCase;
      address.value = combine(address.value, other.addresses[i].value);
    }
  }

private:
  uint64_t combine(uint64_t value, uint64_t other) {
    if (value == 0 || other == 0)
      return 0;
    return pairs.try_emplace({value, other}, pairs.size() + 1).first->second;
  }

  std::map<std::pair<uint64_t, uint64_t>, uint64_t> pairs;
};
} // namespace

static bool disagree(Piece piece, Piece other) {
  return piece.kind == Kind::Number &&
         (other.kind != Kind::Number || piece.text != other.text);
}

static void loosenNumbers(LinePattern &line, const LinePattern &other) {
  for (size_t i = 0; i < line.pieces.size(); ++i)
    if (disagree(line.pieces[i], other.pieces[i]))
      line.pieces[i].kind = Kind::Varying;
}

//===----------------------------------------------------------------------===//
// In the same order
//===----------------------------------------------------------------------===//

/// Adds to `pairings` what the keys have in common between each two of them.
static void pairBetween(llvm::ArrayRef<unsigned> left,
                        llvm::ArrayRef<unsigned> right,
                        std::vector<Pairing> &pairings) {
  std::vector<Pairing> known = std::exchange(pairings, {});
  known.push_back({left.size(), right.size()});
  Pairing from{0, 0};
  for (Pairing to : known) {
    for (Pairing near : align(left.slice(from.left, to.left - from.left),
                              right.slice(from.right, to.right - from.right)))
      pairings.push_back({from.left + near.left, from.right + near.right});
    pairings.push_back(to);
    from = {to.left + 1, to.right + 1};
  }
  pairings.pop_back();
}

/// Pairs the lines of the types of which both runs have the same. They go
/// first, so that lines which move about do not cost them their checks.
static std::vector<Pairing> pairSteadyLines(const Run &left, const Run &right,
                                            Keys &keys) {
  const Run *runs[] = {&left, &right};
  std::vector<unsigned> shapes[2], steady[2], places[2];
  llvm::DenseMap<const RecordInfo *, std::vector<unsigned>> byType[2];
  for (int side : {0, 1}) {
    shapes[side] = keys.shapes(*runs[side]);
    for (size_t i = 0; i < shapes[side].size(); ++i)
      byType[side][runs[side]->lines[i].chosen].push_back(shapes[side][i]);
  }
  RecordTypes steadyTypes;
  for (const auto &entry : byType[0])
    if (entry.second == byType[1][entry.first])
      steadyTypes.insert(entry.first);
  for (int side : {0, 1}) {
    for (size_t i = 0; i < shapes[side].size(); ++i) {
      if (steadyTypes.contains(runs[side]->lines[i].chosen)) {
        steady[side].push_back(shapes[side][i]);
        places[side].push_back(i);
      }
    }
  }
  std::vector<Pairing> pairings = align(steady[0], steady[1]);
  for (Pairing &pairing : pairings)
    pairing = {places[0][pairing.left], places[1][pairing.right]};
  return pairings;
}

static void keepSharedLines(Run &shared, const Run &run, Keys &keys) {
  std::vector<Pairing> pairings = pairSteadyLines(shared, run, keys);
  pairBetween(keys.shapesAndNumbers(shared), keys.shapesAndNumbers(run),
              pairings);
  pairBetween(keys.shapes(shared), keys.shapes(run), pairings);
  std::deque<LinePattern> kept;
  for (Pairing pairing : pairings)
    loosenNumbers(kept.emplace_back(std::move(shared.lines[pairing.left])),
                  run.lines[pairing.right]);
  shared.lines = std::move(kept);
}

/// FileCheck takes the first line that fits, which need not be the one that
/// was paired. So what follows what, and which addresses are equal, are read
/// from the lines that it will take.
static void fitInOrder(const Run &run, Run &shared, Keys &keys) {
  std::vector<unsigned> wanted = keys.shapes(shared);
  std::vector<unsigned> shapes = keys.shapes(run);
  Widener widener;
  size_t next = 0;
  for (size_t index = 0; index < wanted.size(); ++index, ++next) {
    LinePattern &line = shared.lines[index];
    size_t first = next;
    while (shapes[next] != wanted[index] ||
           !std::ranges::equal(line.pieces, run.lines[next].pieces,
                               std::not_fn(disagree)))
      line.followsLookalike |= run.lines[next++].record == line.record;
    if (next != first || run.lines[next].relation != line.relation)
      line.relation = Relation::Later;
    widener.widen(line, run.lines[next]);
  }
}

//===----------------------------------------------------------------------===//
// In any order
//===----------------------------------------------------------------------===//

// Note [Lines of one shape]
// A CHECK-DAG takes the first free line that fits, and never gives it back. So
// the checks for lines of one shape have their patterns and variables in the
// same places, or one could take the line that another needs.

using Group = std::vector<size_t>;

/// Returns the places of each shape's lines.
static std::map<unsigned, Group> groupByShape(const Run &run, Keys &keys) {
  std::vector<unsigned> shapes = keys.shapes(run);
  std::map<unsigned, Group> groups;
  for (size_t index = 0; index < shapes.size(); ++index)
    groups[shapes[index]].push_back(index);
  return groups;
}

/// Pairs lines of one shape. A column of numbers becomes a pattern unless one
/// run has all the rows that the other has.
static std::vector<Pairing> pairGroup(Run &shared, Group ours, const Run &run,
                                      Group theirs) {
  LinePattern &widest = shared.lines[ours.front()];
  for (size_t index : theirs)
    widenPatterns(widest, run.lines[index]);
  for (size_t index : ours)
    widenPatterns(shared.lines[index], widest);

  size_t width = widest.pieces.size();
  std::vector<size_t> columns;
  auto sortAndCompare = [&] {
    auto rowIn = [&](const Run &side) {
      return [&](size_t index) {
        std::vector<uint32_t> row;
        for (size_t column : columns) {
          Piece piece = side.lines[index].pieces[column];
          row.push_back(piece.kind == Kind::Number ? piece.text : 0);
        }
        return row;
      };
    };
    std::ranges::stable_sort(ours, {}, rowIn(shared));
    std::ranges::stable_sort(theirs, {}, rowIn(run));
    return std::ranges::includes(ours, theirs, {}, rowIn(shared), rowIn(run)) ||
           std::ranges::includes(theirs, ours, {}, rowIn(run), rowIn(shared));
  };
  for (size_t column = 0; column < width; ++column) {
    if (widest.pieces[column].kind != Kind::Number)
      continue;
    columns.push_back(column);
    if (sortAndCompare())
      continue;
    columns.pop_back();
    for (size_t index : ours)
      shared.lines[index].pieces[column].kind = Kind::Varying;
  }

  std::vector<Pairing> pairings;
  std::ranges::sort(ours);
  std::ranges::sort(theirs);
  for (size_t index : ours) {
    auto partner = llvm::find_if(theirs, [&](size_t other) {
      return std::ranges::equal(shared.lines[index].pieces,
                                run.lines[other].pieces, std::not_fn(disagree));
    });
    if (partner != theirs.end()) {
      pairings.push_back({index, *partner});
      theirs.erase(partner);
    }
  }
  return pairings;
}

static void fitInAnyOrder(const Run &run, Run &shared, Keys &keys) {
  std::map<unsigned, Group> theirs = groupByShape(run, keys);
  std::vector<Pairing> pairings;
  for (const auto &[shape, ours] : groupByShape(shared, keys))
    llvm::append_range(pairings, pairGroup(shared, ours, run, theirs[shape]));
  std::ranges::sort(pairings, {}, &Pairing::left);

  Widener widener;
  std::deque<LinePattern> kept;
  for (Pairing pairing : pairings)
    widener.widen(kept.emplace_back(std::move(shared.lines[pairing.left])),
                  run.lines[pairing.right]);
  shared.lines = std::move(kept);
}

/// An address stays a variable only if every line of its shape has it.
static void dropAmbiguousAddresses(const Run &run, Run &shared, Keys &keys) {
  std::map<unsigned, Group> groups = groupByShape(run, keys);
  std::vector<unsigned> shapes = keys.shapes(shared);
  for (size_t index = 0; index < shapes.size(); ++index) {
    const Group &group = groups[shapes[index]];
    std::vector<Address> &addresses = shared.lines[index].addresses;
    for (size_t i = 0; i < addresses.size() && group.size() > 1; ++i)
      if (!addresses[i].hasOwnName || llvm::any_of(group, [&](size_t other) {
            return run.lines[other].addresses[i].value !=
                   run.lines[group.front()].addresses[i].value;
          }))
        addresses[i].value = 0;
  }
}

//===----------------------------------------------------------------------===//
// Both
//===----------------------------------------------------------------------===//

static void addDisputed(const Run &run, const Run &shared,
                        RecordTypes &disputed) {
  llvm::DenseMap<const RecordInfo *, ptrdiff_t> leftOut;
  for (const LinePattern &line : shared.lines)
    --leftOut[line.chosen];
  for (const LinePattern &line : run.lines)
    if (++leftOut[line.chosen] > 0)
      disputed.insert(line.chosen);
}

Run mergeRuns(std::deque<Run> runs, Order order, RecordTypes &disputed) {
  if (runs.size() == 1 && order == Order::Same)
    return std::move(runs.front());
  Keys keys;
  Run shared = runs.front();
  if (order == Order::Same) {
    for (const Run &run : llvm::drop_begin(runs))
      keepSharedLines(shared, run, keys);
    for (LinePattern &line : shared.lines)
      for (Address &address : line.addresses)
        address.value = 1;
  }
  for (const Run &run : runs) {
    if (order == Order::Same) {
      fitInOrder(run, shared, keys);
    } else {
      fitInAnyOrder(run, shared, keys);
      dropAmbiguousAddresses(run, shared, keys);
    }
    shared.end.widen(run.end);
    shared.emptyLines = std::max(shared.emptyLines, run.emptyLines);
    shared.endsInLineEnd &= run.endsInLineEnd;
    shared.skipsLines |= run.skipsLines;
  }
  for (const Run &run : runs)
    addDisputed(run, shared, disputed);
  return shared;
}

} // namespace tracegen
