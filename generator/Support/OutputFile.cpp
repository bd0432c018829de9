#include "Support/OutputFile.h"

#include "Support/FileIdentity.h"
#include "Support/Process.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

#include <cerrno>
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

namespace fs = llvm::sys::fs;

namespace tracegen {

static std::error_code lastError() { return {errno, std::generic_category()}; }

std::string describeOutput(const std::string &path) {
  return path == "-" ? "standard output" : "'" + path + "'";
}

OutputFile::~OutputFile() {
  if (isDraft())
    ::unlink(draft.c_str());
  if (ownsDescriptor)
    ::close(descriptor);
}

bool OutputFile::isTerminal() const { return ::isatty(descriptor) != 0; }

std::string OutputFile::problem() const {
  return !failure || failure == std::errc::broken_pipe
             ? ""
             : fmt::format("cannot write {}: {}", name, failure.message());
}

bool OutputFile::check(std::error_code error) {
  if (!failure)
    failure = error;
  return !failure;
}

bool OutputFile::wouldReplace(const std::string &path) {
  return !descriptorOfOutput(path) && !isDescriptorEntry(path) &&
         fs::is_regular_file(path);
}

bool OutputFile::open(const std::string &path) {
  name = describeOutput(path);
  if (std::optional<int> inherited = descriptorOfOutput(path)) {
    descriptor = *inherited;
    return true;
  }

  fs::file_status earlier;
  if (std::error_code error = fs::status(path, earlier))
    return error == std::errc::no_such_file_or_directory ? openDraft(path)
                                                         : check(error);
  if (!wouldReplace(path))
    return openInPlace(path);
  if (!check(fs::access(path, fs::AccessMode::Write)) || !openDraft(path))
    return false;
  // Only root may give a file away, so a failure is no error.
  fs::changeFileOwnership(descriptor, earlier.getUser(), earlier.getGroup());
  return check(fs::setPermissions(descriptor, earlier.permissions()));
}

/// A folder gives its error here.
bool OutputFile::openInPlace(const std::string &path) {
  return ownsDescriptor = check(fs::openFileForWrite(
             path, descriptor, fs::CD_OpenExisting, fs::OF_Append));
}

/// `fs::TempFile` would take each '%' in the folder's name for a random digit.
bool OutputFile::openDraft(const std::string &path) {
  std::filesystem::path place = followLinks(path);
  destination = place.string();
  place.replace_filename(
      fmt::format("tracegen-{:x}.tmp", llvm::sys::Process::GetRandomNumber()));
  removeOnSuddenExit(place.string());
  if (!check(
          fs::openFileForWrite(place.string(), descriptor, fs::CD_CreateNew)))
    return false;
  ownsDescriptor = true;
  draft = place.string();
  return true;
}

bool OutputFile::write(std::string_view text) {
  while (!text.empty() && !failure) {
    ssize_t written = ::write(descriptor, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd request = {descriptor, POLLOUT, 0};
      ::poll(&request, 1, /*timeout=*/-1);
    } else if (errno != EINTR) {
      check(lastError());
    }
  }
  return !failure;
}

bool OutputFile::commit() {
  if (failure || !isDraft())
    return !failure;
  // Some file systems report a full disk only when the file is closed.
  ownsDescriptor = false;
  if (::close(descriptor) != 0)
    return check(lastError());
  if (check(fs::rename(draft, destination)))
    draft.clear();
  return !failure;
}

} // namespace tracegen
