// Puts the pieces of long lines together again.

#ifndef VMTRACE_CONTAINERS_LINEJOINER_H
#define VMTRACE_CONTAINERS_LINEJOINER_H

#include <optional>
#include <string>
#include <vector>

namespace tracegen {

/// Appends to a text, and never lets two streams share one of its lines.
class LineJoiner {
public:
  explicit LineJoiner(std::string &out) : out(out) {}

  /// Holds a piece back until its line ends, or is too long to be a record.
  void add(std::string_view stream, std::string_view piece);

  /// Appends it now.
  void write(std::string_view stream, std::string_view piece);

  /// Appends the lines that have not ended.
  void flush();

private:
  struct OpenLine {
    std::string stream;
    std::string text;
  };

  std::string &out;
  /// Oldest first.
  std::vector<OpenLine> held;
  /// The stream whose line the text stops in, if any.
  std::optional<std::string> midLine;
};

} // namespace tracegen

#endif // VMTRACE_CONTAINERS_LINEJOINER_H
