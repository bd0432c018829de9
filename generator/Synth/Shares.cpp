#include "Synth/Shares.h"

#include "Synth/Branches.h"
#include "Synth/Scalars.h"
#include "tracegen/WriteNumber.h"

namespace tracegen {

static double amountOf(const PlacedLine &row, const Share &share) {
  return row.value().field(*share.of).number().valueOr(0);
}

static bool inSameTable(const PlacedLine &row, const PlacedLine &other) {
  if (row.info != other.info || other.route.empty())
    return false;
  Route route = row.route;
  route.back().element = other.route.back().element;
  return route == other.route;
}

static void setShare(const PlacedLine &row, const Share &share,
                     const std::vector<PlacedLine> &lines, unsigned version) {
  double total = 0;
  double part = amountOf(row, share);
  for (const PlacedLine &other : lines) {
    if (inSameTable(row, other))
      total += amountOf(other, share);
    if (share.running && &other == &row)
      part = total;
  }
  // The line was made up here, so its memory is not constant.
  auto &column = at<double>(const_cast<void *>(row.data), share.column->offset);
  for (const Visit &visit : trace(*row.info, row.data, version, row.flags)) {
    const Step &step = row.info->steps[visit.step];
    if (step.op == Op::Float && &at<double>(visit.base, step.offset) == &column)
      column = roundToFormat(percentOf(part, total), step.conversion);
  }
}

bool computeShares(const std::vector<PlacedLine> &lines, unsigned version) {
  bool any = false;
  for (const PlacedLine &row : lines) {
    for (const Share &share : row.info->shares) {
      if (row.route.empty() || !row.value().field(*share.column) ||
          (share.versions & onlyVersion(version)) == 0)
        continue;
      setShare(row, share, lines, version);
      any = true;
    }
  }
  return any;
}

} // namespace tracegen
