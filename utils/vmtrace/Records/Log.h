// A log that the user named, as a stream of records.

#ifndef VMTRACE_RECORDS_LOG_H
#define VMTRACE_RECORDS_LOG_H

#include "Records/DialectSet.h"
#include "Support/Input.h"

#include <map>

namespace tracegen {

struct RecordCounts {
  void add(const Record &record) {
    if (record.info->dialect)
      ++records;
    else
      addText(*record.as<Text>());
  }
  void addText(const Text &text);

  uint64_t records = 0;
  uint64_t texts = 0;
  /// The lines that are wholly Text, and not blank.
  uint64_t textLines = 0;
};

/// Warns of lines that the reader gave up on or that copying has spoilt, and of
/// a log in which nothing is recognised.
class LogWarnings {
public:
  explicit LogWarnings(const Input &input) : input(input) {}

  void note(const Record &record) { counts.add(record); }
  void noteRefusal(Refusal refusal, uint64_t line);
  void finish() const;

  RecordCounts counts;

private:
  const Input &input;
  std::map<Refusal, uint64_t> refusals;
};

class Log {
public:
  /// Returns null after reporting an error. See Input::open.
  static std::unique_ptr<Log> open(const std::string &path,
                                   const DialectSet &dialects, Output *output);

  Log(std::unique_ptr<Input> input, ReaderOptions options);

  /// Returns the next top-level record, or null once, at the end.
  const Record *next() {
    const Record *record = reader.next();
    if (record)
      warnings.note(*record);
    else
      warnings.finish();
    return record;
  }

  Input &input() { return *source; }
  const std::string &name() const { return source->name(); }
  uint64_t lineCount() const { return reader.lineCount(); }
  uint64_t unrecognisedLineCount() const { return warnings.counts.textLines; }

  /// Whether the log ended with an error, which has been reported.
  bool failed() const { return source->failed(); }

private:
  ReaderOptions withWarnings(ReaderOptions options);

  std::unique_ptr<Input> source;
  LogWarnings warnings;
  Reader reader;
};

/// Says why the reader gave up.
std::string describe(Refusal refusal);

} // namespace tracegen

#endif // VMTRACE_RECORDS_LOG_H
