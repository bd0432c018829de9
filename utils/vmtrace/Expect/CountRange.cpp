#include "Expect/CountRange.h"

#include "Support/Display.h"
#include "Support/Messages.h"

#include <fmt/core.h>

namespace tracegen {

std::optional<CountRange> CountRange::parse(llvm::StringRef text) {
  auto read = [](llvm::StringRef end, uint64_t &count) {
    return end.trim().empty() || !end.trim().getAsInteger(10, count);
  };
  auto [first, last] = text.split("..");
  CountRange range;
  if (text.trim(". ").empty() || !read(first, range.least) ||
      !read(text.contains("..") ? last : first, range.most))
    reportError(fmt::format(
        "in --count='{}': expected N, MIN..MAX, MIN.. or ..MAX", text.str()));
  else if (range.least > range.most)
    reportError(
        fmt::format("in --count='{}': no count is in this range", text.str()));
  else
    return range;
  return std::nullopt;
}

std::string CountRange::describe() const {
  if (most == 0)
    return "none";
  if (least == most)
    return formatCount(most);
  if (most == UINT64_MAX)
    return "at least " + formatCount(least);
  return (least == 0 ? "at most " : formatCount(least) + " to ") +
         formatCount(most);
}

} // namespace tracegen
