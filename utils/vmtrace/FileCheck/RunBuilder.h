// Turns the records of one log into patterns.

#ifndef VMTRACE_FILECHECK_RUNBUILDER_H
#define VMTRACE_FILECHECK_RUNBUILDER_H

#include "FileCheck/Pattern.h"
#include "Records/RecordFilter.h"

#include "tracegen/Printer.h"

namespace tracegen {

/// What is checked of the lines that no record matches.
enum class TextChecks { Words, Exact, Skip };

class RunBuilder {
public:
  struct Options {
    const DialectSet &dialects;
    const RecordFilter &filter;
    TextChecks text = TextChecks::Words;
    /// Text that matches anything, wherever a string holds it.
    std::vector<std::string> wildcards;
  };

  explicit RunBuilder(const Options &options);

  /// Takes each top-level record. If it fails, `error` says why.
  [[nodiscard]] bool add(const Record &record);
  const std::string &error() const { return printer.error(); }

  size_t size() const { return lines.size(); }
  Run take() { return std::move(lines); }

private:
  struct Context {
    std::string subject;
    bool isChosen = false;
    /// Counts the chosen records.
    size_t ordinal = 0;
  };

  void noteContexts(const Record &record, Context context);
  void addLines(const PrintedLine &printed);
  void addText(const Text &text, const Context &context, LinePattern line);
  void addWords(const PrintedLine &printed, const Context &context,
                const LinePattern &empty);
  void addValue(const PrintedLine &printed, const Word &word,
                const Context &context, LinePattern &line) const;
  void addString(std::string_view text, bool numbersVary,
                 LinePattern &line) const;
  /// Returns false if the line has nothing to check.
  bool finish(LinePattern line, const Context &context);

  const Options &options;
  std::vector<const DialectInfo *> wrappers;
  Printer printer;
  Buffer scratch;
  /// One for each line record of the record in hand, in the log's order.
  std::vector<Context> contexts;
  size_t printedCount = 0;
  size_t chosenCount = 0;
  size_t lastOrdinal = 0;
  /// Of the next line to the last one in `lines`.
  Relation relation = Relation::Later;
  Run lines;
};

} // namespace tracegen

#endif // VMTRACE_FILECHECK_RUNBUILDER_H
