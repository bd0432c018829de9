// The options of every command that reads or writes records.

#ifndef VMTRACE_COMMONOPTIONS_H
#define VMTRACE_COMMONOPTIONS_H

#include "Records/RecordFilter.h"
#include "Support/Output.h"

namespace tracegen {

struct CommonOptions {
  explicit CommonOptions(DialectSet::Use use = DialectSet::Use::ReadingLogs)
      : dialects(use) {}

  /// Loads the grammars and looks the records up. See DialectSet::load.
  [[nodiscard]] ExitStatus load(llvm::ArrayRef<std::string> inputs,
                                llvm::ArrayRef<std::string> warningFlags = {}) {
    if (!verifyNotRead(destination.path, inputs) ||
        !verifyNotRead(destination.path, dialects.grammarFiles()))
      return ExitStatus::WrongCall;
    ExitStatus status = dialects.load(warningFlags);
    if (status == ExitStatus::Done && !filter.resolve(dialects))
      return ExitStatus::WrongCall;
    return status;
  }

  DialectSet dialects;
  RecordFilter filter;
  OutputOption destination;
};

} // namespace tracegen

#endif // VMTRACE_COMMONOPTIONS_H
