#include "Events/Brackets.h"

namespace tracegen {

static constexpr size_t maxOpenEvents = 16;
/// Past this much text, only a line that ends an event is kept.
static constexpr size_t maxEventBytes = size_t(64) << 10;
static constexpr size_t npos = std::string_view::npos;

Brackets::Brackets(const Meaning &outline, Handler onEnd)
    : rules(outline), opener(outline.opensWith[0].front()),
      closer(outline.closesWith[0].back()), onEnd(std::move(onEnd)) {}

bool Brackets::opensEvent(std::string_view rest) const {
  auto starts = [&](std::string_view opening) {
    return rest.starts_with(opening);
  };
  return std::ranges::any_of(rules.opensWith, starts) &&
         std::ranges::none_of(rules.neverOpensWith, starts);
}

bool Brackets::mayCloseOld(std::string_view upToBracket) const {
  return std::ranges::any_of(rules.closesWith, [&](std::string_view ending) {
    return upToBracket.ends_with(ending);
  });
}

/// A step is a word in brackets, with nothing but its stamps before it.
static bool startsStep(std::string_view before, std::string_view rest) {
  return rest.size() > 1 &&
         static_cast<unsigned>((rest[1] | 0x20) - 'a') < 26 &&
         (before.empty() || before == " " || before.ends_with(": "));
}

void Brackets::append(std::string_view text, bool isOutline) {
  if (events.empty())
    return;
  events.back().lineText += text;
  if (isOutline && events.back().depth == 0)
    events.back().lineOutline += text;
}

void Brackets::open(std::string_view lead, const Bracketed &here) {
  if (events.size() == maxOpenEvents) {
    commitLine(events.front(), /*isLast=*/true);
    onEnd(events.front().event, /*isClosed=*/false);
    events.pop_front();
  }
  isInStep = false;
  events.push_back({here});
  events.back().event.textLines = 0;
  append(lead, /*isOutline=*/true);
}

void Brackets::commitLine(OpenEvent &open, bool isLast) {
  BracketedText &text = open.event.text;
  bool joinsLines = open.openedOnThisLine || open.lineClosesOld ||
                    open.depth != open.oldDepth;
  if (open.openedOnThisLine)
    text.head = open.lineText;
  if (isLast || text.withAsides.size() < maxEventBytes) {
    text.withAsides += open.lineText;
    text.outline += open.lineOutline;
    if (joinsLines)
      text.whole += open.lineText;
  }
}

/// The end of a step that stands outside any event looks like that of an event
/// whose start is lost.
bool Brackets::scanOutside(std::string_view text) {
  size_t at = text.rfind(opener);
  if (at != npos && text.find(closer, at) == npos &&
      startsStep(text.substr(0, at), text.substr(at))) {
    isInStep = true;
    return false;
  }
  return isInStep && mayCloseOld(text) && std::exchange(isInStep, false);
}

bool Brackets::scan(std::string_view text, const Bracketed &here) {
  if (events.empty() &&
      std::ranges::none_of(rules.opensWith, [&](std::string_view opening) {
        return text.find(opening) != npos;
      }))
    return scanOutside(text);

  const char both[] = {opener, closer};
  // For each bracket that this line has left open: whether it may stay so.
  std::vector<bool> fresh;
  bool joinsLines = false;
  bool hasPair = false;
  uint64_t uncounted = here.textLines;
  size_t from = 0;
  for (size_t at; (at = text.find_first_of(both, from, 2)) != npos;
       from = at + 1) {
    std::string_view before = text.substr(from, at - from);
    std::string_view bracket = text.substr(at, 1);
    if (text[at] == opener && opensEvent(text.substr(at))) {
      // The stamps before it are its own, unless the title of another is there.
      if (from != 0 && text[from - 1] == opener)
        append(before, /*isOutline=*/true);
      open(before, here);
      append(bracket, /*isOutline=*/true);
      fresh.clear();
      joinsLines = true;
      continue;
    }
    if (events.empty())
      continue;
    OpenEvent &event = events.back();
    append(before, /*isOutline=*/true);
    if (text[at] == opener) {
      fresh.push_back(joinsLines || startsStep(before, text.substr(at)));
      ++event.depth;
      append(bracket, /*isOutline=*/false);
      continue;
    }

    bool isOld = event.depth == 0 ? !event.openedOnThisLine
                                  : event.depth <= event.oldDepth;
    bool hasEnding = mayCloseOld(text.substr(0, at + 1));
    if (isOld && !hasEnding)
      continue;
    joinsLines |= isOld;
    event.lineClosesOld |= isOld;
    hasPair = true;
    append(bracket, /*isOutline=*/true);
    if (event.depth != 0) {
      event.oldDepth = std::min(event.oldDepth, --event.depth);
      if (!fresh.empty())
        fresh.pop_back();
      continue;
    }
    commitLine(event, /*isLast=*/true);
    event.event.text.trailer = text.substr(at + 1);
    event.event.textLines += std::exchange(uncounted, 0);
    if (hasEnding)
      onEnd(event.event, /*isClosed=*/true);
    events.pop_back();
    fresh.clear();
  }

  append(text.substr(from), /*isOutline=*/true);
  for (OpenEvent &event : events) {
    bool isInnermost = &event == &events.back();
    if (isInnermost)
      event.depth -= std::ranges::count(fresh, false);
    if (joinsLines || hasPair || event.depth != event.oldDepth) {
      commitLine(event, /*isLast=*/false);
      if (isInnermost && (joinsLines || event.depth != event.oldDepth))
        event.event.textLines += uncounted;
    }
    event.oldDepth = event.depth;
    event.openedOnThisLine = event.lineClosesOld = false;
    event.lineText.clear();
    event.lineOutline.clear();
  }
  return joinsLines;
}

void Brackets::finish() {
  for (const OpenEvent &open : std::exchange(events, {}))
    onEnd(open.event, /*isClosed=*/false);
}

} // namespace tracegen
