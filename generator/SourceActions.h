// The actions of trace-tblgen that read a VM's source, and their options.

#ifndef TRACEGEN_SOURCEACTIONS_H
#define TRACEGEN_SOURCEACTIONS_H

#include "Draft/Source/Import.h"

#include "llvm/Support/CommandLine.h"

namespace tracegen {

/// Each function reports its own errors.
class SourceActions {
public:
  explicit SourceActions(llvm::cl::OptionCategory &category);

  bool imports() const { return importFlag; }
  bool checks() const { return !checkedPaths.empty(); }

  /// Returns false after a wrong call.
  [[nodiscard]] bool verifyCall(llvm::ArrayRef<std::string> includeDirs);

  /// Returns the grammar's text.
  std::optional<std::string> import(llvm::ArrayRef<std::string> paths);

  /// Returns whether the sources and the grammar agree.
  bool check(const Grammar &grammar, Diagnostics &diagnostics);

private:
  bool read(llvm::ArrayRef<std::string> paths);

  llvm::cl::opt<bool> importFlag;
  llvm::cl::list<std::string> checkedPaths;
  llvm::cl::list<std::string> printers;
  llvm::cl::list<std::string> defines;
  llvm::cl::opt<std::string> prefix;
  draft::ImportOptions options;
  std::vector<std::unique_ptr<llvm::MemoryBuffer>> files;
};

} // namespace tracegen

#endif // TRACEGEN_SOURCEACTIONS_H
