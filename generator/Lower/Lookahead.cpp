// Works out what can follow each string and each list of pairs, so that a
// matcher tries only the ends that stand a chance.

#include "Lower/Lookahead.h"

#include "tracegen/detail/NumberSyntax.h"

#include <map>

namespace tracegen {

Bytes bytesOf(std::string_view text) {
  Bytes bytes;
  for (char byte : text)
    bytes.set(static_cast<unsigned char>(byte));
  return bytes;
}

Bytes bytesOf(const ByteSet &set) {
  Bytes bytes;
  for (size_t word = std::size(set.words); word-- > 0;)
    bytes = bytes << 64 | Bytes(set.words[word]);
  return bytes;
}

ByteSet toByteSet(const Bytes &bytes) {
  ByteSet set;
  for (unsigned byte = 0; byte < bytes.size(); ++byte)
    set.words[byte / 64] |= uint64_t(bytes[byte]) << (byte % 64);
  return set;
}

namespace {

/// What the rest of a line can begin with, from some step on.
struct Opening {
  Bytes canonical;
  Bytes loose;
  bool canBeEmpty = false;
  bool canEndRecord = false;
  bool canBePadding = false;

  void add(const Bytes &bytes) {
    canonical |= bytes;
    loose |= bytes;
  }
  void add(const Opening &other) {
    canonical |= other.canonical;
    loose |= other.loose;
    canBeEmpty |= other.canBeEmpty;
    canEndRecord |= other.canEndRecord;
    canBePadding |= other.canBePadding;
  }
  bool operator==(const Opening &) const = default;
};

/// Remembers its answers, as a line has many numbers and few conversions.
class NumberOpenings {
public:
  const Opening &of(Conversion conversion) {
    auto [entry, isNew] =
        known.try_emplace(std::bit_cast<uint64_t>(conversion));
    Opening &opening = entry->second;
    if (!isNew)
      return opening;
    auto firstBytes = [&](NumberSyntax::Spellings spellings) {
      return bytesOf(NumberSyntax(conversion, spellings).bytesAfter({}));
    };
    opening.add(firstBytes(NumberSyntax::Spellings::Printed));
    opening.loose |= firstBytes(NumberSyntax::Spellings::Loose);
    if (conversion.width != 0 || conversion.has(Conversion::Space))
      opening.add(bytesOf(" "));
    return opening;
  }

private:
  std::map<uint64_t, Opening> known;
};

Opening openingAt(Span<Step> steps, size_t index,
                  const std::vector<Opening> &known, NumberOpenings &numbers) {
  const Step &step = steps[index];
  Opening opening;
  switch (step.op) {
  case Op::Literal:
    opening.add(bytesOf(step.text.substr(0, 1)));
    return opening;
  case Op::LineBreak:
  case Op::End:
    return {.loose = bytesOf(" "),
            .canBeEmpty = true,
            .canEndRecord = step.op == Op::End};
  case Op::Signed:
  case Op::Unsigned:
  case Op::Float:
    opening = numbers.of(step.conversion);
    if (!NumberSyntax(step.conversion, NumberSyntax::Spellings::Printed)
             .accepts({}))
      return opening;
    break;
  case Op::Boolean:
    opening.add(bytesOf("tf"));
    return opening;
  case Op::Spellings:
    for (std::string_view spelling : step.rule->spellings) {
      opening.add(bytesOf(spelling.substr(0, 1)));
      if (spelling.empty())
        opening.add(known[step.target]);
    }
    if (step.rule->closed)
      return opening;
    break;
  case Op::Text:
    opening.add(bytesOf(step.rule->first));
    if (step.rule->minLength != 0)
      return opening;
    break;
  case Op::Pairs:
    opening.add(step.pairs->quote.empty()
                    ? bytesOf("abcdefghijklmnopqrstuvwxyz_"
                              "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
                    : bytesOf(step.pairs->quote.substr(0, 1)));
    return opening;
  case Op::Indent:
  case Op::PadBegin:
  case Op::PadEnd:
    if (step.op == Op::Indent || step.pad.left == (step.op == Op::PadEnd))
      opening.add(bytesOf(" "));
    opening.canBePadding = step.op == Op::PadEnd && step.pad.left;
    break;
  case Op::Jump:
    return known[step.target];
  case Op::Optional:
  case Op::IfVersion:
  case Op::IfFlag:
  case Op::Alternative:
  case Op::ListBegin:
  case Op::ListMore:
    if (step.target != 0)
      opening = known[step.target];
    break;
  case Op::Present:
  case Op::Flag:
  case Op::Progress:
  case Op::ListItem:
    break;
  }
  opening.add(known[index + 1]);
  return opening;
}

std::vector<Opening> findOpenings(Span<Step> steps) {
  // Anything may follow steps that are only the start of a line.
  std::vector<Opening> openings(steps.size() + 1);
  openings.back().add(~Bytes());
  NumberOpenings numbers;
  // Lists jump backwards, so one pass is not always enough.
  for (bool changed = true; changed;) {
    changed = false;
    for (size_t index = steps.size(); index-- > 0;) {
      Opening opening = openingAt(steps, index, openings, numbers);
      changed |= opening != openings[index];
      openings[index] = opening;
    }
  }
  return openings;
}

/// Returns the literal that always comes at `index`, if there is one.
std::string_view literalAt(Span<Step> steps, size_t index) {
  while (true) {
    const Step &step = steps[index];
    if (step.op == Op::Literal)
      return step.text;
    if (step.op == Op::Jump)
      index = step.target;
    else if (step.op == Op::Present || step.op == Op::Flag ||
             step.op == Op::Progress)
      ++index;
    else
      return {};
  }
}

bool followsPadding(Span<Step> steps, size_t index) {
  while (index-- > 0)
    if (steps[index].op != Op::Present && steps[index].op != Op::Spellings)
      return steps[index].op == Op::PadBegin && !steps[index].pad.left;
  return false;
}

/// See Note [Weak breaks].
bool isWeakBreak(Span<Step> steps, size_t index,
                 const std::vector<Opening> &openings) {
  while (index-- > 0)
    if (Op op = steps[index].op; op != Op::Optional && op != Op::Flag)
      return op == Op::Text && steps[index].rule->anyByte &&
             !openings[index + 1].canEndRecord;
  return false;
}

bool hasCommaBeforeDigit(Span<Step> steps,
                         const std::vector<Opening> &openings) {
  for (size_t index = 0; index < steps.size(); ++index)
    if (steps[index].op == Op::Literal && steps[index].text.ends_with(',') &&
        openings[index + 1].canonical['1'])
      return true;
  return false;
}

bool takesNoText(const Step &step) {
  return step.op == Op::Present || step.op == Op::Flag ||
         step.op == Op::Progress || step.op == Op::ListItem;
}

bool isFork(const Step &step) {
  return step.op == Op::Optional || step.op == Op::IfVersion ||
         step.op == Op::Alternative || step.op == Op::ListBegin;
}

bool isBlankText(std::string_view text) {
  return text.find_first_not_of(" \t") == std::string_view::npos;
}

/// Returns the texts that the group opens with, if they are Rivals.
std::vector<Rival> rivalsIn(Span<Step> group) {
  const Step *first = std::ranges::find_if(group, [](const Step &step) {
    return !takesNoText(step) && !isFork(step);
  });
  if (first == group.end())
    return {};
  std::vector<Rival> rivals;
  if (first->op == Op::Spellings && first->rule->closed)
    for (std::string_view spelling : first->rule->spellings)
      rivals.push_back({spelling});
  if (first->op == Op::Literal && std::ranges::any_of(group, &Step::isNumber)) {
    const Step *next = std::find_if_not(first + 1, group.end(), takesNoText);
    rivals.push_back(
        {first->text,
         next->isNumber() && next->conversion.kind() != ValueKind::Hex});
  }
  return rivals;
}

/// Returns the rivals of the string before `index`.
std::vector<Rival> rivalsAt(Span<Step> steps, size_t index, Arena &arena) {
  std::string blanks;
  if (steps[index].op == Op::Literal && isBlankText(steps[index].text))
    blanks = steps[index++].text;
  std::vector<Rival> rivals;
  while (true) {
    const Step &step = steps[index];
    bool jumpsOn = step.op == Op::Jump && step.target > index;
    if (!takesNoText(step) && !isFork(step) && !jumpsOn)
      return rivals;
    size_t next =
        takesNoText(step) || step.target == 0 ? index + 1 : step.target;
    if (isFork(step))
      for (auto [text, precedesDecimal] :
           rivalsIn({&step + 1, next - index - 1}))
        if (!isBlankText(text))
          rivals.push_back(
              {arena.copy(std::string_view(blanks + std::string(text))),
               precedesDecimal});
    index = next;
  }
}

const TextRule *withLookahead(Span<Step> steps, size_t index, Opening next,
                              Arena &arena) {
  TextRule rule = *steps[index].rule;
  if (next.loose[' '] || next.loose['\t'])
    next.loose |= bytesOf(" \t");
  rule.follow = toByteSet(next.canonical);
  rule.looseFollow = toByteSet(next.loose);
  rule.canEndLine = next.canBeEmpty;
  if (rule.minLength != rule.maxLength) {
    rule.followsPadding = followsPadding(steps, index);
    rule.precedesPadding = next.canBePadding;
  }
  // A short needle is enough to pass over nearly every false end.
  rule.needle = literalAt(steps, index + 1).substr(0, 8);
  if (rule.anyByte && !rule.longest)
    rule.rivals = arena.copy(rivalsAt(steps, index + 1, arena));
  return arena.make(rule);
}

const PairsInfo *withLookahead(PairsInfo pairs, const Opening &next,
                               Arena &arena) {
  Bytes stops = bytesOf(" \t\r\n") | bytesOf(pairs.separator.substr(0, 1));
  // Punctuation after the list ends its last value, unless anything can follow.
  if (next.canonical.count() < 32)
    stops |= next.canonical & bytesOf("!#$&()*,/:;<>?@[\\]^`{|}~");
  pairs.stops = toByteSet(stops);
  pairs.textHasBlanks =
      ((next.canonical | bytesOf(pairs.separator.substr(0, 1))) &
       bytesOf(" \t"))
          .none();
  return arena.make(pairs);
}

} // namespace

void addLookahead(std::vector<Step> &steps, Arena &arena) {
  std::vector<Opening> openings = findOpenings(steps);
  bool commasSeparate = hasCommaBeforeDigit(steps, openings);
  for (size_t index = 0; index < steps.size(); ++index) {
    Step &step = steps[index];
    if (step.op == Op::Text)
      step.rule = withLookahead(steps, index, openings[index + 1], arena);
    else if (step.op == Op::LineBreak)
      step.lineBreak = {.isWeak = isWeakBreak(steps, index, openings)};
    else if (step.op == Op::Float)
      step.real = {.amongCommas = commasSeparate};
    else if (step.op == Op::Pairs)
      step.pairs = withLookahead(*step.pairs, openings[index + 1], arena);
  }
}

std::vector<Bytes> firstBytesOf(Span<Step> steps) {
  std::vector<Bytes> first;
  for (const Opening &opening : findOpenings(steps))
    first.push_back(opening.canonical |
                    bytesOf(opening.canBeEmpty ? lineStops : ""));
  return first;
}

} // namespace tracegen
