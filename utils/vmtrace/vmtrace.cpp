// vmtrace: reads, writes and summarises the logs that grammars describe.

#include "Commands.h"
#include "Support/Messages.h"
#include "Support/Process.h"

#include <fmt/core.h>

using namespace tracegen;

namespace {
struct Command {
  std::string_view name;
  std::string_view summary;
  ExitStatus (*run)(CommandLine &);
};
} // namespace

static constexpr Command commands[] = {
    {"parse", "Turn a log into records", runParse},
    {"print", "Turn JSON Lines back into a log", runPrint},
    {"check", "Report how much of a log is understood", runCheck},
    {"explain", "Say what a line was read as, or why it was not", runExplain},
    {"stats", "Summarise counts, subjects, reasons and durations", runStats},
    {"filecheck", "Write FileCheck lines that survive a rerun", runFileCheck},
    {"expect", "Check how many events a log has", runExpect},
    {"draft", "Write a grammar for a log that no dialect reads", runDraft},
    {"synth", "Write a random valid log", runSynth},
    {"dialects", "List the dialects and their records", runDialects},
};

static void printVersion(llvm::raw_ostream &out) {
  out << "vmtrace " TRACEGEN_VERSION "\n";
}

static void printHelp(llvm::raw_ostream &out) {
  out << "OVERVIEW: Reads, writes and summarises the logs of virtual machines\n"
         "\nUSAGE: vmtrace COMMAND [options] [FILE...]\n"
         "\nCOMMANDS:\n";
  for (const Command &command : commands)
    out << fmt::format("  {:<10} {}\n", command.name, command.summary);
  out << R"(
A missing FILE, or -, is standard input. 'vmtrace COMMAND --help' lists options.

EXAMPLES:
  node --trace-gc app.js | vmtrace parse
  vmtrace parse jit.log | vmtrace print | cmp - jit.log
  vmtrace stats --html=gc.html gc.log
  vmtrace draft my.log > MyVm.td
  vmtrace check --grammar=MyVm.td my.log
)";
}

static const Command *findCommand(std::string_view name) {
  std::vector<std::string> names;
  for (const Command &command : commands) {
    if (command.name == name)
      return &command;
    names.emplace_back(command.name);
  }
  reportError(unknownName("command", name, names));
  reportNote("'vmtrace --help' lists the commands");
  return nullptr;
}

static ExitStatus run(llvm::ArrayRef<char *> arguments) {
  if (arguments.empty()) {
    printHelp(llvm::errs());
    return ExitStatus::WrongCall;
  }
  std::string_view first = arguments.front();
  if (first == "--help" || first == "-help" || first == "-h" ||
      first == "help") {
    printHelp(llvm::outs());
    return ExitStatus::Done;
  }
  if (first == "--version" || first == "-version") {
    printVersion(llvm::outs());
    return ExitStatus::Done;
  }
  const Command *command = findCommand(first);
  if (!command)
    return ExitStatus::WrongCall;
  llvm::cl::SetVersionPrinter(printVersion);
  CommandLine commandLine(command->name, command->summary,
                          arguments.drop_front());
  return command->run(commandLine);
}

int main(int argc, char **argv) {
  setUpProcess("vmtrace");
  return static_cast<int>(run({argv + 1, argv + argc}));
}
