// Spots records that were spoilt on their way, as by copying from a web page.

#ifndef VMTRACE_RECORDS_DAMAGE_H
#define VMTRACE_RECORDS_DAMAGE_H

#include "tracegen/Reader.h"

#include <optional>

namespace tracegen {

class Damage {
public:
  explicit Damage(ReaderOptions options) : options(std::move(options)) {}

  /// If an unrecognised line would hold a record once mended, says what to
  /// mend. It says so only once for a log.
  std::string_view findIn(std::string_view text);

private:
  ReaderOptions options;
  std::optional<Reader> reader;
  /// A program's own output may be full of the same bytes.
  unsigned triesLeft = 100;
};

} // namespace tracegen

#endif // VMTRACE_RECORDS_DAMAGE_H
