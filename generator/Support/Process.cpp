#include "Support/Process.h"

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/raw_ostream.h"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <new>
#include <unistd.h>

namespace tracegen {

namespace {
/// A signal handler may walk these at any time, so they are only ever added.
struct Leftover {
  std::string path;
  const Leftover *next;
};
} // namespace

static std::atomic<const Leftover *> leftovers = nullptr;
static const char *programName = "";

void removeOnSuddenExit(std::string path) {
  leftovers = new Leftover{std::move(path), leftovers};
}

static void removeLeftovers() {
  for (const Leftover *file = leftovers; file; file = file->next)
    ::unlink(file->path.c_str());
}

static void endBySignal(int signal) {
  removeLeftovers();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// LLVM's handlers would also take a signal that `nohup` has us ignore.
static void catchFatalSignals() {
  for (int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1,
                     SIGUSR2, SIGXCPU, SIGABRT, SIGBUS, SIGSEGV}) {
    struct sigaction inherited = {};
    if (::sigaction(signal, nullptr, &inherited) == 0 &&
        inherited.sa_handler == SIG_DFL)
      std::signal(signal, endBySignal);
  }
}

/// Standard error has no buffer, so this allocates nothing.
[[noreturn]] static void endForLackOfMemory() {
  removeLeftovers();
  llvm::errs() << programName << ": error: out of memory\n";
  std::_Exit(1);
}

/// Each is opened the wrong way, so that using it still fails.
static void fillClosedStreams() {
  for (int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (::fcntl(stream, F_GETFD) < 0)
      ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

/// LLVM's streams would abort the program for an error that nobody has seen.
static void finishStreams() {
  llvm::outs().flush();
  std::error_code failure = llvm::outs().error();
  llvm::outs().clear_error();
  if (failure && failure != std::errc::broken_pipe) {
    llvm::WithColor::error(llvm::errs(), programName)
        << "cannot write standard output: " << failure.message() << '\n';
    std::_Exit(1);
  }
  llvm::errs().clear_error();
}

void setUpProcess(const char *program) {
  programName = program;
  fillClosedStreams();
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  catchFatalSignals();
  // The streams must exist first, so that they outlast the handler. It runs at
  // exit because that is how the library ends `--help`.
  llvm::outs();
  llvm::errs();
  std::atexit(finishStreams);
  std::set_new_handler(endForLackOfMemory);
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { endForLackOfMemory(); });
}

} // namespace tracegen
