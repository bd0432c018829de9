#include "FileCheck/Merge.h"

#include "FileCheck/Align.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

#include <fmt/core.h>

namespace tracegen {

using Kind = Piece::Kind;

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
    for (const LinePattern &line : run) {
      std::string key = fmt::format("{}{}", line.endsLine,
                                    static_cast<const void *>(line.record));
      for (const Piece &piece : line.pieces)
        key.append("\n").append(describe(piece, withNumbers));
      keys.push_back(known.try_emplace(key, known.size()).first->second);
    }
    return keys;
  }

  /// No literal has a blank.
  static std::string_view describe(const Piece &piece, bool withNumbers) {
    switch (piece.kind) {
    case Kind::Literal:
      return piece.text;
    case Kind::Blank:
    case Kind::Padding:
      return " ";
    case Kind::Number:
      return withNumbers ? std::string_view(piece.text) : " number";
    case Kind::Varying:
      return " number";
    case Kind::Address:
      return " address";
    }
    llvm_unreachable("unknown piece");
  }

  llvm::StringMap<unsigned> known;
};
} // namespace

static bool disagree(const Piece &piece, const Piece &other) {
  return piece.kind == Kind::Number &&
         (other.kind != Kind::Number || piece.text != other.text);
}

/// Pairs equal lines and then, between those, lines that differ in numbers.
static std::vector<Pairing> pairLines(const Run &left, const Run &right,
                                      Keys &keys) {
  std::vector<unsigned> leftShapes = keys.shapes(left);
  std::vector<unsigned> rightShapes = keys.shapes(right);
  std::vector<Pairing> pairings;
  Pairing from{0, 0};
  auto pairUpTo = [&](Pairing to) {
    for (Pairing near :
         align({leftShapes.data() + from.left, to.left - from.left},
               {rightShapes.data() + from.right, to.right - from.right}))
      pairings.push_back({from.left + near.left, from.right + near.right});
  };
  for (Pairing equal :
       align(keys.shapesAndNumbers(left), keys.shapesAndNumbers(right))) {
    pairUpTo(equal);
    pairings.push_back(equal);
    from = {equal.left + 1, equal.right + 1};
  }
  pairUpTo({left.size(), right.size()});
  return pairings;
}

static Run sharedLines(Run shared, const Run &run, Keys &keys) {
  Run kept;
  for (Pairing pairing : pairLines(shared, run, keys)) {
    LinePattern &line = kept.emplace_back(std::move(shared[pairing.left]));
    for (size_t i = 0; i < line.pieces.size(); ++i)
      if (disagree(line.pieces[i], run[pairing.right].pieces[i]))
        line.pieces[i].kind = Kind::Varying;
  }
  return kept;
}

static void widen(LinePattern &line, const LinePattern &other) {
  for (size_t i = 0; i < line.pieces.size(); ++i) {
    Piece &piece = line.pieces[i];
    const Piece &theirs = other.pieces[i];
    if (theirs.kind == Kind::Padding)
      piece.kind = Kind::Padding;
    piece.breadth = std::max(piece.breadth, theirs.breadth);
    piece.upperCase |= theirs.upperCase;
    if (theirs.identity.role.empty())
      piece.identity.role = {};
    llvm::append_range(piece.identity.values, theirs.identity.values);
  }
}

/// FileCheck takes the first line that fits, which need not be the one that
/// was paired. So what follows what, and which addresses are equal, are read
/// from the lines that it will take.
static void fitTo(const Run &run, Run &shared, Keys &keys) {
  std::vector<unsigned> wanted = keys.shapes(shared);
  std::vector<unsigned> shapes = keys.shapes(run);
  size_t next = 0;
  for (size_t index = 0; index < shared.size(); ++index, ++next) {
    LinePattern &line = shared[index];
    size_t first = next;
    while (shapes[next] != wanted[index] ||
           !std::ranges::equal(line.pieces, run[next].pieces,
                               std::not_fn(disagree)))
      line.followsLookalike |= run[next++].record == line.record;
    if (next != first || run[next].relation != line.relation)
      line.relation = Relation::Later;
    widen(line, run[next]);
  }
}

Run mergeRuns(llvm::ArrayRef<Run> runs) {
  Keys keys;
  Run shared = runs.front();
  for (const Run &run : runs.drop_front())
    shared = sharedLines(std::move(shared), run, keys);
  for (LinePattern &line : shared)
    for (Piece &piece : line.pieces)
      piece.identity.values.clear();
  for (const Run &run : runs)
    fitTo(run, shared, keys);
  return shared;
}

} // namespace tracegen
