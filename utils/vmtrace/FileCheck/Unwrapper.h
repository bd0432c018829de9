// Takes wrappers' prefixes off a Text, in which the reader leaves them.

#ifndef VMTRACE_FILECHECK_UNWRAPPER_H
#define VMTRACE_FILECHECK_UNWRAPPER_H

#include "tracegen/Reader.h"

namespace tracegen {

/// A wrapper is a line whose last field is the rest, so a reader that is fed
/// one line at a time can find it.
class Unwrapper final : private Source {
public:
  explicit Unwrapper(const std::vector<const DialectInfo *> &wrappers);

  std::string_view unwrap(std::string_view line);

private:
  size_t read(char *buffer, size_t capacity) override;

  std::string pending;
  Reader reader;
};

} // namespace tracegen

#endif // VMTRACE_FILECHECK_UNWRAPPER_H
