#include "CommonOptions.h"

#include "Records/LoadedGrammar.h"

namespace tracegen {

bool verifyNotInGrammars(const std::string &output,
                         const DialectSet &dialects) {
  const ReaderOptions &options = dialects.readerOptions();
  for (const auto *group : {&options.dialects, &options.wrappers})
    for (const DialectInfo *dialect : *group)
      if (const LoadedGrammar *loaded = dialects.grammarOf(*dialect))
        if (!verifyNotRead(output, loaded->grammar->model().files))
          return false;
  return true;
}

ExitStatus CommonOptions::load(llvm::ArrayRef<std::string> inputs,
                               llvm::ArrayRef<std::string> warningFlags) {
  if (!verifyNotRead(destination.path, inputs) ||
      !verifyNotRead(destination.path, dialects.grammarFiles()))
    return ExitStatus::WrongCall;
  if (ExitStatus status = dialects.load(warningFlags);
      status != ExitStatus::Done)
    return status;
  return verifyNotInGrammars(destination.path, dialects) &&
                 filter.resolve(dialects)
             ? ExitStatus::Done
             : ExitStatus::WrongCall;
}

} // namespace tracegen
