// Compiles a grammar: load, check, and hand it to one back end.

#include "Analysis/Ambiguity.h"
#include "Backend/Cpp.h"
#include "Backend/Docs.h"
#include "Backend/Emitters/Emitters.h"
#include "Backend/JsonSchema.h"
#include "Backend/StepDump.h"
#include "Diff/Diff.h"
#include "Grammar.h"
#include "ShippedGrammars.h"
#include "SourceActions.h"
#include "Support/Arguments.h"
#include "Support/FileIdentity.h"
#include "Support/OutputFile.h"
#include "Support/Process.h"

#include "tracegen/Source.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/WithColor.h"

#include <fmt/core.h>
#include <unistd.h>

using namespace tracegen;
namespace cl = llvm::cl;

namespace {

enum ExitStatus { Done = 0, Failed = 1, WrongCall = 2 };

struct Action {
  const char *flag;
  const char *help;
  /// Reports through the diagnostics why it cannot write its output.
  void (*run)(const Grammar &, Diagnostics &, llvm::raw_ostream &);
  bool isEmitter = false;
};

template <void (*Emit)(const Grammar &, llvm::raw_ostream &)>
void always(const Grammar &grammar, Diagnostics &, llvm::raw_ostream &os) {
  Emit(grammar, os);
}

emitter::Options emitterOptionsFor(const model::Dialect &dialect);

template <void (*Emit)(const model::Dialect &, const emitter::Options &,
                       Diagnostics &, llvm::raw_ostream &)>
void withOptions(const Grammar &grammar, Diagnostics &diagnostics,
                 llvm::raw_ostream &os) {
  Emit(grammar.model(), emitterOptionsFor(grammar.model()), diagnostics, os);
}

void writeCppDecls(const Grammar &grammar, Diagnostics &,
                   llvm::raw_ostream &os);

const Action actions[] = {
    {"check", "Check the grammar and its examples; write nothing", nullptr},
    {"gen-cpp-decls", "Write the C++ header: a struct for each record",
     writeCppDecls},
    {"gen-cpp-defs", "Write its source: tables and parsers",
     always<emitCppDefs>},
    {"gen-cpp-emitter", "Write the printer alone, as a C++14 header",
     withOptions<emitter::emitCppEmitter>, /*isEmitter=*/true},
    {"gen-c-emitter", "Write the printer alone, as a C99 header",
     withOptions<emitter::emitCEmitter>, /*isEmitter=*/true},
    {"gen-java-emitter", "Write the printer alone, as a Java class",
     withOptions<emitter::emitJavaEmitter>, /*isEmitter=*/true},
    {"gen-rust-emitter", "Write the printer alone, as a Rust module",
     withOptions<emitter::emitRustEmitter>, /*isEmitter=*/true},
    {"gen-json-schema", "Write the JSON Schema of what vmtrace parse writes",
     always<emitJsonSchema>},
    {"gen-docs", "Write the dialect's reference, in Markdown",
     always<emitDocs>},
    {"dump-steps", "Write the steps that each line is lowered to",
     always<dumpSteps>},
};

cl::OptionCategory category("Options");
cl::list<const Action *> chosenActions(cl::desc("Action:"), cl::cat(category));
cl::opt<std::string> oldPath(
    "diff",
    cl::desc("Action: say what changed since this grammar, and what breaks"),
    cl::value_desc("OLD.td"), cl::cat(category));
SourceActions sourceActions(category);
cl::list<std::string> operands(cl::Positional,
                               cl::desc("GRAMMAR.td, or SOURCE for -import"),
                               cl::cat(category));
cl::opt<std::string> outputPath("o", cl::desc("Write to this file"),
                                cl::value_desc("file"), cl::init("-"),
                                cl::cat(category));
cl::opt<std::string>
    dependencyPath("d", cl::desc("Write the files that -o depends on here"),
                   cl::value_desc("file"), cl::cat(category));
cl::list<std::string> includeDirs("I", cl::desc("Look for includes here too"),
                                  cl::value_desc("folder"), cl::Prefix,
                                  cl::cat(category));
cl::list<std::string>
    warningFlags("W", cl::desc("Set warnings: no-NAME, error or error=NAME"),
                 cl::value_desc("setting"), cl::Prefix, cl::cat(category));
cl::opt<bool> noProofs("no-proofs", cl::desc("Do not look for ambiguities"),
                       cl::cat(category));
cl::opt<std::string>
    forVersion("for-version",
               cl::desc("The version that an emitter prints (the newest)"),
               cl::value_desc("version"), cl::cat(category));
cl::opt<bool>
    omitPrefix("omit-prefix",
               cl::desc("Leave an emitter's line prefix to the VM's logger"),
               cl::cat(category));
cl::opt<std::string> javaPackage("java-package",
                                 cl::desc("The package of a Java emitter"),
                                 cl::value_desc("name"), cl::cat(category));
cl::opt<std::string> inlineNamespace(
    "inline-namespace",
    cl::desc("Keep the C++ symbols apart from another dialect's of this name"),
    cl::value_desc("name"), cl::cat(category));

const cl::extrahelp examples(R"(
EXAMPLES:
  trace-tblgen -check toy.td
  trace-tblgen -gen-cpp-decls -o toy.h toy.td
  trace-tblgen -gen-cpp-defs -o toy.cpp toy.td
  trace-tblgen -gen-c-emitter -for-version=2 -o toy-emitter.h toy.td
  trace-tblgen -diff=old/toy.td toy.td
  trace-tblgen -import -printer=trace -o toy.td jit.c
  trace-tblgen -check-source=jit.c -printer=trace toy.td
)");

ExitStatus report(ExitStatus status, const llvm::Twine &message) {
  llvm::WithColor::error(llvm::errs(), "trace-tblgen") << message << '\n';
  return status;
}

constexpr const char *standardInputName = "<stdin>";

/// Unlike `MemoryBuffer::getSTDIN`, this waits for a non-blocking pipe.
llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> readStandardInput() {
  DescriptorSource source(STDIN_FILENO);
  std::string text;
  char chunk[4096];
  while (size_t count = source.read(chunk, sizeof chunk))
    text.append(chunk, count);
  if (source.error())
    return source.error();
  return llvm::MemoryBuffer::getMemBufferCopy(text, standardInputName);
}

std::unique_ptr<Grammar> load(const std::string &path,
                              Diagnostics &diagnostics) {
  auto file =
      path == "-" ? readStandardInput() : llvm::MemoryBuffer::getFile(path);
  if (file)
    return Grammar::load(std::move(*file), includeDirs, diagnostics,
                         shippedGrammars());
  report(Failed, "cannot read '" + path + "': " + file.getError().message());
  return nullptr;
}

ExitStatus verifyEmitterOptions(const model::Dialect &dialect) {
  if (!forVersion.empty() &&
      !llvm::is_contained(dialect.versions, forVersion.getValue()))
    return report(WrongCall,
                  fmt::format("dialect '{}' has no version '{}'; it has {}",
                              dialect.name, forVersion.getValue(),
                              dialect.versions.empty()
                                  ? "none"
                                  : llvm::join(dialect.versions, ", ")));
  if (!javaPackage.empty() && !llvm::Regex(R"(^(\.[A-Za-z_$][A-Za-z0-9_$]*)+$)")
                                   .match("." + javaPackage))
    return report(WrongCall,
                  "'" + javaPackage + "' is not the name of a Java package");
  return Done;
}

emitter::Options emitterOptionsFor(const model::Dialect &dialect) {
  return {newestVersion(forVersion.empty()
                            ? dialect.allVersions()
                            : versionNamed(dialect.versions, forVersion)),
          javaPackage, omitPrefix};
}

void writeCppDecls(const Grammar &grammar, Diagnostics &,
                   llvm::raw_ostream &os) {
  emitCppDecls(grammar, inlineNamespace, os);
}

/// Replaces the file in one step, and only if it would change, so that a build
/// does not compile it again for nothing.
ExitStatus writeFile(const std::string &path, llvm::StringRef text) {
  if (OutputFile::wouldReplace(path))
    if (auto old = llvm::MemoryBuffer::getFile(path);
        old && (*old)->getBuffer() == text)
      return Done;
  OutputFile file;
  if (file.open(path) && file.write(text))
    file.commit();
  return file.problem().empty() ? Done : report(Failed, file.problem());
}

std::string escapeForMake(std::string_view path) {
  std::string escaped;
  for (char byte : path) {
    if (byte == ' ' || byte == '#' || byte == '$')
      escaped += byte == '$' ? '$' : '\\';
    escaped += byte;
  }
  return escaped;
}

/// Writes `-o` and `-d`. `sources` are the files that `text` was made from.
ExitStatus writeOutputs(llvm::StringRef text,
                        const std::vector<std::string> &sources) {
  std::string rule = escapeForMake(outputPath) + ":";
  for (const std::string &source : sources) {
    bool isStandardInput = source == standardInputName;
    for (const std::string &path :
         {outputPath.getValue(), dependencyPath.getValue()})
      if (isAlsoInput(path, isStandardInput ? "-" : source))
        return report(WrongCall,
                      describeOutput(path) + " is part of the grammar");
    if (!isStandardInput)
      rule.append(" ").append(escapeForMake(source));
  }
  if (!dependencyPath.empty() && writeFile(dependencyPath, rule + "\n") != Done)
    return Failed;
  return writeFile(outputPath, text);
}

ExitStatus runAction(const Action &action, const Grammar &grammar,
                     Diagnostics &diagnostics) {
  if (!action.run)
    return Done;
  std::string output;
  llvm::raw_string_ostream os(output);
  action.run(grammar, diagnostics, os);
  if (diagnostics.errorCount() != 0)
    return Failed;
  return writeOutputs(os.str(), grammar.model().files);
}

ExitStatus runDiff(const Grammar &grammar, Diagnostics &diagnostics) {
  Diagnostics oldDiagnostics(llvm::errs());
  std::unique_ptr<Grammar> old = load(oldPath, oldDiagnostics);
  if (!old)
    return Failed;
  std::string output;
  llvm::raw_string_ostream os(output);
  bool isCompatible =
      emitDiff(*old, grammar, diagnostics, os) && diagnostics.errorCount() == 0;
  std::vector<std::string> sources = grammar.model().files;
  llvm::append_range(sources, old->model().files);
  ExitStatus written = writeOutputs(os.str(), sources);
  return written == Done && !isCompatible ? Failed : written;
}

std::vector<std::string> inputPaths() {
  std::vector<std::string> paths;
  for (const std::string &operand : operands)
    paths.push_back(asTyped(operand));
  return paths.empty() ? std::vector<std::string>{"-"} : paths;
}

ExitStatus runImport() {
  std::optional<std::string> grammar = sourceActions.import(inputPaths());
  return grammar ? writeOutputs(*grammar, inputPaths()) : Failed;
}

ExitStatus verifyCall() {
  size_t count = chosenActions.size() + oldPath.getNumOccurrences() +
                 sourceActions.imports() + sourceActions.checks();
  if (count == 0)
    return report(WrongCall, "name an action, such as -check; see --help");
  if (count > 1)
    return report(WrongCall, "name only one action");
  if (operands.size() > 1 && !sourceActions.imports())
    return report(WrongCall, "name only one grammar");
  if (!sourceActions.verifyCall(includeDirs))
    return WrongCall;
  if (oldPath.getNumOccurrences() != 0 && oldPath.empty())
    return report(WrongCall, "-diff needs the old grammar: -diff=OLD.td");
  if (oldPath == "-" && inputPaths().front() == "-")
    return report(WrongCall, "only one grammar can be standard input");
  Action action = chosenActions.empty() ? Action{"diff"} : *chosenActions[0];
  if (!forVersion.empty() && !action.isEmitter)
    return report(WrongCall, "-for-version is only for an emitter");
  if (omitPrefix && !action.isEmitter)
    return report(WrongCall, "-omit-prefix is only for an emitter");
  if (!javaPackage.empty() &&
      llvm::StringRef(action.flag) != "gen-java-emitter")
    return report(WrongCall, "-java-package is only for -gen-java-emitter");
  if (!inlineNamespace.empty() &&
      !std::string_view(action.flag).starts_with("gen-cpp-de"))
    return report(WrongCall, "-inline-namespace is only for -gen-cpp-decls and "
                             "-gen-cpp-defs");
  if (!dependencyPath.empty() && outputPath == "-")
    return report(WrongCall, "-d needs -o");
  if (isSameOutput(dependencyPath, outputPath))
    return report(WrongCall, "-d and -o name the same file");
  return Done;
}

bool parseCommandLine(int argc, char **argv) {
  for (const Action &action : actions)
    chosenActions.getParser().addLiteralOption(action.flag, &action,
                                               action.help);
  cl::HideUnrelatedOptions(category);
  cl::SetVersionPrinter([](llvm::raw_ostream &os) {
    os << "trace-tblgen " TRACEGEN_VERSION "\n";
  });
  return parseArguments("trace-tblgen", {argv + 1, argv + argc},
                        "Compiles the grammar of a VM's trace format\n",
                        ResponseFiles::UnlessNameExists);
}

} // namespace

int main(int argc, char **argv) {
  setUpProcess("trace-tblgen");
  if (!parseCommandLine(argc, argv) || verifyCall() != Done)
    return WrongCall;

  Diagnostics diagnostics(llvm::errs());
  for (const std::string &flag : warningFlags)
    if (!diagnostics.applyWarningFlag(flag))
      return report(WrongCall, "unknown warning '-W" + flag + "'");
  if (sourceActions.imports())
    return runImport();
  std::unique_ptr<Grammar> grammar = load(inputPaths().front(), diagnostics);
  if (!grammar)
    return Failed;
  if (verifyEmitterOptions(grammar->model()) != Done)
    return WrongCall;
  if (!noProofs)
    findAmbiguities(grammar->lowered(), diagnostics);
  if (diagnostics.errorCount() != 0)
    return Failed;
  if (sourceActions.checks())
    return sourceActions.check(*grammar, diagnostics) ? Done : Failed;
  return chosenActions.empty()
             ? runDiff(*grammar, diagnostics)
             : runAction(*chosenActions.front(), *grammar, diagnostics);
}
