// The line that is being matched, without what saving it has added.
//
// Note [Views of a line]
// Matching knows nothing of progress bars or web pages. A line with a lone
// carriage return or a lookalike is shown to it in several views, one after
// another: each piece between carriage returns and then the whole, and each of
// those as it is or with plain characters. What a view changed is put into the
// layout of the record that it gives.

#ifndef TRACEGEN_LIB_INPUT_TIDYLINE_H
#define TRACEGEN_LIB_INPUT_TIDYLINE_H

#include "Input/LineInput.h"
#include "tracegen/Arena.h"

#include <functional>

namespace tracegen {

class TidyLine {
public:
  TidyLine(LineInput &input, Arena &arena, bool usesSlack)
      : input(input), arena(arena), usesSlack(usesSlack) {}

  /// Shows a line that is plain: it has only one view.
  void show(const RawLine &raw) {
    // Member by member: wider loads would wait for the stores that made `raw`.
    line.text = between(raw.text.data(), raw.end.data());
    line.end = {line.text.data() + line.text.size(), raw.end.size()};
    line.hasSlack = raw.hasSlack && usesSlack;
    line.lineCount = raw.lineCount;
    trailing = 0;
    isEdited = false;
    if (!line.text.empty() && mayEndInLayout(line.text.back())) [[unlikely]]
      splitOffEnd();
  }

  enum class Pieces { First, All };

  /// Shows each view of the line, until `read` returns true.
  bool showEach(const RawLine &raw, Pieces pieces,
                const std::function<bool()> &read);

  /// The view. Colour codes after its text are part of its end.
  const RawLine &current() const { return line; }
  uint32_t trailingBlanks() const { return trailing; }
  bool endsAtCarriageReturn() const { return line.end.ends_with('\r'); }

  /// Adds the next line to the view, or to what this has made of it.
  bool extend(RawLine &lines);

  /// Whether the view, or a longer one, is not just the input's bytes.
  bool needsMapping() const { return isEdited; }

  /// A stretch of the input, from the line's start.
  struct Stretch {
    size_t begin = 0;
    size_t end = 0;
    /// See Layout::lookalikes.
    Span<Respelling> lookalikes = {};
  };
  Stretch toInput(size_t begin, size_t end) const;

private:
  /// Which lookalikes a view replaces.
  enum class Replacing { None, Spaces, All };

  static bool mayEndInLayout(char last) {
    return static_cast<unsigned char>(last) <= ' ' || last == 'm' ||
           last == 'K';
  }

  void splitOffEnd();
  void startEditing(size_t pieceOffset, std::string_view bytes);
  bool showPiece(const RawLine &piece, size_t pieceOffset,
                 const std::function<bool()> &read);
  RawLine copy(std::string_view done, const RawLine &added,
               Replacing which) const;

  LineInput &input;
  Arena &arena;
  const bool usesSlack;

  RawLine line;
  uint32_t trailing = 0;
  /// The members after this are set only if it is.
  bool isEdited = false;
  /// Where the view starts in the input's line, and the input from there on.
  size_t offset = 0;
  std::string_view source;
  /// In the view's first line. Later lines always lose their no-break spaces.
  Replacing replacing = Replacing::None;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_INPUT_TIDYLINE_H
