// Reports problems in a grammar, the way clang does.

#ifndef TRACEGEN_SYNTAX_DIAGNOSTICS_H
#define TRACEGEN_SYNTAX_DIAGNOSTICS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/raw_ostream.h"

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace tracegen {

/// Something legal that is probably a mistake. Each has a name for `-W`, in
/// the table in Diagnostics.cpp.
enum class Warning {
  UnprintedField,
  AmbiguousFields,
  AmbiguousChoice,
  AmbiguousVersion,
  ShadowedRecord,
  PrintfLeftover,
  NotProved,
  LostMeaning,
};

/// Returns the one of `known` that `name` is most like a misspelling of, or an
/// empty string.
std::string nearestName(std::string_view name,
                        llvm::ArrayRef<std::string> known);

/// Owns the grammar's text, which every SMLoc points into.
///
/// A fragment is checked wherever it is used, so a message that repeats at the
/// same place is shown once; so are its notes.
class Diagnostics {
public:
  explicit Diagnostics(llvm::raw_ostream &out) : out(out) {}

  llvm::SourceMgr &sources() { return sourceMgr; }

  void error(llvm::SMLoc loc, const std::string &message);
  void warn(Warning warning, llvm::SMLoc loc, const std::string &message);
  /// Adds to the last error or warning, if that was shown.
  void note(llvm::SMLoc loc, const std::string &message);

  /// Reports "unknown KIND 'NAME'", with the nearest of `known` if one is near.
  void unknownName(llvm::SMLoc loc, std::string_view kind,
                   std::string_view name, llvm::ArrayRef<std::string> known);

  /// Silences `unknownName` for a name whose definition had an error.
  void markBroken(std::string_view name) { brokenNames.emplace(name); }

  /// Applies what follows `-W`: `NAME`, `no-NAME`, `error` or `error=NAME`.
  /// Returns false if there is no such warning.
  bool applyWarningFlag(std::string_view flag);

  /// Silences the warning that `name` spells, at each of `places`. Reports an
  /// unknown name at `nameLoc`.
  void allow(std::string_view name, llvm::SMLoc nameLoc,
             llvm::ArrayRef<llvm::SMLoc> places);
  bool isAllowed(Warning warning, llvm::SMLoc loc) const {
    return allowed.contains({warning, loc.getPointer()});
  }

  /// Whether there have been so many errors that no more are shown.
  bool isFull() const;

  /// Includes errors that were repeats, and warnings that were made errors.
  unsigned errorCount() const { return errors; }

private:
  enum class Level { Ignored, Warning, Error };

  /// Prints an error or a warning, unless it is a repeat or one too many.
  void report(llvm::SourceMgr::DiagKind kind, llvm::SMLoc loc,
              const std::string &message);
  void print(llvm::SourceMgr::DiagKind kind, llvm::SMLoc loc,
             const std::string &message);

  llvm::raw_ostream &out;
  llvm::SourceMgr sourceMgr;
  unsigned errors = 0;
  unsigned shownErrors = 0;
  bool lastWasShown = false;
  std::set<std::pair<const char *, std::string>> shown;
  std::set<std::string, std::less<>> brokenNames;
  /// What `-W` flags have asked for.
  std::map<Warning, Level> levels;
  std::set<std::pair<Warning, const char *>> allowed;
  bool warningsAreErrors = false;
};

} // namespace tracegen

#endif // TRACEGEN_SYNTAX_DIAGNOSTICS_H
