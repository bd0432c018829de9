// Lines up the versions of two grammars.

#ifndef TRACEGEN_DIFF_VERSIONS_H
#define TRACEGEN_DIFF_VERSIONS_H

#include "Model/Model.h"

#include <optional>

namespace tracegen::diff {

/// A version of each grammar, whose spellings are to be compared.
struct VersionPair {
  enum class Kind {
    Shared,  ///< Both are the same version.
    Added,   ///< `after` is new, and `before` is the one that it follows.
    Removed, ///< `before` is gone, and `after` is the one that follows it.
  };
  Kind kind = Kind::Shared;
  VersionSet before = 0;
  VersionSet after = 0;
};

class VersionMap {
public:
  /// Versions are the same if their names are. A dialect's unnamed version is
  /// the oldest of those that it gains, or the newest of those that it loses.
  VersionMap(const model::Dialect &before, const model::Dialect &after);

  const std::vector<VersionPair> &pairs() const { return all; }

  /// Returns the shared versions that `before` has and `after` lacks, as the
  /// new grammar numbers them.
  VersionSet lost(VersionSet before, VersionSet after) const;
  VersionSet gained(VersionSet before, VersionSet after) const;

  /// If the newest version is a new one, and drops what the newest had before:
  /// returns that earlier version's name in the new grammar.
  std::optional<std::string> lastToHave(VersionSet before,
                                        VersionSet after) const;

  /// Returns, for example, ` in new version 3`; or nothing for all the shared
  /// versions. Removed versions are numbered as in the old grammar.
  std::string describe(VersionPair::Kind kind, VersionSet versions) const;

private:
  const model::Dialect &before;
  const model::Dialect &after;
  std::vector<VersionPair> all;
};

} // namespace tracegen::diff

#endif // TRACEGEN_DIFF_VERSIONS_H
