// Note [Sharing a log]
// Threads take chunks of a log in turn. A thread cannot know what its reader
// should remember as its chunk begins, such as an open block. So it guesses: it
// starts a little earlier, and marks the checkpoints on its way. Chunks are
// then joined in order. Where the one before stopped, at its last whole record,
// this one nearly always has an equal checkpoint, and its JSON is right from
// there on. If it has none, as after a long block, it is read again from that
// checkpoint: a little at first, in the hope of meeting a later one.
//
// Waking a thread takes about as long as a chunk does, so none waits for its
// turn: it leaves its chunk for whichever thread has the one before.

#include "Threads/ParallelParse.h"

#include "Threads/Joiner.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Threading.h"

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <unistd.h>

namespace tracegen {

unsigned ThreadOptions::count() const {
  constexpr unsigned usualMost = 4;
  constexpr unsigned most = 256;
  return threads != 0
             ? std::min<unsigned>(threads, most)
             : std::min(llvm::hardware_concurrency().compute_thread_count(),
                        usualMost);
}

bool ThreadOptions::suit(const std::vector<std::string> &paths) const {
  namespace fs = llvm::sys::fs;
  uint64_t bytes = 0;
  for (const std::string &path : paths) {
    fs::file_status status;
    if ((path == "-" ? fs::status(STDIN_FILENO, status)
                     : fs::status(path, status)) ||
        !fs::is_regular_file(status))
      return false;
    bytes += status.getSize();
  }
  return chunkBytes != 0 && bytes > 2 * uint64_t{chunkBytes} && count() > 1;
}

namespace {

class ParallelParse {
public:
  ParallelParse(const std::vector<std::string> &paths,
                const ThreadOptions &options, Output &output)
      : cutter(paths, options.chunkBytes), joiner(output),
        namesFiles(paths.size() > 1), mostWaiting(options.count() + 1) {}

  void work(StretchParser &parser) {
    for (std::unique_ptr<Chunk> chunk = std::make_unique<Chunk>(); fill(*chunk);
         chunk = handIn(std::move(chunk), parser)) {
      nameFile(*chunk, parser);
      parser.parse({chunk->text.view(), chunk->guess, chunk->endsLog,
                    chunk->guess.offset + chunk->markedBytes()},
                   chunk->parsed);
    }
  }

  bool failed() const { return cutter.failed(); }

private:
  bool fill(Chunk &chunk) {
    std::scoped_lock lock(cutting);
    return !isCutOff && cutter.next(chunk);
  }

  void nameFile(const Chunk &chunk, StretchParser &parser) const {
    if (namesFiles)
      parser.writer.setFile(chunk.log->input->name());
  }

  /// Joins all the chunks whose turn has come, and returns one to fill next.
  std::unique_ptr<Chunk> handIn(std::unique_ptr<Chunk> chunk,
                                StretchParser &parser) {
    std::unique_lock lock(queueing);
    uint64_t number = chunk->number;
    waiting.emplace(number, std::move(chunk));
    while (auto next = waiting.extract(joinedChunks)) {
      lock.unlock();
      Chunk &due = *next.mapped();
      nameFile(due, parser);
      isCutOff = !joiner.join(due, parser);
      due.log.reset();
      lock.lock();
      ++joinedChunks;
      spare.push_back(std::move(next.mapped()));
      hasRoom.notify_all();
    }
    hasRoom.wait(lock, [&] { return waiting.size() < mostWaiting; });
    if (spare.empty())
      return std::make_unique<Chunk>();
    chunk = std::move(spare.back());
    spare.pop_back();
    return chunk;
  }

  std::mutex cutting;
  ChunkCutter cutter;
  /// Only the thread that holds the chunk whose turn it is uses this.
  Joiner joiner;
  const bool namesFiles;
  /// No more can be written.
  std::atomic<bool> isCutOff = false;

  /// Guards all that follows.
  std::mutex queueing;
  std::condition_variable hasRoom;
  const size_t mostWaiting;
  std::map<uint64_t, std::unique_ptr<Chunk>> waiting;
  std::vector<std::unique_ptr<Chunk>> spare;
  uint64_t joinedChunks = 0;
};

} // namespace

bool parseInParallel(const std::vector<std::string> &paths,
                     const ReaderOptions &readerOptions,
                     const RecordFilter &filter, const ThreadOptions &options,
                     Output &output) {
  ParallelParse parse(paths, options, output);
  // A checkpoint points into its reader, so these outlive all the threads.
  std::vector<std::optional<StretchParser>> parsers(options.count());
  auto work = [&](size_t index) {
    parse.work(parsers[index].emplace(readerOptions, filter));
  };
  std::vector<std::jthread> helpers;
  try {
    for (size_t index = 1; index < parsers.size(); ++index)
      helpers.emplace_back(work, index);
  } catch (const std::system_error &) {
    // Fewer threads will do.
  }
  work(0);
  helpers.clear();
  return !parse.failed();
}

} // namespace tracegen
