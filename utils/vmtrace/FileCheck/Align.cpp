// Myers' difference algorithm, which settles for its best path so far and
// starts afresh after a fixed number of edits.

#include "FileCheck/Align.h"

#include <algorithm>

namespace tracegen {

static constexpr size_t mostEdits = 512;

namespace {
/// The furthest that some number of edits can get on one diagonal.
struct Reach {
  Pairing end;
  /// The equal items just before `end`.
  size_t matched = 0;
  /// Its index in the row before.
  size_t from = 0;
};
using Row = std::vector<Reach>;
} // namespace

/// Appends the pairings of one round, and returns where it got to.
static Pairing advance(llvm::ArrayRef<unsigned> left,
                       llvm::ArrayRef<unsigned> right, Pairing start,
                       std::vector<Pairing> &pairings) {
  auto slide = [&](Reach reach) {
    while (reach.end.left < left.size() && reach.end.right < right.size() &&
           left[reach.end.left] == right[reach.end.right])
      ++reach.end.left, ++reach.end.right, ++reach.matched;
    return reach;
  };
  // Steps past the end of a sequence gain nothing.
  auto progress = [&](const Reach &reach) {
    return std::min(reach.end.left, left.size()) +
           std::min(reach.end.right, right.size());
  };

  // Entry `i` of a row has skipped `i` items on the left.
  std::vector<Row> rows = {{slide({start})}};
  size_t best = 0;
  while (rows.size() <= mostEdits &&
         progress(rows.back()[best]) < left.size() + right.size()) {
    const Row &last = rows.back();
    Row row;
    best = 0;
    for (size_t i = 0; i <= last.size(); ++i) {
      bool skipsLeft = i == last.size() ||
                       (i > 0 && last[i - 1].end.left >= last[i].end.left);
      Reach reach{.end = last[i - skipsLeft].end, .from = i - skipsLeft};
      ++(skipsLeft ? reach.end.left : reach.end.right);
      row.push_back(slide(reach));
      if (progress(row[i]) > progress(row[best]))
        best = i;
    }
    rows.push_back(std::move(row));
  }

  Pairing end = rows.back()[best].end;
  auto known = std::ssize(pairings);
  for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
    const Reach &reach = (*row)[best];
    for (size_t back = 1; back <= reach.matched; ++back)
      pairings.push_back({reach.end.left - back, reach.end.right - back});
    best = reach.from;
  }
  std::reverse(pairings.begin() + known, pairings.end());
  return end;
}

std::vector<Pairing> align(llvm::ArrayRef<unsigned> left,
                           llvm::ArrayRef<unsigned> right) {
  std::vector<Pairing> pairings;
  for (Pairing place{0, 0};
       place.left < left.size() && place.right < right.size();)
    place = advance(left, right, place, pairings);
  return pairings;
}

} // namespace tracegen
