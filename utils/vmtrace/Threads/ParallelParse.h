// `vmtrace parse` on several threads, with the bytes that one would write.

#ifndef VMTRACE_THREADS_PARALLELPARSE_H
#define VMTRACE_THREADS_PARALLELPARSE_H

#include "Records/RecordFilter.h"
#include "Support/Output.h"

namespace tracegen {

/// The `--threads` of a command line.
struct ThreadOptions {
  unsigned count() const;

  /// Whether there is enough to share, and no live program to keep up with.
  bool suit(const std::vector<std::string> &paths) const;

  llvm::cl::opt<unsigned> threads{
      "threads", llvm::cl::value_desc("N"),
      llvm::cl::desc("Threads for turning files into JSON Lines (default: one "
                     "for each core, up to 4)"),
      llvm::cl::cat(commandOptions())};
  llvm::cl::opt<unsigned> chunkBytes{
      "chunk-bytes", llvm::cl::Hidden, llvm::cl::init(256U << 10),
      llvm::cl::desc("How much of a log a thread takes at a time")};
};

/// Returns false after reporting an error.
bool parseInParallel(const std::vector<std::string> &paths,
                     const ReaderOptions &readerOptions,
                     const RecordFilter &filter, const ThreadOptions &options,
                     Output &output);

} // namespace tracegen

#endif // VMTRACE_THREADS_PARALLELPARSE_H
