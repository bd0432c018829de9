// Writes made-up lines, and has the engine read them back.

#ifndef TRACEGEN_SYNTH_DRAFTER_H
#define TRACEGEN_SYNTH_DRAFTER_H

#include "Synth/LineFiller.h"
#include "Synth/Sites.h"
#include "tracegen/Reader.h"

namespace tracegen {

class LinePrinter;

/// The first lines of a top-level record, or all of them.
struct Draft {
  unsigned version = 0;
  std::vector<PlacedLine> lines = {};
  /// With a line end after each line.
  std::string text = {};
  /// Those that the lines so far have set.
  FlagSet flags = 0;
};

class Drafter {
public:
  explicit Drafter(ReaderOptions options);
  ~Drafter();

  /// Returns the line with fields, as the next one of the draft.
  PlacedLine fill(PlacedLine line, const Draft &draft, const Recipe &recipe);

  /// Returns false, and leaves the draft alone, if the line cannot be printed.
  bool append(Draft &draft, const PlacedLine &line);

  /// Returns the lines that the engine finds in the text, until the next call.
  Span<PlacedLine> read(std::string_view text);

  /// Whether the draft is read as its lines, with no layout.
  bool readsBack(const Draft &draft);

  /// Appends a line that reads back and takes the recipe's goal. It tries new
  /// seeds and ever wilder values, and returns false if that does not help.
  bool extend(Draft &draft, const PlacedLine &line, Recipe recipe,
              Random &random);

  /// Ends the life of all the lines that were filled.
  void reset() { written.reset(); }

private:
  Reader reader;
  std::unique_ptr<LinePrinter> printer;
  Arena written;
  Arena readBack;
  std::vector<PlacedLine> lastRead;
};

} // namespace tracegen

#endif // TRACEGEN_SYNTH_DRAFTER_H
