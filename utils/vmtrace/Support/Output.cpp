#include "Support/Output.h"

#include "Support/Messages.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

#include <filesystem>
#include <fmt/core.h>
#include <unistd.h>

namespace fs = llvm::sys::fs;

namespace tracegen {

/// Unlike `fs::real_path`, this follows a link to a file that is not there yet.
static std::filesystem::path followLinks(std::filesystem::path path) {
  std::error_code error;
  std::filesystem::path target = std::filesystem::read_symlink(path, error);
  return error ? path : followLinks(path.parent_path() / target);
}

static bool isStandardOutput(const fs::file_status &file) {
  fs::file_status standard;
  return !fs::status(STDOUT_FILENO, standard) && fs::equivalent(file, standard);
}

Output::~Output() {
  if (draft.empty())
    flush();
  else
    ::unlink(draft.c_str());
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
  if (std::error_code error = fs::status(path, earlier))
    return error == std::errc::no_such_file_or_directory ? openDraft(path)
                                                         : fail(error);
  if (isStandardOutput(earlier))
    return true;
  // A device or a pipe cannot be replaced, and a folder gives its error here.
  if (!fs::is_regular_file(earlier)) {
    if (std::error_code error =
            fs::openFileForWrite(path, descriptor, fs::CD_OpenExisting))
      return fail(error);
    ownsDescriptor = true;
    return true;
  }

  if (std::error_code error = fs::access(path, fs::AccessMode::Write))
    return fail(error);
  if (!openDraft(path))
    return false;
  if (std::error_code error =
          fs::setPermissions(descriptor, earlier.permissions()))
    return fail(error);
  return true;
}

/// `fs::TempFile` would take each '%' in the folder's name for a random digit.
bool Output::openDraft(const std::string &path) {
  std::filesystem::path place = followLinks(path);
  destination = place.string();
  place.replace_filename(
      fmt::format("vmtrace-{:x}.tmp", llvm::sys::Process::GetRandomNumber()));
  if (std::error_code error =
          fs::openFileForWrite(place.string(), descriptor, fs::CD_CreateNew))
    return fail(error);
  ownsDescriptor = true;
  draft = place.string();
  llvm::sys::RemoveFileOnSignal(draft);
  return true;
}

void Output::keepDraft() {
  // Some file systems report a full disk only when the file is closed.
  ownsDescriptor = false;
  if (::close(descriptor) != 0)
    fail({errno, std::generic_category()});
  else if (std::error_code error = fs::rename(draft, destination))
    fail(error);
  else
    draft.clear();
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
  if (flush() && !draft.empty())
    keepDraft();
  return !failure || failure == std::errc::broken_pipe ? ExitStatus::Done
                                                       : ExitStatus::Failed;
}

} // namespace tracegen
