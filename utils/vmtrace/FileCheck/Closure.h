// Finds the pattern that forbids more records of the types that are checked.

#ifndef VMTRACE_FILECHECK_CLOSURE_H
#define VMTRACE_FILECHECK_CLOSURE_H

#include "FileCheck/Merge.h"
#include "FileCheck/Transcript.h"
#include "Records/RecordFilter.h"

namespace tracegen {

/// One `--where`.
struct Requirement {
  enum class Test { Equals, Matches, Other };
  std::string key;
  Test test;
  std::string value;
};

struct Coverage {
  const DialectSet &dialects;
  const RecordFilter &filter;
  std::vector<Requirement> requirements;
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
