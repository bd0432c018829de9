#include "Support/Input.h"

#include "Containers/UnpackedSource.h"
#include "Support/Display.h"
#include "Support/Messages.h"
#include "Support/Output.h"

#include "llvm/Support/FileSystem.h"

#include <chrono>
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>
#include <utility>

namespace fs = llvm::sys::fs;
using namespace std::chrono_literals;

namespace tracegen {

static std::string chosenTextKey;

TextKeyOption::TextKeyOption()
    : key("text-key", llvm::cl::value_desc("KEY"),
          llvm::cl::desc("Lines are JSON objects, with the log's text in this "
                         "key (Docker and journalctl need no option)"),
          llvm::cl::cat(commandOptions())) {
  key.setCallback([](const std::string &given) { chosenTextKey = given; });
}

static void reportUnreadable(std::string_view name, std::error_code error) {
  reportError(fmt::format("cannot read '{}': {}", name, error.message()));
}

/// The bytes as they are in the file.
class Input::File final : public Source {
public:
  File(const std::string &name, int descriptor, Output *output, bool isQuiet)
      : name(name), descriptor(descriptor), source(descriptor), output(output),
        isQuiet(isQuiet) {
    fs::file_status status;
    if (!fs::status(descriptor, status) && fs::is_regular_file(status))
      size = status.getSize();
  }

  ~File() override {
    if (descriptor != STDIN_FILENO)
      ::close(descriptor);
  }

  size_t read(char *buffer, size_t capacity) override {
    if (failed())
      return 0;
    if (output && size == 0 && wouldBlock())
      output->flush();
    size_t count = source.read(buffer, capacity);
    done += count;
    if (failed() && !isQuiet)
      reportUnreadable(name, source.error());
    else if (count == 0)
      eraseProgress();
    else if (hasTerminal)
      updateProgress();
    return count;
  }

  bool failed() const { return bool(source.error()); }

private:
  using Clock = std::chrono::steady_clock;

  bool wouldBlock() const {
    pollfd request = {descriptor, POLLIN, 0};
    return ::poll(&request, 1, /*timeout=*/0) <= 0;
  }

  void updateProgress() {
    // A live program's trickle takes long too, but is not being waited for.
    uint64_t megabytes = done / 1'000'000;
    if (megabytes == 0 || Clock::now() < nextUpdate)
      return;
    nextUpdate = Clock::now() + 100ms;
    std::string share = done <= size ? formatShare(done, size) + ", " : "";
    showProgress(
        fmt::format("{}{} MB of {}", share, formatCount(megabytes), name));
  }

  const std::string &name;
  int descriptor;
  DescriptorSource source;
  Output *output;
  bool isQuiet;
  /// Zero for a pipe.
  uint64_t size = 0;
  uint64_t done = 0;
  bool hasTerminal = ::isatty(STDERR_FILENO) != 0;
  Clock::time_point nextUpdate = Clock::now() + 500ms;
};

Input::Input(std::string name, int descriptor, Output *output, bool isQuiet)
    : displayName(std::move(name)),
      file(std::make_unique<File>(displayName, descriptor, output, isQuiet)) {
  // Only the first error is the cause.
  auto onDamage = [this, isQuiet](std::string_view message) {
    if (!failed() && !std::exchange(damaged, true) && !isQuiet)
      reportDamage(message, {displayName});
  };
  auto onWarning = [this, isQuiet](std::string_view message, uint64_t line) {
    if (!isQuiet)
      reportWarning(message, {displayName, line});
  };
  text = std::make_unique<UnpackedSource>(
      *file, chosenTextKey, ContainerReports{onDamage, onWarning});
}

Input::~Input() { eraseProgress(); }

std::unique_ptr<Input> Input::open(const std::string &path, Output *output) {
  if (path == "-")
    return std::unique_ptr<Input>(new Input("<stdin>", STDIN_FILENO, output));
  int descriptor = -1;
  if (std::error_code error = fs::openFileForRead(path, descriptor)) {
    reportUnreadable(path, error);
    return nullptr;
  }
  return std::unique_ptr<Input>(new Input(path, descriptor, output));
}

std::unique_ptr<Input> Input::openQuietly(const std::string &path) {
  int descriptor = -1;
  if (fs::openFileForRead(path, descriptor))
    return nullptr;
  return std::unique_ptr<Input>(
      new Input(path, descriptor, nullptr, /*isQuiet=*/true));
}

size_t Input::read(char *buffer, size_t capacity) {
  size_t count = text->read(buffer, capacity);
  if (onRead)
    onRead({buffer, count});
  return count;
}

bool Input::failed() const { return file->failed(); }

} // namespace tracegen
