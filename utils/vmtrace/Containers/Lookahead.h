// Lets a container's reader see bytes before it takes them.

#ifndef VMTRACE_CONTAINERS_LOOKAHEAD_H
#define VMTRACE_CONTAINERS_LOOKAHEAD_H

#include "tracegen/Buffer.h"
#include "tracegen/Source.h"

#include <string_view>

namespace tracegen {

/// It waits for its source only when asked to, so a live pipe is not held up.
class Lookahead final : public Source {
public:
  explicit Lookahead(Source &source) : source(source) {}

  /// What has been read and not yet taken. `readMore` may move it.
  std::string_view available() const { return bytes.view().substr(taken); }
  void skip(size_t count) { taken += count; }

  /// Adds to what is available. Returns false at the end of the source.
  bool readMore();

  /// Hands out what is available, and then the source's bytes with no copy.
  size_t read(char *buffer, size_t capacity) override;

private:
  size_t readSource(char *buffer, size_t capacity);

  Source &source;
  bool atEnd = false;
  Buffer bytes;
  size_t taken = 0;
};

} // namespace tracegen

#endif // VMTRACE_CONTAINERS_LOOKAHEAD_H
