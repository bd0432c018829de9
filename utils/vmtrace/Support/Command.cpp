#include "Support/Command.h"

#include "Support/Arguments.h"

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
  return parseArguments(program, arguments, summary, ResponseFiles::Never);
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
  std::vector<std::string> typed;
  llvm::transform(given, std::back_inserter(typed), asTyped);
  return typed;
}

} // namespace tracegen
