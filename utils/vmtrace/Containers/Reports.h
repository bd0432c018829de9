// How a container's reader tells of trouble.

#ifndef VMTRACE_CONTAINERS_REPORTS_H
#define VMTRACE_CONTAINERS_REPORTS_H

#include <cstdint>
#include <functional>
#include <string_view>

namespace tracegen {

struct ContainerReports {
  /// The text ends early. All that came before has been handed out.
  std::function<void(std::string_view message)> damage;
  /// `line` is the container's, from 1; or 0 for the whole of it.
  std::function<void(std::string_view message, uint64_t line)> warning;
};

} // namespace tracegen

#endif // VMTRACE_CONTAINERS_REPORTS_H
