// Turns a log into events, one at a time and in bounded memory.

#ifndef TRACEGEN_EVENTREADER_H
#define TRACEGEN_EVENTREADER_H

#include "tracegen/Event.h"
#include "tracegen/Reader.h"

namespace tracegen {

struct EventOptions {
  /// Records of these types are handed out even where they are only pieces.
  std::vector<const RecordInfo *> pieces = {};
  /// Sees each top-level record as it is read, with its block joined.
  std::function<void(const Record &)> onRecord = {};
  /// Called when a source ends. If the log goes on in another, as a rotated
  /// one does, it returns that; and otherwise null.
  std::function<Source *()> nextPart = {};
  /// For a caller that adds up several logs.
  uint64_t firstId = 1;
};

class EventReader {
public:
  /// Reads a buffer, which must outlive the events.
  EventReader(std::string_view buffer, ReaderOptions readerOptions,
              EventOptions options = {});
  EventReader(Source &source, ReaderOptions readerOptions,
              EventOptions options = {});
  /// A temporary string would be gone before it is read.
  template <std::same_as<std::string> String>
  EventReader(String &&, ReaderOptions, EventOptions = {}) = delete;
  ~EventReader();

  /// Returns the next event, in the order in which the log completes them, or
  /// null at the end. It and all it points to are valid until the next call.
  const Event *next();

  /// How many lines have been read.
  uint64_t lineCount() const;
  /// Those of them that are not blank, and are in no record and no event.
  uint64_t unrecognisedLineCount() const;

private:
  class Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace tracegen

#endif // TRACEGEN_EVENTREADER_H
