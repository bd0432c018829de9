#include "Support/Messages.h"

#include "Support/Display.h"

#include "Syntax/Diagnostics.h"

#include "llvm/Support/WithColor.h"

#include <atomic>
#include <fmt/core.h>
#include <mutex>

namespace tracegen {

/// One thread may be reading while another writes.
static std::recursive_mutex terminal;
static std::atomic<bool> hasStatusLine = false;
static std::atomic<bool> hasDamage = false;

bool progressIsShown() { return hasStatusLine; }

void showProgress(std::string_view status) {
  std::scoped_lock lock(terminal);
  llvm::errs() << fmt::format("\r{}\x1b[K", shorten(escape(status), 72));
  hasStatusLine = true;
}

void eraseProgress() {
  std::scoped_lock lock(terminal);
  if (hasStatusLine.exchange(false))
    llvm::errs() << "\r\x1b[K";
}

/// Makes way for a message, and returns what it starts with.
static std::string begin(const Place &place) {
  eraseProgress();
  std::string text = escape(place.file);
  if (place.line != 0)
    text += fmt::format(":{}", place.line);
  if (place.column != 0)
    text += fmt::format(":{}", place.column);
  return text;
}

void reportError(std::string_view message, const Place &place) {
  std::scoped_lock lock(terminal);
  llvm::WithColor::error(llvm::errs(), begin(place)) << escape(message) << "\n";
}

void reportWarning(std::string_view message, const Place &place) {
  std::scoped_lock lock(terminal);
  llvm::WithColor::warning(llvm::errs(), begin(place))
      << escape(message) << "\n";
}

void reportNote(std::string_view message, const Place &place) {
  std::scoped_lock lock(terminal);
  llvm::WithColor::note(llvm::errs(), begin(place)) << escape(message) << "\n";
}

void reportDamage(std::string_view message, const Place &place) {
  reportError(message, place);
  hasDamage = true;
}

bool damageWasReported() { return hasDamage; }

void showCaret(std::string_view line, size_t offset) {
  llvm::errs() << formatCaret(line, offset);
}

std::string didYouMean(std::string_view name,
                       llvm::ArrayRef<std::string> known) {
  std::string nearest = nearestName(name, known);
  return nearest.empty() ? "" : fmt::format("; did you mean '{}'?", nearest);
}

std::string unknownName(std::string_view kind, std::string_view name,
                        llvm::ArrayRef<std::string> known) {
  return fmt::format("unknown {} '{}'{}", kind, name, didYouMean(name, known));
}

} // namespace tracegen
