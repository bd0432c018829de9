// Points from a dialect's tables into the text of its grammar.

#ifndef VMTRACE_EXPLAIN_GRAMMARSOURCES_H
#define VMTRACE_EXPLAIN_GRAMMARSOURCES_H

#include "Records/DialectSet.h"

#include "Analysis/Mismatch.h"

#include <map>

namespace tracegen {

/// A place in a text, to be shown with a caret.
struct Excerpt {
  std::string file;
  uint64_t line = 0;
  std::string text;
  size_t offset = 0;
};

class GrammarSources {
public:
  explicit GrammarSources(const DialectSet &dialects);
  ~GrammarSources();

  Excerpt definitionOf(const RecordInfo &record);

  /// Returns the part of the line's format that the mismatch is about.
  Excerpt originOf(const RecordInfo &line, const Mismatch &mismatch);

private:
  LoadedGrammar &grammarOf(const DialectInfo &dialect);

  const DialectSet &dialects;
  std::map<const DialectInfo *, std::unique_ptr<LoadedGrammar>> builtins;
};

} // namespace tracegen

#endif // VMTRACE_EXPLAIN_GRAMMARSOURCES_H
