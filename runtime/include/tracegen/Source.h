// Where a reader's bytes come from.

#ifndef TRACEGEN_SOURCE_H
#define TRACEGEN_SOURCE_H

#include <cstddef>
#include <system_error>

namespace tracegen {

class Source {
public:
  virtual ~Source() = default;

  /// Waits for some input, stores at most `capacity` bytes of it and returns
  /// how many. Returns 0 at the end of the input, and after an error.
  virtual size_t read(char *buffer, size_t capacity) = 0;
};

/// Reads a file or a pipe through a descriptor, which stays the caller's.
class DescriptorSource final : public Source {
public:
  explicit DescriptorSource(int file) : descriptor(file) {}

  size_t read(char *buffer, size_t capacity) override;

  /// Why the input ended early, if it did.
  std::error_code error() const { return failure; }

private:
  int descriptor;
  std::error_code failure;
};

} // namespace tracegen

#endif // TRACEGEN_SOURCE_H
