#include "Match/Respacer.h"

#include "Support/Blanks.h"
#include "tracegen/WriteNumber.h"
#include "tracegen/detail/Search.h"

namespace tracegen {

static constexpr uint32_t uncounted = UINT32_MAX;

void Respacer::addBlanks(size_t count) {
  pendingBlanks += count;
  column += count;
  inLiteralWord &= count == 0;
}

void Respacer::openWord(const char *start) {
  // A pad may yet add to the first gap inside it.
  if (!pads.empty() || static_cast<size_t>(start - p) != pendingBlanks ||
      pendingBlanks > 1 || (pendingBlanks == 1 && *p != ' '))
    gaps.push() = {lostCount ? uncounted : words,
                   static_cast<uint32_t>(pendingBlanks), p, start};
  ++words;
  pendingBlanks = 0;
  p = start;
}

bool Respacer::literal(std::string_view text) {
  for (const char *next = text.begin(); next != text.end();) {
    if (*next == ' ') {
      addBlanks(1);
      ++next;
      continue;
    }
    if (!inLiteralWord)
      openWord(skipBlanks(p, end));
    inLiteralWord = true;
    const char *word = next;
    // The engine has compared them.
    next = findAny(next, text.end(), ' ', '\t');
    p += next - word;
    if (next != text.end() && *next == '\t')
      return false;
    if (!pads.empty())
      column += displayWidth(between(word, next), style);
  }
  return true;
}

bool Respacer::value(std::string_view text) {
  inLiteralWord = false;
  if (text.empty()) {
    ++words;
    return true;
  }
  if (text.data() < p || skipBlanks(p, text.data()) != text.data())
    return false;
  openWord(text.data());
  p += text.size();
  if (!pads.empty())
    column += displayWidth(text, style);
  return true;
}

bool Respacer::number(std::string_view text, Conversion conversion) {
  if (conversion.width == 0 && conversion.flags == 0)
    return value(text);
  text = trimBlanks(text);
  size_t padding =
      std::max<size_t>(conversion.width, text.size()) - text.size();
  bool left = conversion.has(Conversion::Left);
  addBlanks(left ? 0 : padding);
  if (conversion.has(Conversion::Space) || !value(text))
    return false;
  addBlanks(left ? padding : 0);
  return true;
}

void Respacer::closePad(size_t width, bool left) {
  OpenPad pad = pads.back();
  pads.pop_back();
  inLiteralWord = false;
  size_t padding = width - std::min(width, column - pad.column);
  if (left || pad.firstGap == gaps.size())
    return addBlanks(padding);
  gaps[pad.firstGap].canonical += padding;
  column += padding;
}

bool Respacer::add(const Engine::Capture &capture) {
  const Step &step = *capture.step;
  std::string_view text = between(capture.begin, capture.end);
  switch (step.op) {
  case Op::Literal:
    return literal(step.text);
  case Op::Signed:
  case Op::Unsigned:
  case Op::Float:
    return !capture.respelt && number(text, step.conversion);
  case Op::Boolean:
  case Op::Spellings:
  case Op::Text:
    return value(text);
  case Op::Pairs:
    return !capture.respelt && (lostCount = value(text));
  case Op::LineBreak:
    return false;
  case Op::Indent:
    addBlanks(capture.value * step.indent.blanksPerLevel);
    return true;
  case Op::PadBegin:
    pads.push_back({column, gaps.size()});
    inLiteralWord = false;
    return true;
  case Op::PadEnd:
    closePad(step.pad.widthIsField() ? capture.value : step.pad.width,
             step.pad.left);
    return true;
  case Op::Present:
  case Op::Flag:
  case Op::Optional:
  case Op::Progress:
  case Op::IfVersion:
  case Op::IfFlag:
  case Op::Alternative:
  case Op::Jump:
  case Op::ListBegin:
  case Op::ListItem:
  case Op::ListMore:
  case Op::End:
    break;
  }
  return true;
}

[[gnu::flatten]] bool Respacer::find(Span<Engine::Capture> captures,
                                     std::string_view actual,
                                     PrintfStyle lineStyle) {
  p = actual.data();
  end = p + actual.size();
  style = lineStyle;
  words = column = pendingBlanks = 0;
  inLiteralWord = lostCount = false;
  gaps.truncate(0);
  pads.clear();
  for (const Engine::Capture &capture : captures)
    if (!add(capture))
      return false;
  if (skipBlanks(p, end) != end)
    return false;
  openWord(end);

  differences.clear();
  for (const Gap &gap : gaps) {
    std::string_view found = between(gap.begin, gap.end);
    if (found.size() == gap.canonical &&
        std::find(gap.begin, gap.end, '\t') == gap.end)
      continue;
    if (gap.word == uncounted)
      return false;
    differences.push_back({gap.word, found});
  }
  return true;
}

} // namespace tracegen
