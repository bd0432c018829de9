// What all commands share: their arguments and their exit status.

#ifndef VMTRACE_SUPPORT_COMMAND_H
#define VMTRACE_SUPPORT_COMMAND_H

#include "llvm/Support/CommandLine.h"

#include <cstdint>
#include <string>
#include <vector>

namespace tracegen {

enum class ExitStatus {
  Done = 0,
  /// A check failed, or the input is wrong.
  Failed = 1,
  WrongCall = 2,
};

/// `--help` lists the options of this category, and none of LLVM's own.
llvm::cl::OptionCategory &commandOptions();

/// A command's arguments. It declares its options as local `cl::opt`s, and
/// then calls `parse`.
class CommandLine {
public:
  CommandLine(std::string_view command, std::string_view summary,
              llvm::ArrayRef<char *> arguments);

  /// Returns false after reporting a wrong call. `--help` ends with `examples`.
  [[nodiscard]] bool parse(std::string_view examples);

  /// Whether an option stands alone, so that it takes the next word as its
  /// value.
  bool hasBare(std::string_view option) const;

private:
  std::string program;
  std::string summary;
  llvm::ArrayRef<char *> arguments;
};

/// What a `--top=N` allows: 0 is all.
inline size_t limitOf(unsigned top) { return top == 0 ? SIZE_MAX : top; }

/// The `FILE...` of a command line.
class FileArguments {
public:
  /// Standard input, as "-", if no file was given.
  std::vector<std::string> paths() const;

private:
  llvm::cl::list<std::string> given{llvm::cl::Positional,
                                    llvm::cl::desc("[FILE...]"),
                                    llvm::cl::cat(commandOptions())};
};

} // namespace tracegen

#endif // VMTRACE_SUPPORT_COMMAND_H
