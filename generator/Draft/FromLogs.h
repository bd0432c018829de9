// Drafts a grammar from a sample of a log. See docs/drafting.md.

#ifndef TRACEGEN_DRAFT_FROMLOGS_H
#define TRACEGEN_DRAFT_FROMLOGS_H

#include "Draft/Definitions.h"
#include "Draft/Sample.h"

namespace tracegen::draft {

struct DraftOptions {
  std::string dialect;
  /// What the grammar opens with, without the `//`.
  std::string comment;
  size_t maxRecords = 0;
  /// Other dialects read the rest of the log.
  bool isPartial = false;
  /// The one of those to extend, if any.
  Base base = {};
};

struct Drafted {
  /// Empty if no record was found, or after an error.
  std::string grammar;
  /// What the grammar's own check says, if it fails.
  std::string errors;
  size_t recordCount = 0;
  /// How many of the log's lines it reads, to judge by the sample.
  uint64_t linesRead = 0;
};

Drafted draftFromLogs(const Sample &sample, const DraftOptions &options);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_FROMLOGS_H
