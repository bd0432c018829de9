// Tells which file a path stands for. One file has many names: links,
// descriptors, and "-" for a standard stream.

#ifndef TRACEGEN_SUPPORT_FILEIDENTITY_H
#define TRACEGEN_SUPPORT_FILEIDENTITY_H

#include <filesystem>
#include <optional>
#include <string>

namespace tracegen {

/// Whether writing `output` would change the file that `input` reads. A
/// terminal or a socket can serve as both.
bool isAlsoInput(const std::string &output, const std::string &input);

/// Whether two outputs are one file, which may not exist yet.
bool isSameOutput(const std::string &first, const std::string &second);

/// Follows symbolic links, to a file that may not exist yet. It stops at a
/// descriptor's entry, such as `/dev/fd/3`.
std::filesystem::path followLinks(std::filesystem::path path);

/// Whether the path leads to a descriptor of this process or of another.
bool isDescriptorEntry(const std::string &path);

/// Returns the descriptor of this process that an output stands for, if any.
std::optional<int> descriptorOfOutput(const std::string &path);

} // namespace tracegen

#endif // TRACEGEN_SUPPORT_FILEIDENTITY_H
