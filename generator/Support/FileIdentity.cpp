#include "Support/FileIdentity.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/FileSystem.h"

#include <unistd.h>

namespace fs = llvm::sys::fs;

namespace tracegen {

static constexpr const char *ownDescriptors = "/dev/fd";
/// The system gives up on a longer chain too, which may be a loop.
static constexpr int mostLinks = 40;

/// Returns nothing unless it is a regular file. "-" is the descriptor `dash`.
static std::optional<fs::UniqueID> identify(const std::string &path, int dash) {
  fs::file_status status;
  if ((path == "-" ? fs::status(dash, status) : fs::status(path, status)) ||
      !fs::is_regular_file(status))
    return std::nullopt;
  return status.getUniqueID();
}

static std::string folderOf(const std::filesystem::path &path) {
  return path.has_parent_path() ? path.parent_path().string() : ".";
}

/// Each process and thread has its folder of them, on one file system.
static bool liesAmongDescriptors(const std::filesystem::path &path) {
  fs::UniqueID folder, own;
  return !fs::getUniqueID(folderOf(path), folder) &&
         !fs::getUniqueID(ownDescriptors, own) &&
         folder.getDevice() == own.getDevice();
}

std::filesystem::path followLinks(std::filesystem::path path) {
  for (int link = 0; link < mostLinks && !liesAmongDescriptors(path); ++link) {
    std::error_code error;
    std::filesystem::path target = std::filesystem::read_symlink(path, error);
    if (error)
      break;
    path = path.parent_path() / target;
  }
  return path;
}

bool isAlsoInput(const std::string &output, const std::string &input) {
  std::optional<fs::UniqueID> written = identify(output, STDOUT_FILENO);
  return written && written == identify(input, STDIN_FILENO);
}

bool isSameOutput(const std::string &first, const std::string &second) {
  if (std::optional<fs::UniqueID> file = identify(first, STDOUT_FILENO))
    return file == identify(second, STDOUT_FILENO);
  std::filesystem::path one = followLinks(first), other = followLinks(second);
  return !fs::exists(first) && one.filename() == other.filename() &&
         fs::equivalent(folderOf(one), folderOf(other));
}

bool isDescriptorEntry(const std::string &path) {
  return liesAmongDescriptors(followLinks(path));
}

std::optional<int> descriptorOfOutput(const std::string &path) {
  if (path == "-" || (identify(path, STDOUT_FILENO) && isSameOutput(path, "-")))
    return STDOUT_FILENO;
  std::filesystem::path entry = followLinks(path);
  int descriptor = 0;
  if (!fs::equivalent(folderOf(entry), ownDescriptors) ||
      llvm::StringRef(entry.filename().string()).getAsInteger(10, descriptor))
    return std::nullopt;
  return descriptor;
}

} // namespace tracegen
