// Reads the text between an event's brackets as one record.

#ifndef TRACEGEN_LIB_EVENTS_OUTLINE_H
#define TRACEGEN_LIB_EVENTS_OUTLINE_H

#include "tracegen/Buffer.h"
#include "tracegen/Reader.h"

namespace tracegen {

/// An event's lines, joined into one in several ways. Each starts with what
/// stood before the opening bracket, and ends with the closing one.
struct BracketedText {
  /// Every line that has a bracket.
  std::string withAsides;
  /// Only the lines with a bracket that another line opens or closes.
  std::string whole;
  /// Without the brackets inside it, and what they hold.
  std::string outline;

  /// Its first line alone, and what followed the closing bracket.
  std::string head;
  std::string trailer;
};

/// What it returns is valid until the next call.
class OutlineReader {
public:
  OutlineReader(const RecordInfo &outline, const ReaderOptions &options);
  ~OutlineReader();

  /// The type that the outline is of.
  const RecordInfo &type() const { return wholeType; }

  /// Returns a record of that type, with all the fields that can be read; or
  /// null if the text does not even fit the outline.
  const Record *readWhole(const BracketedText &text);

  /// Returns the first line as a declared piece, or else as Text.
  const Record &readHead(const BracketedText &text);

private:
  class LineReader;

  const Record *fillFromOutline(const Record &outline);

  const RecordInfo &wholeType;
  std::unique_ptr<LineReader> wholes;
  std::unique_ptr<LineReader> outlines;
  std::unique_ptr<LineReader> pieces;
  Buffer filled;
  Text unread;
  Record record;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_OUTLINE_H
