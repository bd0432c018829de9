// The dialects that a command works with.

#ifndef VMTRACE_RECORDS_DIALECTSET_H
#define VMTRACE_RECORDS_DIALECTSET_H

#include "Support/Command.h"

#include "tracegen/Reader.h"

#include "llvm/Support/MemoryBuffer.h"

namespace tracegen {

struct LoadedGrammar;

/// Declares `--dialect`, `--grammar`, `-I`, `--prefix` and `--as-version`, and
/// owns the grammars that they load.
class DialectSet {
public:
  /// A command that reads no log lacks the last two.
  enum class Use { ReadingLogs, Other };

  explicit DialectSet(Use use = Use::ReadingLogs);
  ~DialectSet();

  /// Call it once the command line is parsed. It reports its errors.
  /// `warningFlags` are what follows each `-W`.
  [[nodiscard]] ExitStatus load(llvm::ArrayRef<std::string> warningFlags = {});

  const std::vector<const DialectInfo *> &dialects() const {
    return options.dialects;
  }
  const ReaderOptions &readerOptions() const { return options; }

  std::vector<std::string> grammarFiles() const {
    return {grammarPaths.begin(), grammarPaths.end()};
  }

  std::vector<std::string> includeFolders() const {
    return {includeDirs.begin(), includeDirs.end()};
  }

  /// Returns null for a built-in dialect.
  LoadedGrammar *grammarOf(const DialectInfo &dialect) const;

private:
  const DialectInfo *loadGrammar(std::unique_ptr<llvm::MemoryBuffer> text);
  ExitStatus addGrammars();
  ExitStatus addBuiltins();
  ExitStatus addWrappers();
  ExitStatus chooseVersion();
  bool has(std::string_view dialect) const;

  llvm::cl::list<std::string> names;
  llvm::cl::list<std::string> grammarPaths;
  llvm::cl::list<std::string> includeDirs;
  llvm::cl::list<std::string> prefixes;
  llvm::cl::opt<std::string> version;
  std::vector<std::unique_ptr<LoadedGrammar>> grammars;
  std::vector<std::string> warnings;
  ReaderOptions options;
};

} // namespace tracegen

#endif // VMTRACE_RECORDS_DIALECTSET_H
