// Finds how the engine's last match differs from its canonical spelling. See
// Note [Layout is a difference].

#ifndef TRACEGEN_LIB_MATCH_LAYOUTFINDER_H
#define TRACEGEN_LIB_MATCH_LAYOUTFINDER_H

#include "Match/Engine.h"
#include "Print/LinePrinter.h"
#include "Print/Respelling.h"

namespace tracegen {

class LayoutFinder {
public:
  LayoutFinder(Engine &engine, Arena &arena) : engine(engine), arena(arena) {}

  /// Sets the blanks, spellings and order that make `record` print as `actual`.
  /// Returns false if there are none that do.
  bool find(const Record &record, const MatchState &state,
            std::string_view actual, Layout &layout);

  /// Prints the record canonically, for its words.
  bool print(const Record &record, const MatchState &state,
             Span<std::string_view> order);
  Span<Word> words() const { return printer.words(); }

private:
  Engine &engine;
  Arena &arena;
  LinePrinter printer;
  Buffer canonical;
  Respellings respellings;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_LAYOUTFINDER_H
