// Note [Sharing a log]
// Threads take chunks of a log in turn. A thread cannot know what its reader
// should remember as its chunk begins, such as an open block. So it guesses: it
// starts a little earlier, and marks the checkpoints on its way. Chunks are
// then joined in order. Where the one before stopped, at its last whole record,
// this one nearly always has an equal checkpoint, and its JSON is right from
// there on. If it has none, it is read again from that checkpoint.

#include "Threads/ParallelParse.h"

#include "Threads/StretchParser.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Threading.h"

#include <condition_variable>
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

using Stop = StretchParser::Stop;

struct OpenLog {
  explicit OpenLog(std::unique_ptr<Input> given)
      : input(std::move(given)), warnings(*input) {}

  std::unique_ptr<Input> input;
  LogWarnings warnings;

  // As far as it has been handed out: the end of that, and a guess there.
  std::string lead;
  Checkpoint beforeLead;

  // As far as it has been joined: the checkpoint, and the text after it.
  Checkpoint joined;
  std::string carry;
  /// A record that outgrows many chunks is read again only as it doubles.
  size_t carryToRetry = 0;
};

struct Chunk {
  uint64_t number = 0;
  std::shared_ptr<OpenLog> log;
  /// The lead, and then its own text.
  Buffer text;
  size_t leadBytes = 0;
  Checkpoint guess;
  bool endsLog = false;
};

uint64_t countLineFeeds(std::string_view text) {
  using Bytes [[gnu::vector_size(16)]] = uint8_t;
  uint64_t count = 0;
  while (text.size() >= sizeof(Bytes)) {
    Bytes sums = {}, bytes;
    for (int round = 0; round < UINT8_MAX && text.size() >= sizeof(Bytes);
         ++round, text.remove_prefix(sizeof(Bytes))) {
      std::memcpy(&bytes, text.data(), sizeof(Bytes));
      sums -= std::bit_cast<Bytes>(bytes == '\n');
    }
    for (size_t lane = 0; lane < sizeof(Bytes); ++lane)
      count += sums[lane];
  }
  return count + static_cast<uint64_t>(std::ranges::count(text, '\n'));
}

class ParallelParse {
public:
  ParallelParse(const std::vector<std::string> &paths, size_t chunkBytes,
                Output &output)
      : paths(paths), chunkBytes(chunkBytes), output(output) {}

  void work(StretchParser &parser) {
    Chunk chunk;
    std::unique_lock lock(mutex);
    while (take(chunk)) {
      lock.unlock();
      if (paths.size() > 1)
        parser.writer.setFile(chunk.log->input->name());
      Stop stop = parser.parse({chunk.text.view(), chunk.guess, chunk.endsLog,
                                chunk.guess.offset + chunk.leadBytes});
      lock.lock();
      turn.wait(lock, [&] { return chunk.number == joinedChunks; });
      join(chunk, parser, stop);
      chunk.log.reset();
      ++joinedChunks;
      turn.notify_all();
    }
  }

  bool hasFailed = false;

private:
  bool take(Chunk &chunk) {
    if (hasFailed || isCutOff || (!current && openedLogs == paths.size()))
      return false;
    if (!current) {
      std::unique_ptr<Input> input = Input::open(paths[openedLogs++], nullptr);
      if ((hasFailed = !input))
        return false;
      current = std::make_shared<OpenLog>(std::move(input));
    }
    chunk.number = takenChunks++;
    chunk.log = current;
    chunk.guess = current->beforeLead;
    chunk.leadBytes = current->lead.size();
    chunk.text.clear();
    chunk.text.append(current->lead);
    char *next = chunk.text.reserve(chunkBytes);
    size_t left = chunkBytes;
    for (size_t count; left != 0 && (count = current->input->read(next, left));
         left -= count)
      next += count;
    chunk.text.commit(next);
    chunk.endsLog = left != 0;
    if (chunk.endsLog)
      hasFailed = std::exchange(current, nullptr)->input->failed();
    else
      keepLead(chunk.text.view());
    return true;
  }

  void keepLead(std::string_view text) {
    constexpr size_t longestLead = size_t(8) << 10;
    size_t start = text.size() - std::min(chunkBytes, longestLead);
    if (size_t newline = text.find('\n', start); newline != text.npos)
      start = newline + 1;
    current->lead = text.substr(start);
    current->beforeLead.offset += start;
    current->beforeLead.line += countLineFeeds(text.substr(0, start));
    current->beforeLead.input.atStart &= start == 0;
  }

  void join(const Chunk &chunk, StretchParser &parser, Stop stop) {
    OpenLog &log = *chunk.log;
    auto mark = std::ranges::find(parser.marks, log.joined,
                                  &StretchParser::Mark::checkpoint);
    bool isGuessRight = mark != parser.marks.end();
    if (isGuessRight) {
      keep(*mark, parser, log);
      log.carry =
          chunk.text.view().substr(log.joined.offset - chunk.guess.offset);
      log.carryToRetry = 0;
    } else {
      log.carry += chunk.text.view().substr(chunk.leadBytes);
    }
    if (isGuessRight ? stop == Stop::Full
                     : chunk.endsLog || log.carry.size() >= log.carryToRetry)
      readCarry(log, parser, chunk.endsLog);
    if (chunk.endsLog && !isCutOff)
      log.warnings.finish();
  }

  void readCarry(OpenLog &log, StretchParser &parser, bool endsLog) {
    std::string_view rest = log.carry;
    for (Stop stop = Stop::Full; stop == Stop::Full && !isCutOff;) {
      uint64_t start = log.joined.offset;
      stop = parser.parse({rest, log.joined, endsLog});
      keep(parser.marks.front(), parser, log);
      rest.remove_prefix(log.joined.offset - start);
    }
    log.carry.erase(0, log.carry.size() - rest.size());
    log.carryToRetry = 2 * log.carry.size();
  }

  /// Takes what the parser made from `first` on.
  void keep(const StretchParser::Mark &first, const StretchParser &parser,
            OpenLog &log) {
    const StretchParser::Mark &last = parser.last;
    log.joined = last.checkpoint;
    if (isCutOff)
      return;
    for (size_t index = first.refusalCount; index < last.refusalCount; ++index)
      log.warnings.noteRefusal(parser.refusals[index].first,
                               parser.refusals[index].second);
    log.warnings.counts.records += last.counts.records - first.counts.records;
    log.warnings.counts.texts += last.counts.texts - first.counts.texts;
    isCutOff = !output.writeThrough(parser.json.view().substr(
        first.jsonBytes, last.jsonBytes - first.jsonBytes));
  }

  const std::vector<std::string> &paths;
  const size_t chunkBytes;

  /// Guards all that follows, each OpenLog, and the program's messages.
  std::mutex mutex;
  std::condition_variable turn;
  Output &output;
  /// No more can be written.
  bool isCutOff = false;
  size_t openedLogs = 0;
  std::shared_ptr<OpenLog> current;
  uint64_t takenChunks = 0;
  uint64_t joinedChunks = 0;
};

} // namespace

bool parseInParallel(const std::vector<std::string> &paths,
                     const ReaderOptions &readerOptions,
                     const RecordFilter &filter, const ThreadOptions &options,
                     Output &output) {
  ParallelParse parse(paths, options.chunkBytes, output);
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
  return !parse.hasFailed;
}

} // namespace tracegen
