// Writes a random log that is valid for some dialects.

#ifndef TRACEGEN_SYNTH_SYNTHESIZER_H
#define TRACEGEN_SYNTH_SYNTHESIZER_H

#include "Synth/Drafter.h"

#include <deque>
#include <map>
#include <set>

namespace tracegen {

struct SynthOptions {
  uint64_t seed = 0;
  /// The log reads back under these: with no Text, and with no layout.
  ReaderOptions reader = {};
  Variety variety = Variety::Plausible;
  /// If not empty, only the dialects that have this version are written.
  std::string version = {};
  /// If set, each top-level record is, or holds, one that this accepts.
  std::function<bool(const RecordInfo &)> accepts = {};
};

/// The first records are a tour: each line in each of its places, then in each
/// of its versions, then through each of its branches. The rest are random.
class Synthesizer {
public:
  explicit Synthesizer(const SynthOptions &options);

  /// Returns the next top-level record, which is valid until the next call; or
  /// null if none can be found that would read back.
  const Draft *next();

  /// The same, but null also once the tour is over.
  const Draft *nextOnTour();

  /// The lines that were asked for and have not been written.
  std::vector<const RecordInfo *> unwrittenLines() const;

private:
  struct Goal {
    const Site *site = nullptr;
    VersionSet versions = 0;
    enum class Kind { Site, Version, Branch } kind = Kind::Site;
    std::optional<Branch> branch = {};
    unsigned postponements = 0;
  };
  struct Coverage {
    VersionSet versions = 0;
    std::set<Branch> branches;
  };
  enum class Outcome { Written, Impossible, NotHere };

  void planTour();
  const Draft *nextAtRandom();
  bool isMet(const Goal &goal);
  Outcome pursue(const Goal &goal);
  bool compose(const Goal &goal, unsigned density);
  bool fillShares();
  bool fitsAfterRecent();
  void keep();

  Variety variety;
  Random random;
  Drafter drafter;
  std::vector<Site> sites;
  std::deque<Goal> tour;
  std::map<const RecordInfo *, Coverage> covered;
  std::set<const RecordInfo *> written;
  Draft draft;

  /// The last records could take the next one's lines for their own.
  struct Recent {
    std::string text;
    size_t lines;
  };
  std::deque<Recent> recent;
};

} // namespace tracegen

#endif // TRACEGEN_SYNTH_SYNTHESIZER_H
