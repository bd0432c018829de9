#include "Support/Output.h"

#include "Support/FileIdentity.h"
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

bool Output::writeToFile(std::string_view text) {
  if (!text.empty() && progressIsShown() && file.isTerminal())
    eraseProgress();
  return !file.hasFailed() && report(file.write(text));
}

bool Output::flush() {
  bool written = writeToFile(pending.view());
  pending.clear();
  return written;
}

bool Output::writeThrough(std::string_view text) {
  return text.size() < usualWrite ? write(text) : flush() && writeToFile(text);
}

ExitStatus Output::commit() {
  if (damageWasReported()) {
    if (file.isDraft())
      reportNote("no file is written from a damaged input; standard output "
                 "would get what came before the damage");
    else
      flush();
    return ExitStatus::Failed;
  }
  if (flush())
    report(file.commit());
  return file.problem().empty() ? ExitStatus::Done : ExitStatus::Failed;
}

bool verifyNotRead(const std::string &path,
                   llvm::ArrayRef<std::string> inputs) {
  bool isRead = llvm::any_of(inputs, [&](const std::string &input) {
    return isAlsoInput(path, input);
  });
  if (isRead)
    reportError(describeOutput(path) + " is an input, and would be " +
                (OutputFile::wouldReplace(path) ? "lost" : "spoilt"));
  return !isRead;
}

} // namespace tracegen
