// Turns a stretch of a log into JSON Lines, on one thread.

#ifndef VMTRACE_THREADS_STRETCHPARSER_H
#define VMTRACE_THREADS_STRETCHPARSER_H

#include "Records/Log.h"
#include "Records/RecordFilter.h"

#include "tracegen/Json.h"
#include "tracegen/detail/Checkpoint.h"

namespace tracegen {

class StretchParser {
public:
  StretchParser(ReaderOptions options, const RecordFilter &filter);

  /// A checkpoint, and how much had been made when it was reached.
  struct Mark {
    Checkpoint checkpoint;
    size_t jsonBytes = 0;
    size_t refusalCount = 0;
    RecordCounts counts = {};
  };

  enum class Stop {
    /// At the end of the log.
    Finished,
    /// Before a record that may go on past the stretch.
    NeedsText,
    /// With as much JSON as one thread should hold.
    Full,
  };

  struct Stretch {
    std::string_view text;
    Checkpoint start;
    bool endsLog = false;
    /// Each checkpoint up to this offset gets a mark.
    uint64_t markedUpTo = 0;
  };

  /// Only what lies before `last` is sure.
  struct Result {
    Buffer json;
    std::vector<std::pair<Refusal, uint64_t>> refusals;
    std::vector<Mark> marks;
    Mark last;
    Stop stop = Stop::Finished;
  };

  void parse(const Stretch &stretch, Result &result);

  JsonWriter writer;

private:
  struct TextSource final : Source {
    size_t read(char *buffer, size_t capacity) override;

    std::string_view rest;
    bool hasEnded = false;
  };

  ReaderOptions withRefusals(ReaderOptions options);

  const RecordFilter &filter;
  TextSource source;
  Result *current = nullptr;
  Reader reader;
};

} // namespace tracegen

#endif // VMTRACE_THREADS_STRETCHPARSER_H
