// vmtrace explain

#include "Commands.h"
#include "CommonOptions.h"
#include "Explain/Explanation.h"
#include "Support/Arguments.h"
#include "Support/Display.h"
#include "Support/Input.h"
#include "Support/Messages.h"

#include <fmt/core.h>

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace explain jit.log:12
  vmtrace explain --grammar=MyVm.td --records=Compiled my.log:3
  grep -m1 bailout jit.log | vmtrace explain 1
)";

/// Splits `FILE:LINE`, or a `LINE` of standard input.
static bool splitPlace(llvm::StringRef place, std::string &path,
                       uint64_t &line) {
  size_t colon = place.rfind(':');
  path = colon == llvm::StringRef::npos ? "-" : place.take_front(colon).str();
  return !place.substr(colon + 1).getAsInteger(10, line) && line != 0 &&
         !path.empty();
}

ExitStatus runExplain(CommandLine &commandLine) {
  cl::opt<std::string> place(cl::Positional, cl::desc("FILE:LINE"),
                             cl::cat(commandOptions()));
  CommonOptions common;
  cl::opt<unsigned> top("top", cl::value_desc("N"), cl::init(3),
                        cl::desc("Show at most this many of the nearest "
                                 "records; 0 is all (default: 3)"),
                        cl::cat(commandOptions()));
  if (!commandLine.parse(examples))
    return ExitStatus::WrongCall;
  std::string path;
  uint64_t line = 0;
  if (!splitPlace(asTyped(place), path, line)) {
    reportError("name a line as FILE:LINE, counting from 1, as in 'gc.log:12'");
    return ExitStatus::WrongCall;
  }
  if (ExitStatus status = common.load(path); status != ExitStatus::Done)
    return status;

  std::unique_ptr<Input> input = Input::open(path, nullptr);
  if (!input)
    return ExitStatus::Failed;
  Finding finding = findLine(*input, common.dialects.readerOptions(), line);
  if (input->failed())
    return ExitStatus::Failed;
  if (!finding.isFound) {
    reportError(fmt::format("there is no line {}: the input has {}", line,
                            formatCount(finding.linesRead, "line")),
                {input->name()});
    return ExitStatus::Failed;
  }
  Output output;
  if (!output.open(common.destination.path))
    return ExitStatus::Failed;
  output.write(explain(finding, {input->name(), line, common.dialects,
                                 common.filter, limitOf(top)}));
  return output.commit();
}

} // namespace tracegen
