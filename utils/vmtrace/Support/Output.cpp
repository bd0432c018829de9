#include "Support/Output.h"

#include "Support/Messages.h"

namespace tracegen {

Output::~Output() {
  if (!file.isDraft())
    flush();
}

bool Output::report(bool succeeded) const {
  if (std::string problem = succeeded ? "" : file.problem(); !problem.empty())
    reportError(problem);
  return succeeded;
}

bool Output::open(const std::string &path) { return report(file.open(path)); }

bool Output::flush() {
  if (pending.size() != 0 && progressIsShown() && file.isTerminal())
    eraseProgress();
  bool written = !file.hasFailed() && report(file.write(pending.view()));
  pending.clear();
  return written;
}

ExitStatus Output::commit() {
  if (flush())
    report(file.commit());
  return file.problem().empty() ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace tracegen
