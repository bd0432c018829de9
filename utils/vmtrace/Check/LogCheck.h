// What `vmtrace check` learns of one log.

#ifndef VMTRACE_CHECK_LOGCHECK_H
#define VMTRACE_CHECK_LOGCHECK_H

#include "Check/Precision.h"
#include "Check/RoundTrip.h"
#include "Check/Shapes.h"
#include "Check/Versions.h"
#include "Records/Log.h"
#include "Records/RecordFilter.h"
#include "Support/Table.h"

#include "llvm/ADT/MapVector.h"

namespace tracegen {

/// Blank lines count for nothing.
class LogCheck {
public:
  LogCheck(Log &log, const DialectSet &dialects, const RecordFilter &filter)
      : log(log), filter(filter), roundTrip(dialects.dialects()) {}

  void read();
  std::string render(size_t mostShapes) const;
  /// Reports each way in which the log fails.
  bool passes(double minCoverage) const;

private:
  struct Tally {
    uint64_t records = 0;
    uint64_t lines = 0;
    uint64_t incomplete = 0;
    uint64_t midLine = 0;
    uint64_t loose = 0;
  };

  void addText(const Text &text, uint64_t line);
  void addRecord(const Record &record, std::string_view text);
  Table tabulateRecords() const;
  Table tabulateShapes(size_t mostShapes) const;
  uint64_t lines() const { return recognised + unrecognised; }

  Log &log;
  const RecordFilter &filter;
  RoundTrip roundTrip;
  llvm::MapVector<const RecordInfo *, Tally> tallies;
  llvm::MapVector<const DialectInfo *, std::unique_ptr<VersionFit>> fits;
  Shapes shapes;
  Precision precision;
  /// The first piece of a line that has been all Text so far.
  std::string lineStart;
  uint64_t recognised = 0;
  uint64_t unrecognised = 0;
  uint64_t loose = 0;
  uint64_t shareWarnings = 0;
};

} // namespace tracegen

#endif // VMTRACE_CHECK_LOGCHECK_H
