// The logs of a command line, on their way to checks.

#ifndef VMTRACE_FILECHECK_CHECKS_H
#define VMTRACE_FILECHECK_CHECKS_H

#include "Events/Selection.h"
#include "FileCheck/CheckWriter.h"
#include "FileCheck/Merge.h"
#include "FileCheck/RunBuilder.h"
#include "Support/Messages.h"

namespace tracegen {

/// Call its functions in their order, `read` once for each run. Those that can
/// fail return false after reporting an error.
class Checks {
public:
  Checks(const Selection &selection, const RunBuilder::Options &options,
         CheckStyle style, size_t runCount);

  [[nodiscard]] bool read(const std::string &path);
  [[nodiscard]] bool merge();
  /// Forbids further records of the types that are checked.
  void close();
  void write(Output &output);

private:
  bool verifySize(size_t lines, const Place &place) const;

  const Selection &selection;
  const RunBuilder::Options &options;
  CheckStyle style;
  /// Whether every line of a run is to be checked.
  bool takesAll;
  bool needsTranscript;
  Dictionary dictionary;
  Transcript transcript;
  std::deque<Run> runs;
  size_t longest = 0;
  Run shared;
  RecordTypes disputed;
};

} // namespace tracegen

#endif // VMTRACE_FILECHECK_CHECKS_H
