// Finds the pattern that forbids more records of the types that are checked.

#ifndef VMTRACE_FILECHECK_CLOSURE_H
#define VMTRACE_FILECHECK_CLOSURE_H

#include "Events/Condition.h"
#include "FileCheck/Merge.h"
#include "FileCheck/Transcript.h"
#include "Records/RecordFilter.h"

namespace tracegen {

struct Coverage {
  const DialectSet &dialects;
  const RecordFilter &filter;
  const std::vector<Condition> &conditions;
  /// The types of which the runs have different lines.
  const RecordTypes &disputed;
};

struct Closure {
  /// Matches within each line that must not be there. Empty if there is none.
  std::string regex;
  /// The types, besides the disputed, that no pattern tells from other lines.
  RecordTypes open;
};

/// It is for checks that leave some lines out.
Closure closeChecks(const Coverage &coverage, const Transcript &transcript);

} // namespace tracegen

#endif // VMTRACE_FILECHECK_CLOSURE_H
