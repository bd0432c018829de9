// Makes events of records, by what their grammars declare.

#ifndef TRACEGEN_LIB_EVENTS_ASSEMBLER_H
#define TRACEGEN_LIB_EVENTS_ASSEMBLER_H

#include "Events/Brackets.h"
#include "Events/Joins.h"
#include "Events/Repeats.h"
#include "Events/Runs.h"
#include "Events/Trees.h"
#include "tracegen/EventReader.h"
#include "tracegen/Printer.h"

namespace tracegen {

class Assembler {
public:
  Assembler(const ReaderOptions &options, const EventOptions &eventOptions);

  /// Takes a top-level record, which must last until `next` returns null.
  void add(const Record &record);

  /// Ends the log. What is still open is unfinished.
  void finish();

  /// Returns the next event that is complete, or null.
  const Event *next() { return queue.pop(/*mayWait=*/!isFinished); }

  uint32_t part = 0;
  uint64_t unrecognisedLines = 0;

private:
  /// One kind of bracketed event.
  struct Bracketing {
    Bracketing(const RecordInfo &outline, const ReaderOptions &options)
        : reader(outline, options) {}

    OutlineReader reader;
    std::optional<Brackets> brackets;
  };

  void addText(const Record &record);
  void addBracketPiece(const Record &record);
  void addBracketed(const Bracketed &found, bool isClosed,
                    OutlineReader &reader);
  void addStart(const Record &record);
  void addEvent(const Record &record, const Bracketed *brackets = nullptr);
  void addUnfinished(std::unique_ptr<Entry> entry, const RecordInfo &type);
  void abandonStart(std::unique_ptr<Entry> start);
  void addPiece(const Record &record);

  std::unique_ptr<Entry> read(const Record &record, bool mustLast);
  Entry &enqueue(std::unique_ptr<Entry> entry);

  Plan plan;
  std::list<Bracketing> bracketings;
  Starts starts;
  Repeats repeats;
  Runs runs;
  Trees trees;
  EventQueue queue;
  uint64_t nextId;
  uint64_t currentLine = 0;
  bool isFinished = false;

  Printer printer{{.canonical = true}};
  Buffer printed;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_ASSEMBLER_H
