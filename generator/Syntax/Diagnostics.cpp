#include "Syntax/Diagnostics.h"

#include "Syntax/Printable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/WithColor.h"

#include <algorithm>

namespace tracegen {

using llvm::SMLoc;
using llvm::SourceMgr;
using llvm::StringRef;

namespace {

struct WarningName {
  Warning warning;
  std::string_view name;
};

constexpr WarningName warningNames[] = {
    {Warning::UnprintedField, "unprinted-field"},
    {Warning::AmbiguousFields, "ambiguous-fields"},
    {Warning::AmbiguousChoice, "ambiguous-choice"},
    {Warning::AmbiguousVersion, "ambiguous-version"},
    {Warning::ShadowedRecord, "shadowed-record"},
    {Warning::PrintfLeftover, "printf-leftover"},
    {Warning::NotProved, "not-proved"},
    {Warning::LostMeaning, "lost-meaning"},
};

constexpr unsigned maxShownErrors = 50;

/// How many bytes of a long line are shown on each side of the caret.
constexpr size_t maxContext = 200;

/// SourceMgr's own snippet has no caret once a line holds more than ASCII.
void printSnippet(llvm::raw_ostream &out, StringRef line, size_t column) {
  StringRef before = line.take_front(column);
  StringRef after = line.substr(column);
  std::string left = (before.size() > maxContext ? "..." : "") +
                     printable(before.take_back(maxContext));
  out << left << printable(after.take_front(maxContext))
      << (after.size() > maxContext ? "...\n" : "\n");
  out.indent(llvm::sys::unicode::columnWidthUTF8(left));
  llvm::WithColor(out, llvm::raw_ostream::GREEN, /*Bold=*/true) << '^';
  out << '\n';
}

} // namespace

std::string nearestName(std::string_view name,
                        llvm::ArrayRef<std::string> known) {
  constexpr size_t longestWorthComparing = 100;
  if (name.size() > longestWorthComparing)
    return {};
  std::string wanted = StringRef(name).lower();
  std::string nearest;
  unsigned limit = (wanted.size() + 2) / 3;
  for (const std::string &candidate : known) {
    std::string lowered = StringRef(candidate).lower();
    unsigned distance = StringRef(wanted).edit_distance(
        lowered, /*AllowReplacements=*/true, /*MaxEditDistance=*/limit + 2);
    // Two letters swapped are one slip.
    if (distance == 2 && std::ranges::is_permutation(wanted, lowered))
      distance = 1;
    if (distance > limit || distance >= wanted.size())
      continue;
    if (distance == 0)
      return candidate;
    nearest = candidate;
    limit = distance - 1;
  }
  return nearest;
}

void Diagnostics::error(SMLoc loc, const std::string &message) {
  ++errors;
  report(SourceMgr::DK_Error, loc, message);
}

void Diagnostics::warn(Warning warning, SMLoc loc, const std::string &message) {
  Level level = levels.try_emplace(warning, Level::Warning).first->second;
  if (level == Level::Ignored || isAllowed(warning, loc)) {
    lastWasShown = false;
    return;
  }
  std::string name(
      std::ranges::find(warningNames, warning, &WarningName::warning)->name);
  if (level == Level::Error || warningsAreErrors)
    error(loc, message + " [-Werror,-W" + name + "]");
  else
    report(SourceMgr::DK_Warning, loc, message + " [-W" + name + "]");
}

void Diagnostics::note(SMLoc loc, const std::string &message) {
  if (lastWasShown)
    print(SourceMgr::DK_Note, loc, message);
}

void Diagnostics::unknownName(SMLoc loc, std::string_view kind,
                              std::string_view name,
                              llvm::ArrayRef<std::string> known) {
  if (brokenNames.contains(name) || isFull()) {
    ++errors;
    lastWasShown = false;
    return;
  }
  std::string message =
      "unknown " + std::string(kind) + " '" + std::string(name) + "'";
  if (std::string nearest = nearestName(name, known); !nearest.empty())
    message += "; did you mean '" + nearest + "'?";
  error(loc, message);
}

bool Diagnostics::applyWarningFlag(std::string_view flag) {
  if (flag == "error") {
    warningsAreErrors = true;
    return true;
  }
  StringRef name = flag;
  Level level = name.consume_front("no-")      ? Level::Ignored
                : name.consume_front("error=") ? Level::Error
                                               : Level::Warning;
  const auto *found = std::ranges::find(warningNames, std::string_view(name),
                                        &WarningName::name);
  if (found == std::end(warningNames))
    return false;
  levels[found->warning] = level;
  return true;
}

void Diagnostics::allow(std::string_view name, SMLoc nameLoc,
                        llvm::ArrayRef<SMLoc> places) {
  std::vector<std::string> known;
  for (const WarningName &entry : warningNames) {
    known.emplace_back(entry.name);
    if (entry.name != name)
      continue;
    for (SMLoc place : places)
      allowed.emplace(entry.warning, place.getPointer());
    return;
  }
  unknownName(nameLoc, "warning", name, known);
}

bool Diagnostics::isFull() const { return shownErrors > maxShownErrors; }

void Diagnostics::report(SourceMgr::DiagKind kind, SMLoc loc,
                         const std::string &message) {
  lastWasShown = false;
  if (isFull() || !shown.emplace(loc.getPointer(), message).second)
    return;
  if (kind == SourceMgr::DK_Error && ++shownErrors > maxShownErrors) {
    print(kind, SMLoc(), "too many errors; the rest are not shown");
    return;
  }
  if (unsigned buffer = sourceMgr.FindBufferContainingLoc(loc))
    sourceMgr.PrintIncludeStack(sourceMgr.getParentIncludeLoc(buffer), out);
  print(kind, loc, message);
  lastWasShown = true;
}

void Diagnostics::print(SourceMgr::DiagKind kind, SMLoc loc,
                        const std::string &message) {
  llvm::SMDiagnostic place = sourceMgr.GetMessage(loc, kind, "");
  if (loc.isValid())
    llvm::WithColor(out, llvm::raw_ostream::SAVEDCOLOR, /*Bold=*/true)
        << printable(place.getFilename()) << ':' << place.getLineNo() << ':'
        << place.getColumnNo() + 1 << ": ";
  if (kind == SourceMgr::DK_Error)
    llvm::WithColor::error(out);
  else if (kind == SourceMgr::DK_Warning)
    llvm::WithColor::warning(out);
  else
    llvm::WithColor::note(out);
  out << printable(message) << '\n';
  if (loc.isValid())
    printSnippet(out, place.getLineContents(), place.getColumnNo());
}

} // namespace tracegen
