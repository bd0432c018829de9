#include "Support/OutputFile.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>
#include <filesystem>
#include <fmt/core.h>
#include <unistd.h>

namespace fs = llvm::sys::fs;

namespace tracegen {

static std::error_code lastError() { return {errno, std::generic_category()}; }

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

static std::string describe(const std::string &name, std::error_code failure) {
  return !failure || failure == std::errc::broken_pipe
             ? ""
             : fmt::format("cannot write {}: {}", name, failure.message());
}

OutputFile::~OutputFile() {
  if (isDraft())
    ::unlink(draft.c_str());
  if (ownsDescriptor)
    ::close(descriptor);
}

bool OutputFile::isTerminal() const { return ::isatty(descriptor) != 0; }

std::string OutputFile::problem() const { return describe(name, failure); }

bool OutputFile::check(std::error_code error) {
  if (!failure)
    failure = error;
  return !failure;
}

bool OutputFile::open(const std::string &path) {
  if (path == "-")
    return true;
  name = "'" + path + "'";

  fs::file_status earlier;
  if (std::error_code error = fs::status(path, earlier))
    return error == std::errc::no_such_file_or_directory ? openDraft(path)
                                                         : check(error);
  if (isStandardOutput(earlier))
    return true;
  // A device or a pipe cannot be replaced, and a folder gives its error here.
  if (!fs::is_regular_file(earlier))
    return ownsDescriptor = check(
               fs::openFileForWrite(path, descriptor, fs::CD_OpenExisting));
  return check(fs::access(path, fs::AccessMode::Write)) && openDraft(path) &&
         check(fs::setPermissions(descriptor, earlier.permissions()));
}

/// `fs::TempFile` would take each '%' in the folder's name for a random digit.
bool OutputFile::openDraft(const std::string &path) {
  std::filesystem::path place = followLinks(path);
  destination = place.string();
  place.replace_filename(
      fmt::format("tracegen-{:x}.tmp", llvm::sys::Process::GetRandomNumber()));
  if (!check(
          fs::openFileForWrite(place.string(), descriptor, fs::CD_CreateNew)))
    return false;
  ownsDescriptor = true;
  draft = place.string();
  llvm::sys::RemoveFileOnSignal(draft);
  // That has caught this signal too.
  std::signal(SIGXFSZ, SIG_IGN);
  return true;
}

bool OutputFile::write(std::string_view text) {
  while (!text.empty() && !failure) {
    ssize_t written = llvm::sys::RetryAfterSignal(-1, ::write, descriptor,
                                                  text.data(), text.size());
    if (written < 0)
      return check(lastError());
    text.remove_prefix(static_cast<size_t>(written));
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

void surviveFailedWrites(const char *program) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  static const char *const programName = program;
  // The streams must exist first, so that they outlast the handler. It runs at
  // exit because that is how the library ends `--help`.
  llvm::outs();
  llvm::errs();
  std::atexit([] {
    llvm::outs().flush();
    std::string problem = describe("standard output", llvm::outs().error());
    llvm::outs().clear_error();
    if (!problem.empty()) {
      llvm::WithColor::error(llvm::errs(), programName) << problem << '\n';
      std::_Exit(1);
    }
    llvm::errs().clear_error();
  });
}

} // namespace tracegen
