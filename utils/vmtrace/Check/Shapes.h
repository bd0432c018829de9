// Groups lines by their first words, whatever their numbers and blanks.

#ifndef VMTRACE_CHECK_SHAPES_H
#define VMTRACE_CHECK_SHAPES_H

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace tracegen {

/// Memory is bounded: when there are too many shapes, the rarer half is
/// forgotten.
class Shapes {
public:
  struct Group {
    uint64_t count = 0;
    uint64_t firstLine = 0;
    /// The start of the first line.
    std::string example;
  };

  void add(std::string_view text, uint64_t line);

  /// Commonest first, and then in the log's order.
  std::vector<Group> commonest() const;

private:
  void forgetRareShapes();

  std::unordered_map<std::string, Group> groups;
  std::string shape;
};

} // namespace tracegen

#endif // VMTRACE_CHECK_SHAPES_H
