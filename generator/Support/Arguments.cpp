#include "Support/Arguments.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

#include <vector>

namespace cl = llvm::cl;

namespace tracegen {

/// Nobody types the second slash.
static constexpr std::string_view disguise = ".//";

static bool takesNextWord(llvm::StringRef word) {
  if (!word.consume_front("-"))
    return false;
  cl::Option *option = cl::getRegisteredOptions().lookup(word.ltrim('-'));
  return option && option->getValueExpectedFlag() == cl::ValueRequired;
}

bool parseArguments(const std::string &program,
                    llvm::ArrayRef<char *> arguments, llvm::StringRef overview,
                    ResponseFiles responseFiles) {
  std::vector<std::string> words = {program};
  bool isValue = false;
  bool optionsHaveEnded = false;
  for (std::string_view word : arguments) {
    bool mayExpand = word.starts_with('@');
    if (mayExpand && isValue)
      words.back().append("=").append(word);
    else if (mayExpand && (responseFiles == ResponseFiles::Never ||
                           llvm::sys::fs::exists(word)))
      words.emplace_back(disguise).append(word);
    else
      words.emplace_back(word);
    optionsHaveEnded |= !isValue && word == "--";
    isValue = !isValue && !optionsHaveEnded && takesNextWord(word);
  }

  std::vector<const char *> pointers;
  for (const std::string &word : words)
    pointers.push_back(word.c_str());
  // Given a stream for errors, the library returns instead of exiting with 1.
  return cl::ParseCommandLineOptions(static_cast<int>(pointers.size()),
                                     pointers.data(), overview, &llvm::errs());
}

std::string asTyped(llvm::StringRef operand) {
  llvm::StringRef rest = operand;
  bool isDisguised = rest.consume_front(disguise) && rest.take_front() == "@";
  return (isDisguised ? rest : operand).str();
}

} // namespace tracegen
