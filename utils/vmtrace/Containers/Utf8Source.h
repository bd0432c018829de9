// Converts the UTF-16 that PowerShell's `>` writes.

#ifndef VMTRACE_CONTAINERS_UTF8SOURCE_H
#define VMTRACE_CONTAINERS_UTF8SOURCE_H

#include "tracegen/Source.h"

#include <string>

namespace tracegen {

/// Passes another source's bytes on, unless they start with a UTF-16 byte
/// order mark: then it converts what follows the mark, a chunk at a time.
class Utf8Source final : public Source {
public:
  explicit Utf8Source(Source &source) : source(source) {}

  size_t read(char *buffer, size_t capacity) override;

private:
  enum class Encoding { Unknown, Bytes, LittleEndian, BigEndian };

  void readMark();
  void readMore(size_t most);
  void convert();

  Source &source;
  Encoding encoding = Encoding::Unknown;
  bool atEnd = false;
  /// Read, but not yet converted.
  std::string raw;
  /// Converted, and handed out up to `taken`.
  std::string ready;
  size_t taken = 0;
};

} // namespace tracegen

#endif // VMTRACE_CONTAINERS_UTF8SOURCE_H
