#include "Lower/Guards.h"

namespace tracegen {

static const Bytes anyByte = ~Bytes();

Guards::Guards(Span<Step> steps) : steps(steps), outlooks(steps.size() + 1) {
  outlooks.back().fill(anyByte);
  std::vector<Bytes> first = firstBytesOf(steps);
  for (size_t index = steps.size(); index-- > 0;)
    outlooks[index] = outlookAt(index, first[index]);
}

Guards::Outlook Guards::outlookAt(size_t index, const Bytes &first) const {
  const Step &step = steps[index];
  Outlook outlook;
  auto add = [&](std::string_view text, size_t next) {
    for (size_t place = 0; place < outlook.size(); ++place)
      outlook[place] |= place < text.size()
                            ? bytesOf(text.substr(place, 1))
                            : outlooks[next][place - text.size()];
  };
  switch (step.op) {
  case Op::Literal:
    add(step.text, index + 1);
    return outlook;
  case Op::Spellings:
    for (std::string_view spelling : step.rule->spellings)
      add(spelling, step.target);
    if (!step.rule->closed)
      add("", index + 1);
    return outlook;
  case Op::Jump:
    if (step.target < index)
      break;
    return outlooks[step.target];
  case Op::Optional:
  case Op::IfVersion:
  case Op::IfFlag:
  case Op::Alternative:
  case Op::ListBegin:
  case Op::ListMore:
    if (step.target != 0)
      add("", step.target);
    add("", index + 1);
    return outlook;
  case Op::PadBegin:
    if (!step.pad.left)
      break;
    return outlooks[index + 1];
  case Op::Present:
  case Op::Flag:
  case Op::Progress:
  case Op::ListItem:
    return outlooks[index + 1];
  case Op::LineBreak:
  case Op::Signed:
  case Op::Unsigned:
  case Op::Float:
  case Op::Boolean:
  case Op::Text:
  case Op::Indent:
  case Op::PadEnd:
  case Op::Pairs:
  case Op::End:
    break;
  }
  outlook.fill(anyByte);
  outlook[0] = first;
  return outlook;
}

static std::optional<char> soleByte(const Bytes &bytes) {
  if (bytes.count() != 1 || (bytes & bytesOf(lineStops)).any())
    return std::nullopt;
  unsigned byte = 0;
  while (!bytes[byte])
    ++byte;
  return static_cast<char>(byte);
}

Guard Guards::between(size_t first, size_t second) const {
  const Outlook &outlook = outlooks[first];
  auto decidesAt = [&](size_t place) {
    return second != 0 && (outlook[place] & outlooks[second][place]).none();
  };
  Guard guard;
  for (size_t place = 0; place < outlook.size(); ++place) {
    std::optional<char> byte = soleByte(outlook[place]);
    if (!byte) {
      if (!guard.decides && outlook[place].count() <= 128) {
        guard.then = outlook[place];
        guard.decides = decidesAt(place);
      }
      break;
    }
    guard.text += *byte;
    guard.decides |= decidesAt(place);
    // These lengths take one comparison.
    if (guard.decides && std::has_single_bit(guard.text.size()))
      break;
  }
  return guard;
}

std::optional<Bytes> Guards::lastBytes() const {
  // What can precede each step. A list's later elements end as its first does,
  // or in its separator.
  std::vector<Bytes> before(steps.size());
  before[0] = anyByte;
  Bytes last;
  for (size_t index = 0; index < steps.size(); ++index) {
    const Step &step = steps[index];
    Bytes after = before[index];
    auto endOf = [&](std::string_view text) {
      return text.empty() ? before[index]
                          : bytesOf(text.substr(text.size() - 1));
    };
    switch (step.op) {
    case Op::End:
    case Op::LineBreak:
      last |= before[index];
      continue;
    case Op::Literal:
      after = endOf(step.text);
      break;
    case Op::Spellings:
      for (std::string_view spelling : step.rule->spellings)
        before[step.target] |= endOf(spelling);
      if (step.rule->closed)
        continue;
      break;
    case Op::Text:
      after = bytesOf(step.rule->first) | bytesOf(step.rule->rest) |
              (step.rule->minLength == 0 ? after : Bytes());
      break;
    case Op::Signed:
    case Op::Unsigned:
    case Op::Float:
    case Op::Boolean:
    case Op::Pairs:
    case Op::ListItem:
      after = anyByte;
      break;
    case Op::Indent:
    case Op::PadBegin:
    case Op::PadEnd:
      after.set(' ');
      break;
    case Op::Jump:
      before[step.target] |= after;
      continue;
    case Op::Optional:
    case Op::IfVersion:
    case Op::IfFlag:
    case Op::Alternative:
    case Op::ListBegin:
    case Op::ListMore:
      before[step.target] |= after;
      break;
    case Op::Present:
    case Op::Flag:
    case Op::Progress:
      break;
    }
    before[index + 1] |= after;
  }
  return last.count() <= 64 ? std::optional(last) : std::nullopt;
}

} // namespace tracegen
