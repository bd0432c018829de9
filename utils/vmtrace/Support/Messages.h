// Everything that vmtrace writes to standard error.

#ifndef VMTRACE_SUPPORT_MESSAGES_H
#define VMTRACE_SUPPORT_MESSAGES_H

#include "llvm/ADT/ArrayRef.h"

#include <string>
#include <string_view>

namespace tracegen {

/// What a message is about. Lines and columns count from 1; 0 leaves them out.
struct Place {
  std::string_view file = "vmtrace";
  uint64_t line = 0;
  size_t column = 0;
};

/// Messages may hold text from a log: they are escaped here.
void reportError(std::string_view message, const Place &place = {});
void reportWarning(std::string_view message, const Place &place = {});
void reportNote(std::string_view message, const Place &place = {});

/// An error after which the command goes on with what could be read.
void reportDamage(std::string_view message, const Place &place);
bool damageWasReported();

/// Shows the part of `line` around a byte, with a caret under that byte.
void showCaret(std::string_view line, size_t offset);

/// Returns "; did you mean 'X'?" if one of `known` is near `name`, or nothing.
std::string didYouMean(std::string_view name,
                       llvm::ArrayRef<std::string> known);

/// Returns "unknown KIND 'NAME'", with a suggestion if there is one.
std::string unknownName(std::string_view kind, std::string_view name,
                        llvm::ArrayRef<std::string> known);

/// Replaces the status line of a terminal. Any message erases it.
void showProgress(std::string_view status);
void eraseProgress();
bool progressIsShown();

} // namespace tracegen

#endif // VMTRACE_SUPPORT_MESSAGES_H
