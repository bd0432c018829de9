// Cuts logs into the chunks that threads parse. See Note [Sharing a log].

#ifndef VMTRACE_THREADS_CHUNKS_H
#define VMTRACE_THREADS_CHUNKS_H

#include "Threads/StretchParser.h"

namespace tracegen {

struct OpenLog {
  explicit OpenLog(std::unique_ptr<Input> given)
      : input(std::move(given)), warnings(*input) {}

  std::unique_ptr<Input> input;
  LogWarnings warnings;
};

struct Chunk {
  /// How much of `text` has its checkpoints marked.
  size_t markedBytes() const {
    return leadBytes + (text.size() - leadBytes) / 16;
  }

  /// Counts the chunks of all the logs.
  uint64_t number = 0;
  std::shared_ptr<OpenLog> log;
  /// Its lead, which is the end of the chunk before, and then its own text.
  Buffer text;
  size_t leadBytes = 0;
  /// What a reader is taken to remember as the lead begins.
  Checkpoint guess;
  bool endsLog = false;
  StretchParser::Result parsed;
};

class ChunkCutter {
public:
  ChunkCutter(const std::vector<std::string> &paths, size_t chunkBytes)
      : paths(paths), chunkBytes(chunkBytes) {}

  /// Returns false after the last, or after reporting an error.
  bool next(Chunk &chunk);

  bool failed() const { return hasFailed; }

private:
  void keepLead(std::string_view text);

  const std::vector<std::string> &paths;
  const size_t chunkBytes;
  size_t openedLogs = 0;
  uint64_t chunkCount = 0;
  bool hasFailed = false;

  std::shared_ptr<OpenLog> current;
  std::string lead;
  Checkpoint beforeLead;
};

} // namespace tracegen

#endif // VMTRACE_THREADS_CHUNKS_H
