#include "Support/Output.h"

#include "Support/Messages.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Errno.h"

#include <fmt/core.h>
#include <unistd.h>

namespace fs = llvm::sys::fs;

namespace tracegen {

Output::~Output() {
  if (draft)
    llvm::consumeError(draft->discard());
  else
    flush();
  if (ownsDescriptor)
    ::close(descriptor);
}

bool Output::fail(std::error_code error) {
  failure = error;
  if (error != std::errc::broken_pipe)
    reportError(fmt::format("cannot write {}: {}", name, error.message()));
  return false;
}

bool Output::open(const std::string &path) {
  if (path == "-")
    return true;
  name = "'" + path + "'";

  fs::file_status earlier;
  bool exists = !fs::status(path, earlier);
  // A device or a pipe cannot be replaced, and a folder gives its error here.
  if (exists && !fs::is_regular_file(earlier)) {
    if (std::error_code error =
            fs::openFileForWrite(path, descriptor, fs::CD_OpenExisting))
      return fail(error);
    ownsDescriptor = true;
    return true;
  }

  llvm::SmallString<128> resolved;
  destination = fs::real_path(path, resolved) ? path : std::string(resolved);
  llvm::Expected<fs::TempFile> created =
      fs::TempFile::create(destination + ".tmp-%%%%%%");
  if (!created)
    return fail(llvm::errorToErrorCode(created.takeError()));
  descriptor = draft.emplace(std::move(*created)).FD;
  if (exists)
    if (std::error_code error =
            fs::setPermissions(descriptor, earlier.permissions()))
      return fail(error);
  return true;
}

bool Output::flush() {
  std::string_view rest = pending.view();
  if (!rest.empty() && progressIsShown() && ::isatty(descriptor))
    eraseProgress();
  while (!rest.empty() && !failure) {
    ssize_t written = llvm::sys::RetryAfterSignal(-1, ::write, descriptor,
                                                  rest.data(), rest.size());
    if (written < 0)
      fail({errno, std::generic_category()});
    else
      rest.remove_prefix(static_cast<size_t>(written));
  }
  pending.clear();
  return !failure;
}

ExitStatus Output::commit() {
  if (flush() && draft) {
    llvm::Error error = draft->keep(destination);
    draft.reset();
    if (error)
      fail(llvm::errorToErrorCode(std::move(error)));
  }
  return !failure || failure == std::errc::broken_pipe ? ExitStatus::Done
                                                       : ExitStatus::Failed;
}

} // namespace tracegen
