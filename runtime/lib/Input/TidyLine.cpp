#include "Input/TidyLine.h"

#include "Input/LineEnd.h"
#include "Support/Lookalikes.h"

namespace tracegen {

static std::string_view bytesOf(const RawLine &line) {
  return {line.text.data(), line.size()};
}

static void moveColourCodesToEnd(RawLine &line) {
  std::string_view bytes = bytesOf(line);
  line.text = withoutColourCodes(line.text);
  line.end = bytes.substr(line.text.size());
}

void TidyLine::splitOffEnd() {
  moveColourCodesToEnd(line);
  trailing = static_cast<uint32_t>(countTrailingBlanks(line.text));
}

void TidyLine::startEditing(size_t pieceOffset, std::string_view bytes) {
  isEdited = true;
  offset = pieceOffset;
  source = bytes;
  replacing = Replacing::None;
}

bool TidyLine::showEach(const RawLine &raw, Pieces pieces,
                        const std::function<bool()> &read) {
  size_t begin = 0;
  for (size_t stop; (stop = raw.text.find('\r', begin)) != raw.text.npos;) {
    RawLine piece{.text = raw.text.substr(begin, stop - begin),
                  .end = raw.text.substr(stop, 1),
                  .hasSlack = raw.hasSlack,
                  .lineCount = 0};
    if (showPiece(piece, begin, read))
      return true;
    if (pieces == Pieces::First)
      break;
    begin = stop + 1;
  }
  RawLine last = raw;
  last.text.remove_prefix(begin);
  // In the whole line, a string may hold the carriage returns.
  return (begin != 0 && showPiece(last, begin, read)) ||
         showPiece(raw, 0, read);
}

namespace {
struct LookalikeCensus {
  bool hasSpaces = false;
  /// A web page keeps blanks from collapsing so. One between two words may be
  /// the VM's own.
  bool hasSpacesAsPadding = false;
  bool hasOthers = false;

  explicit LookalikeCensus(std::string_view text) {
    for (size_t index = 0; index < text.size(); ++index) {
      const Lookalike *found = lookalikeAt(text.substr(index));
      if (!found)
        continue;
      if (found->plain != ' ') {
        hasOthers = true;
        continue;
      }
      std::string_view rest = text.substr(index + found->text.size());
      hasSpaces = true;
      hasSpacesAsPadding |= index == 0 || isBlank(text[index - 1]) ||
                            rest.empty() || isBlank(rest[0]) ||
                            rest.starts_with(noBreakSpace);
    }
  }
};
} // namespace

bool TidyLine::showPiece(const RawLine &piece, size_t pieceOffset,
                         const std::function<bool()> &read) {
  auto readView = [&](Replacing which) {
    show(which == Replacing::None ? piece : copy({}, piece, which));
    if (pieceOffset != 0 || which != Replacing::None) {
      startEditing(pieceOffset, bytesOf(piece));
      replacing = which;
    }
    return read();
  };
  LookalikeCensus census(piece.text);
  return (!census.hasSpacesAsPadding && readView(Replacing::None)) ||
         (census.hasSpaces && readView(Replacing::Spaces)) ||
         (census.hasOthers && readView(Replacing::All));
}

/// Returns the lookalike at the start of `text`, if a view replaces it.
static const Lookalike *replacedAt(std::string_view text, bool spaces,
                                   bool others) {
  const Lookalike *found = lookalikeAt(text);
  return found && (found->plain == ' ' ? spaces : others) ? found : nullptr;
}

/// Returns `done` and then `added` with plain characters, in the arena.
RawLine TidyLine::copy(std::string_view done, const RawLine &added,
                       Replacing which) const {
  auto *begin = static_cast<char *>(
      arena.allocate(done.size() + added.size() + lineSlack));
  char *out = std::copy(done.begin(), done.end(), begin);
  for (std::string_view rest = added.text; !rest.empty();) {
    const Lookalike *found =
        replacedAt(rest, /*spaces=*/true, /*others=*/which == Replacing::All);
    *out++ = found ? found->plain : rest[0];
    rest.remove_prefix(found ? found->text.size() : 1);
  }
  char *end = std::copy(added.end.begin(), added.end.end(), out);
  std::fill_n(end, lineSlack, '\n');
  return {.text = between(begin, out),
          .end = between(out, end),
          .hasSlack = true,
          .lineCount = added.lineCount};
}

bool TidyLine::extend(RawLine &lines) {
  size_t begin = isEdited ? offset : 0;
  size_t passed =
      isEdited ? toInput(lines.size(), lines.size()).end : lines.size();
  RawLine longer;
  if (!input.peekPast(passed, endsAtCarriageReturn(), longer))
    return false;
  longer.text.remove_prefix(begin);
  RawLine added = longer;
  added.text.remove_prefix(passed - begin);
  if (!isEdited && added.text.find(noBreakSpace) != std::string_view::npos)
    startEditing(0, {});
  if (isEdited) {
    if (longer.size() > source.size())
      source = bytesOf(longer);
    longer = copy(bytesOf(lines), added, replacing);
  }
  longer.lineCount += lines.lineCount;
  longer.hasSlack &= usesSlack;
  moveColourCodesToEnd(longer);
  lines = longer;
  return true;
}

TidyLine::Stretch TidyLine::toInput(size_t begin, size_t end) const {
  Stretch stretch;
  std::vector<Respelling> replaced;
  size_t place = 0;
  for (size_t index = 0; index < end; ++index) {
    const Lookalike *found =
        replacedAt(source.substr(place),
                   replacing != Replacing::None || index >= line.size(),
                   replacing == Replacing::All);
    if (found && index >= begin)
      replaced.push_back({static_cast<uint32_t>(index - begin), found->text});
    place += found ? found->text.size() : 1;
    if (index < begin)
      stretch.begin = place;
  }
  return {offset + stretch.begin, offset + place, arena.copy(replaced)};
}

} // namespace tracegen
