// Where in a log each line can stand.

#ifndef TRACEGEN_SYNTH_SITES_H
#define TRACEGEN_SYNTH_SITES_H

#include "Synth/PlacedLine.h"
#include "Synth/Random.h"

namespace tracegen {

/// A line, and a place that the grammar gives it.
struct Site {
  Route route;
  const RecordInfo *line = nullptr;
  VersionSet versions = 0;
};

/// Returns the sites in definition order. A record that always opens a block
/// has none outside it.
std::vector<Site> sitesOf(const DialectInfo &dialect);

/// The lines of a top-level record, still without data.
struct Outline {
  std::vector<PlacedLine> lines;
  /// Indexes the line that stands at the site.
  size_t focus = 0;
};

/// Chooses the lines of a record that has the site, and `density` percent of
/// its optional members.
Outline outlineAround(const Site &site, unsigned version, unsigned density,
                      Random &random);

} // namespace tracegen

#endif // TRACEGEN_SYNTH_SITES_H
