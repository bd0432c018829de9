// Decides which record a line is.

#ifndef TRACEGEN_LIB_MATCH_RECOGNIZER_H
#define TRACEGEN_LIB_MATCH_RECOGNIZER_H

#include "Dispatch/Keywords.h"
#include "Match/LineMatcher.h"

namespace tracegen {

/// Records to try on a line, in order.
struct Choices {
  /// `late` of them, at the end, could take a wrapper's prefix for their own
  /// text, and are tried after the wrappers.
  Choices(std::vector<const RecordInfo *> records, size_t late)
      : early(static_cast<uint32_t>(records.size() - late)),
        failedLast(records.size()),
        dispatcher(std::move(records), Dispatcher::Stop::WhenFew) {}

  uint32_t early;
  /// Whether the engine failed when it last tried each record.
  std::vector<uint8_t> failedLast;
  Dispatcher dispatcher;
};

/// What an open block asks of its next line.
struct BlockSetting {
  /// Those of the lines so far, tried first; and those that have the block.
  VersionSet versions = everyVersion;
  VersionSet allowed = everyVersion;
  FlagSet flags = 0;
  bool hasLooseLines = false;
};

class Recognizer {
public:
  Recognizer(const ReaderOptions &options, LineInput &input, Arena &arena);

  /// Finds the top-level record that the line is, or ends in.
  bool recognize(const RawLine &line, Match &match);

  /// Finds which of `expected` the line is, unless it is foreign to the block.
  bool recognizeInBlock(const RawLine &line, Choices &expected,
                        const BlockSetting &setting, Match &match);

  /// Why the last line was given up on, if it was.
  std::optional<Refusal> refusal() const { return matcher.refusal; }

private:
  enum class Tier { Early, Late, Both };

  bool tryWholeLine(Choices &choices, const BlockSetting &setting,
                    bool allowLoose, Match &match);
  bool tryUnusual(Choices &choices, const BlockSetting &setting,
                  bool allowLoose, Match &match);
  bool isForeign(bool mayBeMidLine, Match &match);
  Span<Candidate> candidatesAt(Dispatcher &dispatcher, size_t start);
  bool tryAt(Choices &choices, Span<Candidate> candidates, Tier tier, Mode mode,
             Attempt where, VersionSet allowed, Match &match);
  bool trySlowRecord(Choices &choices, const Candidate &candidate, Mode mode,
                     const Attempt &where, Match &match);
  bool tryWrapped(Choices &choices, Attempt where, VersionSet allowed,
                  bool allowLoose, unsigned depth, Match &match);
  bool tryMidLine(bool allowLoose, Match &match);
  bool tryStarts(StartFinder &starts, Mode mode, std::string_view span,
                 bool sureOnly, Match &match);
  void keep(Match &match);

  Arena &arena;
  const BlockSetting outsideBlocks;
  Choices topLevel;
  Dispatcher wrappers;
  KeywordFilter keywords;
  StartFinder allStarts;
  StartFinder usualStarts;
  LineMatcher matcher;
  std::vector<const RecordInfo *> starting;
  bool sawStart = false;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_RECOGNIZER_H
