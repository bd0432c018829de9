#include "Records/DialectSet.h"

#include "Records/LoadedGrammar.h"
#include "Support/Messages.h"

#include "ShippedGrammars.h"
#include "tracegen/Builtins.h"

#include <fmt/core.h>

namespace cl = llvm::cl;

namespace tracegen {

DialectSet::DialectSet(Use use)
    : names("dialect", cl::CommaSeparated, cl::value_desc("A,B"),
            cl::desc("Use these built-in dialects (default: all)"),
            cl::cat(commandOptions())),
      grammarPaths("grammar", cl::value_desc("FILE.td"),
                   cl::desc("Use this grammar, and only the built-in dialects "
                            "that --dialect names"),
                   cl::cat(commandOptions())),
      includeDirs("I", cl::Prefix, cl::value_desc("DIR"),
                  cl::desc("Look here for a grammar's includes"),
                  cl::cat(commandOptions())),
      prefixes("prefix", cl::value_desc("FORMAT"),
               cl::desc("Lines may start with this, as in 'worker-{id:%d}: '"),
               cl::cat(commandOptions())),
      version("as-version", cl::value_desc("V"),
              cl::desc("Read the log as this version of its one dialect"),
              cl::cat(commandOptions())) {
  if (use != Use::ReadingLogs) {
    prefixes.removeArgument();
    version.removeArgument();
  }
}

DialectSet::~DialectSet() = default;

ExitStatus DialectSet::load(llvm::ArrayRef<std::string> warningFlags) {
  warnings = warningFlags;
  for (const std::string &flag : warnings) {
    if (!Diagnostics(llvm::errs()).applyWarningFlag(flag)) {
      reportError(fmt::format("unknown warning '-W{}'", flag));
      return ExitStatus::WrongCall;
    }
  }
  ExitStatus status = addGrammars();
  if (status == ExitStatus::Done)
    status = addBuiltins();
  if (status == ExitStatus::Done)
    status = addWrappers();
  if (status == ExitStatus::Done && !version.empty())
    status = chooseVersion();
  return status;
}

ExitStatus DialectSet::chooseVersion() {
  if (options.dialects.size() != 1) {
    reportError(
        "--as-version needs one dialect: name it with --dialect or --grammar");
    return ExitStatus::WrongCall;
  }
  Span<std::string_view> known = options.dialects.front()->versions;
  options.versions = versionNamed(known, version);
  if (options.versions != 0)
    return ExitStatus::Done;
  reportError(
      unknownName("version", version,
                  std::vector<std::string>(known.begin(), known.end())));
  reportNote("'vmtrace dialects' lists each dialect's versions");
  return ExitStatus::WrongCall;
}

LoadedGrammar *DialectSet::grammarOf(const DialectInfo &dialect) const {
  for (const std::unique_ptr<LoadedGrammar> &loaded : grammars)
    if (&loaded->grammar->info() == &dialect)
      return loaded.get();
  return nullptr;
}

bool DialectSet::has(std::string_view dialect) const {
  return llvm::any_of(options.dialects, [&](const DialectInfo *chosen) {
    return chosen->name == dialect;
  });
}

const DialectInfo *
DialectSet::loadGrammar(std::unique_ptr<llvm::MemoryBuffer> text) {
  LoadedGrammar &loaded =
      *grammars.emplace_back(std::make_unique<LoadedGrammar>());
  for (const std::string &flag : warnings)
    loaded.diagnostics.applyWarningFlag(flag);
  loaded.grammar = Grammar::load(std::move(text), includeDirs,
                                 loaded.diagnostics, shippedGrammars());
  return loaded.grammar ? &loaded.grammar->info() : nullptr;
}

ExitStatus DialectSet::addGrammars() {
  for (const std::string &path : grammarPaths) {
    auto text = llvm::MemoryBuffer::getFile(path);
    if (!text) {
      reportError(
          fmt::format("cannot read '{}': {}", path, text.getError().message()));
      return ExitStatus::Failed;
    }
    const DialectInfo *dialect = loadGrammar(std::move(*text));
    if (!dialect)
      return ExitStatus::Failed;
    if (grammars.back()->grammar->model().isWrappers) {
      options.wrappers.push_back(dialect);
      continue;
    }
    if (has(dialect->name)) {
      reportError(
          fmt::format("two grammars define the dialect '{}'", dialect->name));
      return ExitStatus::WrongCall;
    }
    options.dialects.push_back(dialect);
  }
  return ExitStatus::Done;
}

/// A grammar replaces the built-in dialect of its name, or that it extends.
ExitStatus DialectSet::addBuiltins() {
  auto isGiven = [&](std::string_view name) {
    return has(name) || llvm::any_of(grammars, [&](const auto &loaded) {
             return llvm::is_contained(loaded->grammar->model().bases, name);
           });
  };
  std::vector<std::string> wanted(names.begin(), names.end());
  if (wanted.empty() && options.dialects.empty())
    wanted = {"all"};

  for (const std::string &name : wanted) {
    std::vector<std::string> known;
    for (const DialectInfo *builtin : builtinDialects()) {
      known.emplace_back(builtin->name);
      if ((name == "all" || name == builtin->name) && !isGiven(builtin->name))
        options.dialects.push_back(builtin);
    }
    if (name != "all" && !isGiven(name)) {
      reportError(unknownName("dialect", name, known));
      reportNote("'vmtrace dialects' lists them");
      return ExitStatus::WrongCall;
    }
  }
  return ExitStatus::Done;
}

static std::string wrapperGrammar(std::string_view format) {
  std::string quoted;
  for (char byte : format) {
    if (byte == '"' || byte == '\\')
      quoted += '\\';
    quoted += byte;
  }
  return fmt::format(R"(include "Trace.td" def Prefixes : Dialect<"prefix">; )"
                     "def Given : Fragment<\n\"{}\"\n>; "
                     R"(def Prefix : Wrapper<"{{given:Given}}">;)",
                     quoted);
}

ExitStatus DialectSet::addWrappers() {
  for (const std::string &format : prefixes) {
    const DialectInfo *wrapper =
        loadGrammar(llvm::MemoryBuffer::getMemBufferCopy(wrapperGrammar(format),
                                                         "--prefix"));
    if (!wrapper)
      return ExitStatus::WrongCall;
    options.wrappers.push_back(wrapper);
  }
  options.wrappers.push_back(&builtinWrappers());
  return ExitStatus::Done;
}

} // namespace tracegen
