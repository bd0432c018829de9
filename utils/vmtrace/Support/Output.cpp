#include "Support/Output.h"

#include "Support/Messages.h"

#include "llvm/Support/FileSystem.h"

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

bool verifyNotRead(const std::string &path,
                   llvm::ArrayRef<std::string> inputs) {
  bool isRead = llvm::sys::fs::is_regular_file(path) &&
                llvm::any_of(inputs, [&](const std::string &input) {
                  return llvm::sys::fs::equivalent(path, input);
                });
  if (isRead)
    reportError("'" + path + "' is an input, and would be lost");
  return !isRead;
}

} // namespace tracegen
