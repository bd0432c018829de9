// Where a command's results go.

#ifndef VMTRACE_SUPPORT_OUTPUT_H
#define VMTRACE_SUPPORT_OUTPUT_H

#include "Support/Command.h"
#include "Support/OutputFile.h"

#include "tracegen/Buffer.h"

#include <system_error>

namespace tracegen {

/// An OutputFile with a buffer, which reports its own errors.
class Output {
public:
  /// Without `commit`, a file is left as it was.
  ~Output();

  /// "-" is standard output. Returns false after reporting an error.
  [[nodiscard]] bool open(const std::string &path);

  /// What has not been written yet. Append to it, then call `drain`.
  Buffer &buffer() { return pending; }

  /// Writes the buffer if it is full enough. Returns false when there is no
  /// point in going on: a write has failed, or the reader has gone.
  bool drain() {
    return pending.size() < usualWrite ? !file.hasFailed() : flush();
  }
  bool flush();

  bool write(std::string_view text) {
    pending.append(text);
    return drain();
  }

  /// The same for much text, which it does not copy.
  bool writeThrough(std::string_view text);

  /// Writes the rest, and puts the file in place. A reader that went away
  /// early, as `head` does, is no failure. A damaged input is one, though the
  /// command went on: a file is then left as it was.
  [[nodiscard]] ExitStatus commit();

private:
  static constexpr size_t usualWrite = size_t(64) << 10;

  bool report(bool succeeded) const;
  bool writeToFile(std::string_view text);

  OutputFile file;
  Buffer pending;
};

/// Returns false after reporting that `path` is one of the files being read.
/// "-" is standard output or standard input.
bool verifyNotRead(const std::string &path, llvm::ArrayRef<std::string> inputs);

/// The `-o FILE` of a command line.
struct OutputOption {
  llvm::cl::opt<std::string> path{
      "o", llvm::cl::desc("Write to this file instead of standard output"),
      llvm::cl::value_desc("FILE"), llvm::cl::init("-"),
      llvm::cl::cat(commandOptions())};
};

} // namespace tracegen

#endif // VMTRACE_SUPPORT_OUTPUT_H
