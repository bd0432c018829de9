// The orders in which the reader tries a dialect's lines.

#ifndef TRACEGEN_ANALYSIS_PLACES_H
#define TRACEGEN_ANALYSIS_PLACES_H

#include "Synth/PlacedLine.h"

namespace tracegen {

/// The top level, or what follows one line of a block.
struct Place {
  /// A seat that a line can take from here.
  struct Way {
    /// Empty if the line stands alone.
    Route route;
    VersionSet versions = 0;
    /// False if it would leave a block without a member that it needs.
    bool isPrintable = true;
    /// Indexes the places; 0 if the line stands alone.
    size_t next = 0;
  };
  struct Choice {
    const RecordInfo *line = nullptr;
    /// The first that the versions allow is taken.
    std::vector<Way> ways;
  };

  /// In the order in which they are tried.
  std::vector<Choice> choices;
  /// The versions in which the open blocks lack nothing.
  VersionSet mayEndIn = everyVersion;
};

/// The top level comes first.
std::vector<Place> placesOf(const DialectInfo &dialect);

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_PLACES_H
