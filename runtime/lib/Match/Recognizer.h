// Decides which record a line is. See Note [The least repair wins].

#ifndef TRACEGEN_LIB_MATCH_RECOGNIZER_H
#define TRACEGEN_LIB_MATCH_RECOGNIZER_H

#include "Dispatch/Keywords.h"
#include "Match/LineMatcher.h"
#include "tracegen/detail/Checkpoint.h"

namespace tracegen {

/// Records to try on a line, in the order in which they win a tie.
struct Choices {
  /// The last `late` of them start at one that opens with `%s`, and so could
  /// take anything. They lose to the others, of whatever version.
  Choices(std::vector<const RecordInfo *> records, size_t late)
      : early(static_cast<uint32_t>(records.size() - late)),
        dispatcher(std::move(records), Dispatcher::Stop::WhenFew) {}

  uint32_t early;
  Dispatcher dispatcher;
};

/// What an open block asks of its next line.
struct BlockSetting {
  /// Those of the lines so far, tried first; and those that have the block.
  VersionSet versions = everyVersion;
  VersionSet allowed = everyVersion;
  FlagSet flags = 0;
  bool hasLooseLines = false;
  /// That of its first line.
  Margin margin = Margin::None;
};

class Recognizer {
public:
  Recognizer(const ReaderOptions &options, LineInput &input, Arena &arena);

  /// Finds the top-level record that the line is, or ends in.
  bool recognize(const RawLine &line, Match &match);

  /// Finds which of `expected` the line is, unless it is foreign to the block.
  bool recognizeInBlock(const RawLine &line, Choices &expected,
                        const BlockSetting &setting, Match &match);

  /// What the last line starts with, unless its record holds that.
  Margin marginBefore(const Match &match) const {
    bool isRemoved = (match.repairs & repair::Prefix) != 0 || match.start != 0;
    return isRemoved && placeCount != 0 ? places[0].next : Margin::None;
  }

  /// Why the last line was given up on, if it was.
  std::optional<Refusal> refusal() const { return matcher.refusal; }

private:
  /// A search for the reading of the whole line that has the least repairs.
  struct Search {
    Choices &choices;
    const BlockSetting &setting;
    /// Only a reading with fewer is of interest.
    Repairs limit;
    Match &best;
    bool found = false;
  };

  /// Where a record can start: at 0, or after an indent and some prefixes.
  struct Place {
    size_t start;
    Margin next = Margin::None;
  };

  /// The candidates at a place that its keywords allow; see Choices.
  struct Hopefuls {
    Span<Candidate> early;
    Span<Candidate> late;
  };

  void startView() {
    keywords.startLine(tidy.current());
    placeCount = 0;
  }
  template <typename Read>
  bool readViews(const RawLine &line, TidyLine::Pieces pieces, Match &match,
                 Read read);
  void mapToInput(Match &match);

  bool readWholeLine(Search search);
  bool readRepaired(Search &search, Span<Candidate> candidates);
  void findPlaces();
  Hopefuls hopefulsAmong(Span<Candidate> candidates, const Choices &choices);
  void tryRecords(Search &search, Hopefuls hopefuls, Place place,
                  RepairRange range);
  void tryRecord(Search &search, const Candidate &candidate,
                 const Attempt &where, Repairs least, RepairRange range);
  Span<Candidate> candidatesAt(Dispatcher &dispatcher, size_t start);

  bool readMidLine(bool allowLoose, Match &match);
  bool tryStarts(StartFinder &starts, RepairRange range, std::string_view span,
                 bool sureOnly, Match &match);
  bool isForeign(const BlockSetting &setting);
  void keep(Match &match);

  Arena &arena;
  const BlockSetting outsideBlocks;
  Choices topLevel;
  Dispatcher wrappers;
  KeywordFilter keywords;
  StartFinder allStarts;
  StartFinder startsWithoutKeywords;
  TidyLine tidy;
  LineMatcher matcher;
  /// Those of the view, once they have been looked for.
  Place places[maxStackedWrappers + 2];
  size_t placeCount = 0;
  Stack<Candidate> withKeywords;
  std::vector<const RecordInfo *> starting;
  bool sawStart = false;
  /// That of the last record. Another's records will probably fail, and one
  /// search for a keyword shows that sooner. It changes no reading.
  const DialectInfo *likelyDialect = nullptr;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_RECOGNIZER_H
