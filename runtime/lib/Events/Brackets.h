// Assembles an event that runs from a bracket to its match, whatever other
// output lies between.

#ifndef TRACEGEN_LIB_EVENTS_BRACKETS_H
#define TRACEGEN_LIB_EVENTS_BRACKETS_H

#include "Events/Outline.h"

#include <deque>

namespace tracegen {

/// An event whose opening bracket has been seen.
struct Bracketed {
  /// Where it opened: the line, and the id that the next event was to get.
  uint64_t line = 0;
  uint64_t firstInside = 0;
  uint32_t part = 0;
  /// Its lines that are Text.
  uint64_t textLines = 0;
  BracketedText text = {};
};

// Note [Brackets]
// Only Text and the declared pieces are scanned: other records are complete in
// themselves, so they simply drop out. Text may hold stray brackets, as class
// histograms and programs' own output do. So a bracket stays open past its line
// only if it looks like the start of a step, and one is closed from a later
// line only by text that ends as the grammar says.
class Brackets {
public:
  /// `isClosed` is false if its closing bracket never came.
  using Handler = std::function<void(const Bracketed &, bool isClosed)>;

  Brackets(const Meaning &outline, Handler onEnd);

  /// Scans a line, or the part of one before a record. `here` is where an event
  /// that opens in it would be. Returns whether it opens an event, or closes a
  /// bracket of an earlier line.
  bool scan(std::string_view text, const Bracketed &here);

  /// Gives up on the events that are open.
  void finish();

private:
  struct OpenEvent {
    Bracketed event;
    /// Its brackets that are open, and how many of them earlier lines opened.
    size_t depth = 0;
    size_t oldDepth = 0;
    bool openedOnThisLine = true;
    /// What this line adds, until it is known whether the line belongs.
    std::string lineText = {};
    std::string lineOutline = {};
    bool lineClosesOld = false;
  };

  bool opensEvent(std::string_view rest) const;
  bool mayCloseOld(std::string_view upToBracket) const;
  bool scanOutside(std::string_view text);
  void append(std::string_view text, bool isOutline);
  void open(std::string_view lead, const Bracketed &here);
  void commitLine(OpenEvent &open, bool isLast);

  const Meaning &rules;
  const char opener;
  const char closer;
  Handler onEnd;
  /// The innermost is last.
  std::deque<OpenEvent> events;
  /// With no event open, some other bracket is.
  bool isInStep = false;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_BRACKETS_H
