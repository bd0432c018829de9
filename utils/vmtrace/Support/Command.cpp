#include "Support/Command.h"

#include "llvm/Support/raw_ostream.h"

namespace cl = llvm::cl;

namespace tracegen {

cl::OptionCategory &commandOptions() {
  static cl::OptionCategory category("Command options");
  return category;
}

CommandLine::CommandLine(std::string_view command, std::string_view summary,
                         llvm::ArrayRef<char *> arguments)
    : program("vmtrace " + std::string(command)),
      summary(std::string(summary) + "\n"), arguments(arguments) {}

bool CommandLine::parse(std::string_view examples) {
  std::string footer = "\nEXAMPLES:\n" + std::string(examples);
  cl::extrahelp help(footer);
  cl::HideUnrelatedOptions(commandOptions());

  std::vector<const char *> words = {program.c_str()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  // Given a stream for errors, the library returns instead of exiting with 1.
  return cl::ParseCommandLineOptions(static_cast<int>(words.size()),
                                     words.data(), summary, &llvm::errs());
}

bool CommandLine::hasBare(std::string_view option) const {
  return llvm::any_of(arguments, [&](llvm::StringRef word) {
    return word.consume_front("-") &&
           word.ltrim('-') == llvm::StringRef(option);
  });
}

std::vector<std::string> FileArguments::paths() const {
  if (given.empty())
    return {"-"};
  return {given.begin(), given.end()};
}

} // namespace tracegen
