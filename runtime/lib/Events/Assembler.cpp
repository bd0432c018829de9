#include "Events/Assembler.h"

#include "Events/Blocks.h"
#include "Events/Measures.h"

namespace tracegen {

using Status = Event::Status;

Assembler::Assembler(const ReaderOptions &options,
                     const EventOptions &eventOptions)
    : plan(options.dialects, eventOptions.pieces),
      nextId(eventOptions.firstId) {
  for (const DialectInfo *dialect : options.dialects) {
    for (const RecordInfo &type : dialect->records) {
      if (type.meaning.outlineOf.empty())
        continue;
      Bracketing &added = bracketings.emplace_back(type, options);
      added.brackets.emplace(
          type.meaning, [this, &added](const Bracketed &found, bool isClosed) {
            addBracketed(found, isClosed, added.reader);
          });
    }
  }
}

std::unique_ptr<Entry> Assembler::read(const Record &record, bool mustLast) {
  std::unique_ptr<Entry> entry = queue.makeEntry();
  plan[record.info].meaning->read(
      mustLast || !queue.empty() ? record.clone(entry->arena) : record,
      entry->events.emplace_back());
  entry->event().part = part;
  entry->event().id = nextId;
  return entry;
}

Entry &Assembler::enqueue(std::unique_ptr<Entry> entry) {
  entry->event().id = nextId;
  if (entry->event().status != Status::Unfinished)
    addParts(entry->events, plan);
  nextId += entry->events.size();
  return queue.push(std::move(entry));
}

void Assembler::add(const Record &record) {
  const Meaning &meaning = record.info->meaning;
  currentLine = record.line;
  if (!meaning.repeatsEarlier.empty())
    repeats.expectCopies();
  if (!record.info->dialect)
    addText(record);
  else if (!meaning.pieceOf.empty())
    addBracketPiece(record);
  else if (!meaning.endedBy.empty() &&
           !plan[record.info].meaning->isPlain(record.data))
    addStart(record);
  else
    addEvent(record);
}

void Assembler::addPiece(const Record &record) {
  if (!plan[record.info].isWanted)
    return;
  std::unique_ptr<Entry> entry = read(record, /*mustLast=*/false);
  entry->event().status = Status::Piece;
  enqueue(std::move(entry));
}

void Assembler::addText(const Record &record) {
  const Text &text = *record.as<Text>();
  bool isLine = !text.partial &&
                text.text.find_first_not_of(" \t") != std::string_view::npos;
  unrecognisedLines += isLine;
  addPiece(record);
  for (Bracketing &bracketing : bracketings)
    bracketing.brackets->scan(text.text, {record.line, nextId, part, isLine});
}

void Assembler::addBracketPiece(const Record &record) {
  addPiece(record);
  const RecordInfo &whole =
      recordNamed(record.info->meaning.pieceOf, *record.info);
  printed.clear();
  bool belongs = false;
  if (printer.print(record, printed))
    for (Bracketing &bracketing : bracketings)
      if (&bracketing.reader.type() == &whole)
        belongs |= bracketing.brackets->scan(
            printed.view().substr(0, printed.size() - 1),
            {record.line, nextId, part});
  if (!belongs)
    addUnfinished(read(record, /*mustLast=*/false), whole);
}

void Assembler::addBracketed(const Bracketed &found, bool isClosed,
                             OutlineReader &reader) {
  if (const Record *whole = isClosed ? reader.readWhole(found.text) : nullptr) {
    unrecognisedLines -= std::min(found.textLines, unrecognisedLines);
    return addEvent({whole->info, whole->data, found.line}, &found);
  }
  const Record &head = reader.readHead(found.text);
  std::unique_ptr<Entry> entry =
      read({head.info, head.data, found.line}, /*mustLast=*/true);
  entry->event().part = found.part;
  addUnfinished(std::move(entry), reader.type());
}

void Assembler::addUnfinished(std::unique_ptr<Entry> entry,
                              const RecordInfo &type) {
  Event &event = entry->event();
  event.status = Status::Unfinished;
  event.type = &type;
  event.activity = type.meaning.activity;
  event.duration = event.selfTime = event.pauseTime = std::nullopt;
  enqueue(std::move(entry));
}

void Assembler::abandonStart(std::unique_ptr<Entry> start) {
  const RecordInfo &type = *start->event().type;
  addUnfinished(std::move(start), recordNamed(type.meaning.endedBy[0], type));
}

void Assembler::addStart(const Record &record) {
  addPiece(record);
  std::unique_ptr<Entry> entry = read(record, /*mustLast=*/true);
  runs.place(entry->event(), plan[record.info]);
  if (std::unique_ptr<Entry> oldest = starts.open(std::move(entry), plan))
    abandonStart(std::move(oldest));
}

void Assembler::addEvent(const Record &record, const Bracketed *brackets) {
  const TypePlan &type = plan[record.info];
  const Meaning &meaning = record.info->meaning;
  bool mayWait = !type.additions.empty() || !meaning.nestsBy.empty();
  std::unique_ptr<Entry> entry = read(record, mayWait || brackets);
  Event &event = entry->event();
  if (type.mayBeRepeated && repeats.isCopy(event))
    return;

  Run &run = runs.place(event, type);
  if (type.meaning->isPlain(record.data)) {
    enqueue(std::move(entry));
    return;
  }
  if (!meaning.addsTo.empty() && addToWaiting(event, plan, queue))
    return addPiece(record);
  std::optional<uint64_t> firstInside = starts.close(event, plan);
  if (brackets) {
    firstInside = brackets->firstInside;
    event.part = brackets->part;
    event.lastLine = event.part == part ? currentLine : event.firstLine;
  }
  supersede(event, type, queue);
  if (awaitsAddition(event, type))
    entry->wait = Entry::Wait::ForAddition;

  Entry &queued = enqueue(std::move(entry));
  for (Event &each : queued.events)
    trees.add(each, plan, queue);
  totalTable(queued.events);
  run.nesting.add(queued.event(), firstInside, plan);
}

void Assembler::finish() {
  for (Bracketing &bracketing : bracketings)
    bracketing.brackets->finish();
  while (std::unique_ptr<Entry> start = starts.takeOldest())
    abandonStart(std::move(start));
  isFinished = true;
}

} // namespace tracegen
