// A file or a pipe that the user named, as the text that it holds.

#ifndef VMTRACE_SUPPORT_INPUT_H
#define VMTRACE_SUPPORT_INPUT_H

#include "Support/Command.h"

#include "tracegen/Source.h"

#include <functional>
#include <memory>
#include <string>

namespace tracegen {

class Output;

/// What is compressed, in UTF-16 or in JSON envelopes comes out as plain text.
/// A long read shows its progress if standard error is a terminal.
class Input final : public Source {
public:
  /// "-" is standard input. Returns null after reporting an error.
  ///
  /// `output`, if any, is flushed before each wait for input, so that results
  /// appear as a live program writes its log.
  static std::unique_ptr<Input> open(const std::string &path, Output *output);

  /// For a look ahead at a file that will be read again: it reports nothing.
  static std::unique_ptr<Input> openQuietly(const std::string &path);

  ~Input() override;

  size_t read(char *buffer, size_t capacity) override;

  /// The name that messages use.
  const std::string &name() const { return displayName; }

  /// Whether the file could not be read, which has been reported.
  bool failed() const;

  /// Whether the text ended early, as in a cut archive. That has been reported,
  /// and fails `Output::commit`, so a command may go on with what it has.
  bool isDamaged() const { return damaged; }

  /// Sees all that `read` returns.
  std::function<void(std::string_view)> onRead;

private:
  class File;
  Input(std::string name, int descriptor, Output *output, bool isQuiet = false);

  std::string displayName;
  std::unique_ptr<File> file;
  std::unique_ptr<Source> text;
  bool damaged = false;
};

/// The `--text-key=KEY` of a command line. It applies to every Input.
struct TextKeyOption {
  TextKeyOption();

  llvm::cl::opt<std::string> key;
};

} // namespace tracegen

#endif // VMTRACE_SUPPORT_INPUT_H
