#include "Events/Rotation.h"

#include "Support/Input.h"

#include "tracegen/EventReader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <map>

namespace tracegen {

/// `gc.log`, `gc.log.1.gz` and `gc-2026-03-04.log` all give `gclog`.
static std::string familyOf(llvm::StringRef path) {
  llvm::StringRef name = llvm::sys::path::filename(path);
  for (llvm::StringRef ending : {".gz", ".zst", ".xz", ".bz2", ".current"})
    name.consume_back(ending);
  std::string family = llvm::sys::path::parent_path(path).str() + "/";
  for (char byte : name)
    if (!llvm::isDigit(byte) && !llvm::StringRef("._-").contains(byte))
      family += byte;
  return family;
}

static std::optional<double> firstTimeIn(const std::string &path,
                                         const ReaderOptions &options) {
  constexpr uint64_t mostLines = 10'000;
  std::unique_ptr<Input> input = Input::open(path, nullptr);
  if (!input)
    return std::nullopt;
  EventReader reader(*input, options, {.pieces = {&Text::_info()}});
  while (const Event *event =
             reader.lineCount() < mostLines ? reader.next() : nullptr)
    if (event->start)
      return *event->start + event->length();
  return std::nullopt;
}

std::vector<std::vector<std::string>>
groupRotations(const std::vector<std::string> &paths,
               const ReaderOptions &options) {
  std::map<std::string, unsigned> sizes;
  for (const std::string &path : paths)
    ++sizes[familyOf(path)];

  std::vector<std::multimap<double, std::string>> groups;
  std::map<std::string, size_t> groupOfFamily;
  for (const std::string &path : paths) {
    std::string family = familyOf(path);
    // Only a regular file can be read twice.
    std::optional<double> time =
        sizes[family] > 1 && path != "-" && llvm::sys::fs::is_regular_file(path)
            ? firstTimeIn(path, options)
            : std::nullopt;
    size_t group =
        time ? groupOfFamily.try_emplace(family, groups.size()).first->second
             : groups.size();
    groups.resize(std::max(groups.size(), group + 1));
    groups[group].emplace(time.value_or(0), path);
  }

  std::vector<std::vector<std::string>> logs(groups.size());
  for (size_t group = 0; group < groups.size(); ++group)
    for (const auto &entry : groups[group])
      logs[group].push_back(entry.second);
  return logs;
}

} // namespace tracegen
