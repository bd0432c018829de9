// Checks that `parse | print` gives a log back, as the log streams by.

#ifndef VMTRACE_CHECK_ROUNDTRIP_H
#define VMTRACE_CHECK_ROUNDTRIP_H

#include "tracegen/Json.h"
#include "tracegen/Printer.h"

namespace tracegen {

class RoundTrip {
public:
  explicit RoundTrip(std::vector<const DialectInfo *> dialects)
      : reader(std::move(dialects)) {}

  /// Takes the next bytes of the log, before the records that they make.
  void addInput(std::string_view bytes);

  /// Sends the record through JSON and the printer, and compares the result
  /// with the input. Returns the result.
  std::string_view add(const Record &record);

  /// Call it at the end of the log.
  void finish();

  /// Empty while everything has come back exactly.
  const std::string &problem() const { return firstProblem; }
  uint64_t problemLine() const { return line; }

private:
  void fail(std::string problem);
  void compare(std::string_view text);

  JsonWriter writer;
  JsonReader reader;
  Printer printer;
  Buffer json;
  Buffer printed;
  /// The input that no record has accounted for starts at `compared`.
  std::string input;
  size_t compared = 0;
  std::string firstProblem;
  uint64_t line = 1;
};

} // namespace tracegen

#endif // VMTRACE_CHECK_ROUNDTRIP_H
