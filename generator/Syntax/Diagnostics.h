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

/// Something legal that is probably a mistake. Each has a name for `-W`.
enum class Warning { UnprintedField };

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

  /// Applies what follows `-W`: `NAME`, `no-NAME`, `error` or `error=NAME`.
  /// Returns false if there is no such warning.
  bool applyWarningFlag(std::string_view flag);

  /// Includes errors that were repeats, and warnings that were made errors.
  unsigned errorCount() const { return errors; }

private:
  llvm::raw_ostream &out;
  llvm::SourceMgr sourceMgr;
  unsigned errors = 0;
};

} // namespace tracegen

#endif // TRACEGEN_SYNTAX_DIAGNOSTICS_H
