// Which versions of a VM could have written a log.

#ifndef VMTRACE_CHECK_VERSIONS_H
#define VMTRACE_CHECK_VERSIONS_H

#include "tracegen/Printer.h"

#include <array>

namespace tracegen {

/// Narrows a dialect's versions to those that spell every record as the log
/// does.
class VersionFit {
public:
  explicit VersionFit(const DialectInfo &dialect)
      : dialect(dialect), fitting(dialect.allVersions()) {}

  /// `text` is the record as it stands in the log.
  void add(const Record &record, std::string_view text);

  /// The versions, or where the log first contradicts itself.
  std::string describe() const;

private:
  bool spells(unsigned version, const Record &record, std::string_view text);

  const DialectInfo &dialect;
  /// The versions that fit all the records before `conflictLine`.
  VersionSet fitting;
  uint64_t conflictLine = 0;
  std::array<std::unique_ptr<Printer>, maxVersions> printers;
  Buffer printed;
};

} // namespace tracegen

#endif // VMTRACE_CHECK_VERSIONS_H
