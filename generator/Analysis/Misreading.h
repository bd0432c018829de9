// Says how a made-up line was misread, and which parts of the grammar did it.

#ifndef TRACEGEN_ANALYSIS_MISREADING_H
#define TRACEGEN_ANALYSIS_MISREADING_H

#include "Lower/Tables.h"
#include "Syntax/Diagnostics.h"
#include "Synth/Drafter.h"

namespace tracegen {

struct Misreading {
  Warning warning = Warning::AmbiguousFields;
  std::string message;
  /// Replaces `message` if other lines of the record do read back.
  std::string messageIfPartial = {};
  /// The two parts of the grammar that are confused.
  llvm::SMLoc loc = {};
  llvm::SMLoc otherLoc = {};
  /// The places whose defs may allow it.
  std::vector<llvm::SMLoc> owners = {};

  std::string line = {};
  std::string written = {};
  std::string read = {};
};

/// Compares the draft's one line with what the engine read.
std::optional<Misreading> findMisreading(const Draft &draft,
                                         const PlacedLine &read,
                                         const Tables &tables);

/// Whether one of the defs involved has an `allow` for it.
bool isAllowed(const Misreading &misreading, const Diagnostics &diagnostics);

void report(const Misreading &misreading, bool isPartial,
            Diagnostics &diagnostics);

} // namespace tracegen

#endif // TRACEGEN_ANALYSIS_MISREADING_H
