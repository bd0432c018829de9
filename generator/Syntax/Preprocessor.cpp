#include "Syntax/Preprocessor.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace tracegen::syntax {

using llvm::SMLoc;
using llvm::StringRef;

namespace {

constexpr std::string_view preludeName = "Trace.td";
constexpr const char *preludeText =
#include "Trace.td.inc"
    ;

constexpr StringRef shippedFolder = "grammars";

constexpr size_t maxSourceMebibytes = 4;
constexpr size_t maxFiles = 1000;

/// An `#ifdef` or `#ifndef` that has not reached its `#endif`.
struct Conditional {
  SMLoc loc;
  bool outerActive = true;
  bool taken = false;
  bool inElse = false;

  bool active() const { return outerActive && taken != inElse; }
};

void obey(const Directive &directive, bool active,
          std::set<std::string_view> &macros, std::vector<Conditional> &open) {
  if (const Directive *macro = directive.find(DirectiveKind::Macro)) {
    if (directive.kind != DirectiveKind::Define)
      open.push_back({directive.loc, active,
                      macros.contains(macro->text) ==
                          (directive.kind == DirectiveKind::Ifdef)});
    else if (active)
      macros.insert(macro->text);
  } else if (open.empty()) {
    throw FatalError{directive.loc,
                     quote(directive.text) + " has no '#ifdef' or '#ifndef'"};
  } else if (directive.kind == DirectiveKind::Endif) {
    open.pop_back();
  } else if (std::exchange(open.back().inElse, true)) {
    throw FatalError{directive.loc, "this is a second '#else'"};
  }
}

std::string realPath(StringRef path) {
  llvm::SmallString<128> real;
  return (llvm::sys::fs::real_path(path, real) ? path : real.str()).str();
}

void attachIncludes(std::vector<Ast> &statements,
                    std::map<const char *, std::vector<Ast>> &included) {
  for (Ast &statement : statements) {
    if (statement.kind == AstKind::Include)
      statement.children =
          std::move(included[statement.children.front().loc.getPointer()]);
    else if (statement.kind == AstKind::LetIn)
      attachIncludes(statement.children, included);
  }
}

} // namespace

std::vector<Ast> Preprocessor::readMain(const llvm::MemoryBuffer &file) {
  paths.push_back(file.getBufferIdentifier().str());
  Place place{paths.back()};
  for (const llvm::MemoryBufferRef &each : shipped)
    if (each.getBufferStart() == file.getBufferStart())
      place.shipped = &each;
  return read(file.getBuffer(), place, SMLoc());
}

std::vector<Ast> Preprocessor::read(StringRef text, const Place &place,
                                    SMLoc includeLoc) {
  const std::string &path = place.path;
  totalBytes += text.size();
  if (totalBytes > maxSourceMebibytes << 20)
    throw FatalError{includeLoc, quote(path) + " takes the grammar past " +
                                     std::to_string(maxSourceMebibytes) +
                                     " MiB"};
  if (text.consume_front("\xFF\xFE") || text.consume_front("\xFE\xFF"))
    throw FatalError{includeLoc, quote(path) + " is UTF-16; save it as UTF-8"};
  text.consume_front("\xEF\xBB\xBF");

  unsigned buffer = sources.AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBufferCopy(text, path), includeLoc);
  text = sources.getMemoryBuffer(buffer)->getBuffer();
  std::string &copy = copies.emplace_back(text);
  Included included = applyDirectives(text, place, copy);
  std::vector<Ast> statements = parseStatements(copy, text.data());
  attachIncludes(statements, included);
  return statements;
}

Preprocessor::Included Preprocessor::applyDirectives(std::string_view text,
                                                     const Place &place,
                                                     std::string &copy) {
  auto blankOut = [&](std::string_view part) {
    std::fill_n(copy.data() + (part.data() - text.data()), part.size(), ' ');
  };
  Included included;
  std::vector<Conditional> open;
  for (size_t done = 0; done < text.size();) {
    bool active = open.empty() || open.back().active();
    Directive section = parseSection(text.substr(done), active);
    if (!active)
      blankOut(section.text);
    done += section.text.size();
    for (const Directive &directive : section.children) {
      if (directive.kind == DirectiveKind::Include) {
        included[directive.loc.getPointer()] = include(directive, place);
      } else {
        blankOut(directive.text);
        obey(directive, active, macros, open);
      }
    }
  }
  if (!open.empty())
    throw FatalError{open.back().loc, "this has no '#endif'"};
  return included;
}

std::vector<Ast> Preprocessor::include(const Directive &name,
                                       const Place &includer) {
  if (copies.size() > maxFiles)
    throw FatalError{name.loc, "a grammar may have at most " +
                                   std::to_string(maxFiles) + " includes"};
  if (name.text == preludeName)
    return read(preludeText, {std::string(preludeName)}, name.loc);

  Place place = findInclude(name, includer);
  if (place.shipped)
    return read(place.shipped->getBuffer(), place, name.loc);
  const std::string &path = place.path;
  // Two files with guards may include each other, so it takes the same include
  // a second time to make a cycle.
  std::pair edge(realPath(includer.path), realPath(path));
  if (llvm::is_contained(openIncludes, edge))
    throw FatalError{name.loc, quote(name.text) + " includes itself"};
  if (openIncludes.size() == maxNesting)
    throw FatalError{name.loc, "includes are nested more than " +
                                   std::to_string(maxNesting) + " deep"};

  auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false);
  if (!file)
    throw FatalError{name.loc, "cannot read " + quote(path) + ": " +
                                   file.getError().message()};
  if (!llvm::is_contained(paths, path))
    paths.push_back(path);
  openIncludes.push_back(edge);
  std::vector<Ast> statements = read((*file)->getBuffer(), place, name.loc);
  openIncludes.pop_back();
  return statements;
}

std::optional<Preprocessor::Place>
Preprocessor::findIn(StringRef folder, StringRef name, bool isShipped) const {
  llvm::SmallString<128> path;
  if (llvm::sys::path::is_relative(name))
    path = folder;
  llvm::sys::path::append(path, name);
  if (!isShipped)
    return llvm::sys::fs::is_regular_file(path)
               ? std::optional(Place{std::string(path)})
               : std::nullopt;
  llvm::sys::path::remove_dots(path, /*remove_dot_dot=*/true);
  for (const llvm::MemoryBufferRef &file : shipped)
    if (file.getBufferIdentifier() == path)
      return Place{std::string(path), &file};
  return std::nullopt;
}

Preprocessor::Place Preprocessor::findInclude(const Directive &name,
                                              const Place &includer) const {
  if (auto place = findIn(llvm::sys::path::parent_path(includer.path),
                          name.text, includer.shipped != nullptr))
    return *place;
  for (const std::string &folder : includeDirs)
    if (auto place = findIn(folder, name.text, /*isShipped=*/false))
      return *place;
  if (auto place = findIn(shippedFolder, name.text, /*isShipped=*/true))
    return *place;

  std::string message =
      "cannot find " + quote(name.text) + " beside this file or in a -I folder";
  for (const llvm::MemoryBufferRef &file : shipped)
    if (StringRef path = file.getBufferIdentifier();
        llvm::sys::path::stem(path) == llvm::sys::path::stem(name.text))
      message += "; a shipped grammar is " +
                 quote(path.drop_front(shippedFolder.size() + 1));
  throw FatalError{name.loc, message};
}

} // namespace tracegen::syntax
