// Turns the records of one log into patterns.

#ifndef VMTRACE_FILECHECK_RUNBUILDER_H
#define VMTRACE_FILECHECK_RUNBUILDER_H

#include "FileCheck/LineBuilder.h"
#include "FileCheck/Transcript.h"
#include "FileCheck/VaryingFields.h"

#include "tracegen/Printer.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tracegen {

/// What is checked of the lines that no record matches.
enum class TextChecks { Words, Exact, Skip };

class RunBuilder {
public:
  struct Options {
    const DialectSet &dialects;
    const VaryingFields &varying;
    TextChecks text = TextChecks::Words;
    std::vector<std::string> wildcards;
  };

  /// Says whether a record is to be checked, with all that it holds.
  using Chooser = llvm::function_ref<bool(const Record &)>;

  /// Every line is added to `transcript`, if there is one.
  RunBuilder(const Options &options, Dictionary &dictionary,
             Transcript *transcript);

  /// Takes each top-level record. If it fails, `error` says why.
  [[nodiscard]] bool add(const Record &record, Chooser isChosen);
  const std::string &error() const { return printer.error(); }

  size_t size() const { return run.lines.size(); }
  Run take();

private:
  struct Context {
    LinePlace place;
    uint32_t subject = 0;
    /// The chosen record around the line, if there is one, and its number.
    const RecordInfo *chosen = nullptr;
    size_t ordinal = 0;
  };

  void noteContexts(const Record &record, Chooser isChosen, Context context);
  void addLines(const PrintedLine &printed);
  void addText(std::string_view text, std::string_view end,
               const Context &context);
  void addWords(const PrintedLine &printed, std::string_view end,
                const Context &context);
  void addValue(const PrintedLine &printed, const Word &word,
                const Context &context);
  /// Makes a line of the pieces, which stand for `text`.
  void finish(std::string_view text, std::string_view end,
              const Context &context);
  /// Passes over text that no check matches.
  void skip(std::string_view text);
  Relation relationToLast() const;

  const Options &options;
  Dictionary &dictionary;
  Transcript *transcript;
  std::vector<const DialectInfo *> wrappers;
  Printer printer;
  Buffer scratch;
  LineBuilder pieces;
  /// One for each line record of the record in hand, in the log's order.
  std::vector<Context> contexts;
  size_t printedCount = 0;
  size_t chosenCount = 0;
  size_t lastOrdinal = 0;

  /// Since the last line of the run.
  Gap gap;
  bool hasSkippedReturn = false;
  /// Of a pattern that began here.
  Start start = Start::Line;
  uint64_t lineNumber = 1;
  Run run;
};

} // namespace tracegen

#endif // VMTRACE_FILECHECK_RUNBUILDER_H
