// Takes other output out of a record that has several lines.

#ifndef TRACEGEN_LIB_READ_SPLICE_H
#define TRACEGEN_LIB_READ_SPLICE_H

#include "Match/Recognizer.h"

namespace tracegen {

class Splice {
public:
  Splice(LineInput &input, Recognizer &recognizer)
      : input(input), recognizer(recognizer) {}

  /// Looks for a few lines without which `first`, the input's next line, starts
  /// a record that goes on after them.
  bool find(const RawLine &first);

  /// Calls `read` with the input set to those lines.
  template <typename Read>
  void readGap(Read read) {
    LineInput whole = std::exchange(input, LineInput(gap));
    read();
    input = std::move(whole);
  }
  unsigned linesBeforeGap() const { return linesBefore; }

  /// Matches the record, whose size counts the gap. Its text lasts until the
  /// next `find`.
  bool recognize(Match &match);

private:
  LineInput &input;
  Recognizer &recognizer;
  std::string joined;
  std::string_view gap;
  unsigned linesBefore = 0;
  unsigned gapLines = 0;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_READ_SPLICE_H
