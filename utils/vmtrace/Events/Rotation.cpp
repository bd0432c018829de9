#include "Events/Rotation.h"

#include "Support/Input.h"

#include "tracegen/EventReader.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <map>

namespace fs = llvm::sys::fs;

// Note [Chains of files]
// A VM also rotates its log when it starts, so one family of names may hold
// several runs, whose times overlap. Sorting would shuffle them together.
// Instead each file, earliest first, goes after the file that ends nearest
// before its start, if nothing follows that one yet.

namespace tracegen {
namespace {

/// A folder, and what is left of a name in it.
using Family = std::pair<fs::UniqueID, std::string>;

/// When a file's first event ended, and when its last began.
struct Period {
  double first = 0;
  double last = 0;
};

struct Part {
  size_t argument;
  Period period;
};

using Chain = std::vector<Part>;

} // namespace

/// Times are looked for in this much text at each end of a file.
static constexpr size_t endBytes = size_t(1) << 20;
/// Threads write their lines a little out of order.
static constexpr double greatestOverlap = 0.05;

/// `gc.log`, `gc.log.1.gz` and `gc-2026-03-04.log` all give `gclog`. Only a
/// regular file has a family, since it is read twice.
static std::optional<Family> familyOf(const std::string &path) {
  Family family;
  llvm::StringRef folder = llvm::sys::path::parent_path(path);
  if (path == "-" || !fs::is_regular_file(path) ||
      fs::getUniqueID(folder.empty() ? "." : folder, family.first))
    return std::nullopt;
  llvm::StringRef name = llvm::sys::path::filename(path);
  for (llvm::StringRef ending : {".zst", ".xz", ".bz2", ".gz", ".current"})
    name.consume_back(ending);
  for (char byte : name)
    if (!llvm::isDigit(byte) && !llvm::StringRef("._-").contains(byte))
      family.second += byte;
  return family;
}

/// Reads until `text` has `size` bytes. Returns false if the input ends first.
static bool fill(std::string &text, size_t size, Input &input) {
  size_t filled = text.size();
  text.resize(size);
  while (filled < size) {
    size_t count = input.read(text.data() + filled, size - filled);
    if (count == 0)
      break;
    filled += count;
  }
  text.resize(filled);
  return filled == size;
}

/// Parses only the two ends of the file.
static std::optional<Period> periodOf(const std::string &path,
                                      const ReaderOptions &options) {
  std::unique_ptr<Input> input = Input::openQuietly(path);
  if (!input)
    return std::nullopt;
  std::string text;
  bool goesOn = fill(text, endBytes, *input);
  const DialectInfo *clock = nullptr;
  Period period;
  for (EventReader head(text, options); const Event *event = head.next();) {
    if (event->start) {
      clock = event->type->dialect;
      period = {*event->start + event->length(), *event->start};
      break;
    }
  }
  if (!clock)
    return std::nullopt;

  while (goesOn && fill(text, 2 * endBytes, *input))
    text.erase(0, endBytes);
  if (goesOn)
    text.erase(0, text.find('\n'));
  // An event that encloses others ends after them, but began before.
  std::map<std::optional<uint32_t>, double> latestOfRun;
  for (EventReader tail(text, options); const Event *event = tail.next();) {
    if (event->start && event->type->dialect == clock) {
      double &latest = latestOfRun[event->run];
      period.last = latest = std::max(latest, *event->start);
    }
  }
  return period;
}

/// See Note [Chains of files].
static std::vector<Chain> chain(std::vector<Part> parts) {
  llvm::stable_sort(parts, [](const Part &a, const Part &b) {
    return a.period.first < b.period.first;
  });
  std::vector<Chain> chains;
  for (const Part &part : parts) {
    Chain *nearest = nullptr;
    for (Chain &earlier : chains)
      if (double end = earlier.back().period.last;
          end <= part.period.first + greatestOverlap &&
          (!nearest || end > nearest->back().period.last))
        nearest = &earlier;
    (nearest ? *nearest : chains.emplace_back()).push_back(part);
  }
  return chains;
}

std::vector<std::vector<std::string>>
groupRotations(const std::vector<std::string> &paths,
               const ReaderOptions &options) {
  // By where the first of its files was named.
  std::map<size_t, std::vector<std::string>> logs;
  std::map<Family, std::vector<size_t>> families;
  for (size_t argument = 0; argument < paths.size(); ++argument) {
    if (std::optional<Family> family = familyOf(paths[argument]))
      families[*family].push_back(argument);
    else
      logs[argument] = {paths[argument]};
  }

  for (const std::vector<size_t> &family : llvm::make_second_range(families)) {
    std::vector<Part> parts;
    for (size_t argument : family) {
      if (std::optional<Period> period =
              family.size() > 1 ? periodOf(paths[argument], options)
                                : std::nullopt)
        parts.push_back({argument, *period});
      else
        logs[argument] = {paths[argument]};
    }
    for (const Chain &files : chain(std::move(parts))) {
      size_t place = std::ranges::min(files, {}, &Part::argument).argument;
      for (const Part &file : files)
        logs[place].push_back(paths[file.argument]);
    }
  }
  auto inOrder = llvm::make_second_range(logs);
  return {inOrder.begin(), inOrder.end()};
}

} // namespace tracegen
