#include "SourceActions.h"

#include "llvm/Support/WithColor.h"

namespace cl = llvm::cl;

namespace tracegen {

static bool fail(const llvm::Twine &message) {
  llvm::WithColor::error(llvm::errs(), "trace-tblgen") << message << '\n';
  return false;
}

SourceActions::SourceActions(cl::OptionCategory &category)
    : importFlag("import",
                 cl::desc("Action: write a grammar from the printf calls in "
                          "these C, C++ or Java files"),
                 cl::cat(category)),
      checkedPaths("check-source",
                   cl::desc("Action: fail if this file's printf calls and the "
                            "grammar have drifted apart"),
                   cl::value_desc("FILE"), cl::cat(category)),
      printers("printer", cl::CommaSeparated,
               cl::desc("In source, this function prints too"),
               cl::value_desc("NAME[:POSITION][:line][:text]"),
               cl::cat(category)),
      defines("D", cl::Prefix, cl::desc("In source, define this macro"),
              cl::value_desc("NAME[=BODY]"), cl::cat(category)),
      prefix("line-prefix",
             cl::desc("What the logger puts before each imported line"),
             cl::value_desc("FORMAT"), cl::cat(category)) {}

bool SourceActions::verifyCall(llvm::ArrayRef<std::string> includeDirs) {
  if (!imports() && !checks() && (!printers.empty() || !defines.empty()))
    return fail("-printer and -D are only for -import and -check-source");
  if (!imports() && !prefix.empty())
    return fail("-line-prefix is only for -import");
  for (const std::string &printer : printers) {
    std::optional<draft::Callee> callee = draft::Callee::parse(printer);
    if (!callee)
      return fail("-printer takes NAME[:POSITION][:line][:text], not '" +
                  printer + "'");
    options.callees.push_back(*callee);
  }
  options.defines.assign(defines.begin(), defines.end());
  options.includeDirs = includeDirs;
  options.prefix = prefix;
  return true;
}

bool SourceActions::read(llvm::ArrayRef<std::string> paths) {
  for (const std::string &path : paths) {
    auto file = llvm::MemoryBuffer::getFileOrSTDIN(path);
    if (!file)
      return fail("cannot read '" + path + "': " + file.getError().message());
    if ((*file)->getBuffer().contains('\0'))
      return fail("'" + path + "' is not source code in UTF-8");
    options.sources.push_back(**file);
    files.push_back(std::move(*file));
  }
  return true;
}

std::optional<std::string>
SourceActions::import(llvm::ArrayRef<std::string> paths) {
  if (!read(paths))
    return std::nullopt;
  draft::Definitions grammar =
      draft::importSources(options, llvm::errs()).definitions;
  if (grammar.records.empty()) {
    fail("found no line to import; name the functions that print with "
         "-printer");
    return std::nullopt;
  }
  if (std::string errors = grammar.allowWarnings(); !errors.empty()) {
    fail("the imported grammar does not compile:\n" + errors);
    return std::nullopt;
  }
  return grammar.render();
}

bool SourceActions::check(const Grammar &grammar, Diagnostics &diagnostics) {
  return read(std::vector(checkedPaths.begin(), checkedPaths.end())) &&
         draft::checkSources(options, grammar, diagnostics, llvm::errs()) == 0;
}

} // namespace tracegen
