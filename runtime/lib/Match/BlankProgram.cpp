#include "Match/BlankProgram.h"

#include "Values/TextEnds.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace tracegen {

using Kind = Instruction::Kind;

Head::Head(std::string_view text) {
  char padded[sizeof(bytes)] = {};
  size_t size = text.copy(padded, sizeof(padded));
  bytes = detail::loadWord(padded);
  mask = size == sizeof(mask) ? UINT64_MAX : (uint64_t{1} << 8 * size) - 1;
}

static uint32_t takeSpaces(std::string_view &text) {
  size_t count = std::min(text.find_first_not_of(' '), text.size());
  text.remove_prefix(count);
  return static_cast<uint32_t>(count);
}

static bool isSimpleToken(const TextRule &rule) {
  for (size_t word = 0; word < std::size(rule.rest.words); ++word)
    if ((rule.rest.words[word] & rule.looseFollow.words[word]) != 0)
      return false;
  return rule.longest && rule.minLength == 1 && rule.maxLength == UINT32_MAX &&
         rule.maxUnits == UINT32_MAX && rule.nesting.empty() &&
         rule.vetoes.empty() && !mayLeaveDigits(rule);
}

static Instruction forNumber(const Step &step) {
  Conversion bare = step.conversion;
  bool isSpecial = bare.has(Conversion::Space) ||
                   (bare.has(Conversion::Zero) && bare.has(Conversion::Left)) ||
                   (step.op == Op::Float && bare.has(Conversion::Grouped));
  if (isSpecial)
    return {Kind::AskEngine};
  if (!bare.has(Conversion::Zero))
    bare.width = 0;
  bare.flags &= ~Conversion::Left;

  Kind kind = step.op == Op::Signed     ? Kind::Signed
              : step.op == Op::Unsigned ? Kind::Unsigned
                                        : Kind::Float;
  if (bare.flags == 0 && hasFixedDecimals(bare))
    kind = Kind::Fixed;
  else if (bare.flags == 0 && bare.precision < 0 && bare.letter == 'd')
    kind = Kind::Decimal;
  else if (bare.flags == 0 && bare.precision < 0 && bare.letter == 'p')
    kind = Kind::Pointer;
  return {.kind = kind, .conversion = bare};
}

namespace {

class Compiler {
public:
  explicit Compiler(Span<Step> steps) : steps(steps) {}

  std::vector<Instruction> compile() {
    // Blanks up to an indent are not loose.
    if (steps.front().exact)
      return {{Kind::AskEngine}};
    for (const Step &step : steps) {
      starts.push_back(program.size());
      compile(step);
    }
    size_t count = program.size();
    size_t fail = add({Kind::Fail});
    for (size_t index = 0; index < count; ++index) {
      const Step &step = *program[index].step;
      others[index] = step.target != 0 ? starts[step.target] : fail;
      if (step.op == Op::Progress)
        others[index] = starts[step.target];
      if (program[index].wordCount > 1)
        others[index] = addWordByWord(index);
    }
    for (size_t index = 0; index < program.size(); ++index)
      program[index].other = &program[others[index].value_or(fail)];
    return std::move(program);
  }

private:
  size_t add(Instruction instruction) {
    instruction.step = current;
    program.push_back(instruction);
    others.emplace_back();
    return program.size() - 1;
  }

  /// Adds an instruction for each stretch of `text` up to `separator`.
  void addWords(std::string_view text, std::string_view separator) {
    uint32_t before = takeSpaces(text);
    if (text.empty())
      add({.kind = Kind::Blanks, .blanksBefore = before});
    while (!text.empty()) {
      std::string_view words = text.substr(0, text.find(separator));
      words.remove_suffix(words.ends_with(' '));
      text.remove_prefix(words.size());
      add({.kind = Kind::Words,
           .blanksBefore = std::exchange(before, 0),
           .blanksAfter = takeSpaces(text),
           .wordCount =
               static_cast<uint32_t>(std::ranges::count(words, ' ')) + 1,
           .head = Head(words),
           .text = words});
    }
  }

  size_t addWordByWord(size_t whole) {
    size_t first = program.size();
    addWords(program[whole].text, " ");
    program.back().blanksAfter = program[whole].blanksAfter;
    others[add({Kind::Jump})] = whole + 1;
    return first;
  }

  /// Returns the word that always comes first from `step` on, if one does.
  static std::string_view firstWord(const Step *step) {
    while (step->op == Op::Present || step->op == Op::Flag ||
           step->op == Op::PadBegin)
      ++step;
    std::string_view text = step->op == Op::Literal ? step->text : "";
    takeSpaces(text);
    return text.substr(0, text.find_first_of(" \t"));
  }

  void addFork(Kind kind) {
    add({.kind = kind, .head = Head(firstWord(current + 1))});
  }

  void compile(const Step &step) {
    current = &step;
    switch (step.op) {
    case Op::Literal:
      if (step.text.find('\t') == step.text.npos &&
          step.text.find_first_of(lineStops) == step.text.npos)
        return addWords(step.text, "  ");
      add({Kind::AskEngine});
      return;
    case Op::Signed:
    case Op::Unsigned:
    case Op::Float:
      add(forNumber(step));
      return;
    case Op::Optional:
      return addFork(Kind::Fork);
    case Op::IfVersion:
      return addFork(Kind::IfVersion);
    case Op::Alternative:
      return addFork(Kind::Alternative);
    case Op::ListBegin:
      return addFork(Kind::Fork);
    case Op::ListMore:
      --openLists;
      add({Kind::Capture});
      return addFork(Kind::Fork);
    case Op::ListItem:
      ++openLists;
      add({Kind::ListItem});
      return;
    case Op::Progress:
      // A group that opens with a word has made progress.
      if (firstWord(&steps[step.target + 1]).empty())
        add({Kind::Progress});
      return;
    case Op::Text:
      add({isSimpleToken(*step.rule) ? Kind::Token : Kind::Text});
      return;
    case Op::Pairs:
      add({openLists == 0 ? Kind::Pairs : Kind::AskEngine});
      return;
    default:
      add({kindOf(step.op)});
    }
  }

  static Kind kindOf(Op op) {
    constexpr std::pair<Op, Kind> kinds[] = {
        {Op::LineBreak, Kind::LineBreak}, {Op::Boolean, Kind::Boolean},
        {Op::Spellings, Kind::Spellings}, {Op::PadBegin, Kind::Pad},
        {Op::PadEnd, Kind::Pad},          {Op::Present, Kind::Capture},
        {Op::Flag, Kind::Capture},        {Op::IfFlag, Kind::IfFlag},
        {Op::Jump, Kind::Jump},           {Op::End, Kind::End}};
    for (auto [known, kind] : kinds)
      if (known == op)
        return kind;
    return Kind::AskEngine;
  }

  Span<Step> steps;
  const Step *current = nullptr;
  unsigned openLists = 0;
  std::vector<Instruction> program;
  /// For each step, its first instruction; for each of those, its `other`.
  std::vector<size_t> starts;
  std::vector<std::optional<size_t>> others;
};

} // namespace

std::vector<Instruction> compileForBlanks(Span<Step> steps) {
  return Compiler(steps).compile();
}

} // namespace tracegen
