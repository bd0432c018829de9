#include "tracegen/EventReader.h"

#include "Events/Assembler.h"

namespace tracegen {

class EventReader::Impl {
public:
  template <typename Input>
  Impl(Input &input, ReaderOptions given, EventOptions eventOptions)
      : readerOptions(std::move(given)), options(std::move(eventOptions)),
        assembler(readerOptions, options) {
    readerOptions.joinsBlocks = true;
    reader.emplace(input, readerOptions);
  }

  const Event *next() {
    for (;;) {
      const Event *event = assembler.next();
      if (event || !reader)
        return event;
      if (const Record *record = reader->next()) {
        if (options.onRecord)
          options.onRecord(*record);
        assembler.add(*record);
      } else {
        endPart();
      }
    }
  }

  uint64_t lineCount() const {
    return earlierLines + (reader ? reader->lineCount() : 0);
  }
  uint64_t unrecognisedLineCount() const { return assembler.unrecognisedLines; }

private:
  void endPart() {
    earlierLines += reader->lineCount();
    reader.reset();
    Source *next = options.nextPart ? options.nextPart() : nullptr;
    if (!next)
      return assembler.finish();
    reader.emplace(*next, readerOptions);
    ++assembler.part;
  }

  ReaderOptions readerOptions;
  EventOptions options;
  Assembler assembler;
  /// Empty once the log has ended.
  std::optional<Reader> reader;
  uint64_t earlierLines = 0;
};

EventReader::EventReader(std::string_view buffer, ReaderOptions readerOptions,
                         EventOptions options)
    : impl(std::make_unique<Impl>(buffer, std::move(readerOptions),
                                  std::move(options))) {}
EventReader::EventReader(Source &source, ReaderOptions readerOptions,
                         EventOptions options)
    : impl(std::make_unique<Impl>(source, std::move(readerOptions),
                                  std::move(options))) {}
EventReader::~EventReader() = default;

const Event *EventReader::next() { return impl->next(); }
uint64_t EventReader::lineCount() const { return impl->lineCount(); }
uint64_t EventReader::unrecognisedLineCount() const {
  return impl->unrecognisedLineCount();
}

} // namespace tracegen
