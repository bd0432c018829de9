// A file or a pipe that the user named, as a stream of bytes.

#ifndef VMTRACE_SUPPORT_INPUT_H
#define VMTRACE_SUPPORT_INPUT_H

#include "tracegen/Source.h"

#include <functional>
#include <memory>
#include <string>

namespace tracegen {

class Output;

/// UTF-16 that starts with a byte order mark comes out as UTF-8. A long read
/// shows its progress if standard error is a terminal.
class Input final : public Source {
public:
  /// "-" is standard input. Returns null after reporting an error.
  ///
  /// `output`, if any, is flushed before each wait for input, so that results
  /// appear as a live program writes its log.
  static std::unique_ptr<Input> open(const std::string &path, Output *output);
  ~Input() override;

  size_t read(char *buffer, size_t capacity) override;

  /// The name that messages use.
  const std::string &name() const { return displayName; }

  /// Whether the input ended with an error, which has been reported.
  bool failed() const;

  /// Sees all that `read` returns.
  std::function<void(std::string_view)> onRead;

private:
  class File;
  Input(std::string name, int descriptor, Output *output);

  std::string displayName;
  std::unique_ptr<File> file;
  std::unique_ptr<Source> text;
};

} // namespace tracegen

#endif // VMTRACE_SUPPORT_INPUT_H
