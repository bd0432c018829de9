// Finds the layout of a loose match that differs only in its blanks. It gives
// the answer of Respellings::find without printing the record, or gives up.

#ifndef TRACEGEN_LIB_MATCH_RESPACER_H
#define TRACEGEN_LIB_MATCH_RESPACER_H

#include "Match/Engine.h"

namespace tracegen {

class Respacer {
public:
  /// `captures` must include the literals. Returns false to give up.
  bool find(Span<Engine::Capture> captures, std::string_view actual,
            PrintfStyle lineStyle);

  Span<Respelling> blanks() const { return differences; }

private:
  /// The blanks before a word, and how many the printer would write there.
  struct Gap {
    uint32_t word;
    uint32_t canonical;
    const char *begin;
    const char *end;
  };
  struct OpenPad {
    size_t column;
    size_t firstGap;
  };

  bool add(const Engine::Capture &capture);
  bool literal(std::string_view text);
  bool value(std::string_view text);
  bool number(std::string_view text, Conversion conversion);
  void closePad(size_t width, bool left);
  void addBlanks(size_t count);
  void openWord(const char *start);

  const char *p = nullptr;
  const char *end = nullptr;
  PrintfStyle style = PrintfStyle::C;
  /// The canonical line so far: its words, its width and its final blanks.
  uint32_t words = 0;
  size_t column = 0;
  size_t pendingBlanks = 0;
  bool inLiteralWord = false;
  /// A list of pairs has been passed, whose words were not counted.
  bool lostCount = false;

  Stack<Gap> gaps;
  std::vector<OpenPad> pads;
  std::vector<Respelling> differences;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_RESPACER_H
