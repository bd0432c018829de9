// The options of every command that reads or writes records.

#ifndef VMTRACE_COMMONOPTIONS_H
#define VMTRACE_COMMONOPTIONS_H

#include "Records/RecordFilter.h"
#include "Support/Input.h"
#include "Support/Output.h"

namespace tracegen {

struct CommonOptions {
  explicit CommonOptions(DialectSet::Use use = DialectSet::Use::ReadingLogs)
      : dialects(use) {
    if (use != DialectSet::Use::ReadingLogs)
      textKey.key.removeArgument();
  }

  /// Loads the grammars and looks the records up. See DialectSet::load. It
  /// refuses an output that is one of `inputs`, or a part of a grammar.
  [[nodiscard]] ExitStatus load(llvm::ArrayRef<std::string> inputs,
                                llvm::ArrayRef<std::string> warningFlags = {});

  DialectSet dialects;
  RecordFilter filter;
  TextKeyOption textKey;
  OutputOption destination;
};

/// Returns false after reporting that `output` is a loaded grammar, or a file
/// that one includes.
bool verifyNotInGrammars(const std::string &output, const DialectSet &dialects);

} // namespace tracegen

#endif // VMTRACE_COMMONOPTIONS_H
