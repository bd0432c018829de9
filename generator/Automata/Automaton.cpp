#include "Automata/Automaton.h"

#include "Automata/Walker.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen::automata {

static bool isFree(const Step &step) {
  return step.op == Op::Text && step.rule->anyByte;
}

/// The figures with which a value can begin, or go on.
static Symbols figuresOf(const Step &step, bool atStart) {
  constexpr Symbols figures = digits | letters | Symbols("+-");
  if (step.op == Op::Text && !isFree(step))
    return Symbols(atStart ? step.rule->first : step.rule->rest) & figures;
  if (!step.isNumber())
    return {};
  return step.conversion.kind() == ValueKind::Hex
             ? digits | Symbols("abcdefABCDEF")
         : atStart ? digits | Symbols('-')
                   : digits;
}

/// A free string that touches another field has no delimiter there, so it is no
/// excuse that it should not look like that field.
static std::vector<Edges> edgesOf(Span<Step> steps) {
  std::vector<Edges> edges(steps.size());
  std::vector<size_t> visitedFrom(steps.size(), SIZE_MAX);
  for (size_t first = 0; first < steps.size(); ++first) {
    if (!steps[first].isNumber() && steps[first].op != Op::Text)
      continue;
    for (std::vector<size_t> open = {first + 1}; !open.empty();) {
      size_t index = open.back();
      open.pop_back();
      const Step &step = steps[index];
      if (std::exchange(visitedFrom[index], first) == first)
        continue;
      if (step.isNumber() || step.op == Op::Text) {
        edges[first].trailing =
            edges[first].trailing | figuresOf(step, /*atStart=*/true);
        edges[index].leading =
            edges[index].leading | figuresOf(steps[first], /*atStart=*/false);
        continue;
      }
      bool isFork = step.op == Op::Optional || step.op == Op::IfVersion ||
                    step.op == Op::IfFlag || step.op == Op::Alternative ||
                    step.op == Op::ListBegin || step.op == Op::ListMore;
      bool takesText = step.op == Op::Literal || step.op == Op::LineBreak ||
                       step.op == Op::End || step.op == Op::Boolean ||
                       step.op == Op::Pairs ||
                       (step.op == Op::Spellings && step.rule->closed);
      if ((isFork || step.op == Op::Jump) && step.target != 0)
        open.push_back(step.target);
      if (!takesText && step.op != Op::Jump)
        open.push_back(index + 1);
    }
  }
  return edges;
}

static llvm::DenseMap<uint32_t, uint32_t> respeltIn(Span<Step> steps) {
  llvm::DenseMap<uint32_t, uint32_t> numbers;
  auto numberOf = [&](const Step *side) {
    return static_cast<uint32_t>(NumberSpelling(side).number - steps.data());
  };
  for (const Step &step : steps)
    if (step.op == Op::IfVersion && step.ifVersion.respellsNumber)
      numbers[numberOf(&step + 1)] = numberOf(&steps[step.target]);
  return numbers;
}

Automaton::Automaton(const RecordInfo &line, Options options,
                     std::vector<StepLabels> labels)
    : line(line), options(options), labels(std::move(labels)),
      edges(options.role == Role::Printing && llvm::any_of(line.steps, isFree)
                ? edgesOf(line.steps)
                : std::vector<Edges>()),
      respelt(options.role == Role::Reading ? respeltIn(line.steps)
                                            : respeltIn({})) {
  intern({.versions = line.versions & line.dialect->allVersions(),
          .last = options.role == Role::ReadingLoosely ? State::Blank
                                                       : State::Other});
}

StateId Automaton::intern(const State &state) {
  auto [entry, isNew] =
      ids.try_emplace(state, static_cast<StateId>(nodes.size()));
  if (isNew)
    nodes.push_back({state});
  return entry->second;
}

const Exits &Automaton::explore(Node &node) {
  node.exits = Walker(*this).walkFrom(node.state);
  node.isExplored = true;
  return node.exits;
}

std::vector<Passage> Automaton::passages(StateId id, size_t move) {
  Walker walker(*this);
  walker.wanted = move < exits(id).moves.size() ? move : Walker::lineEnd;
  walker.walkFrom(nodes[id].state);
  return std::move(walker.found);
}

bool hasCounts(const RecordInfo &line) {
  return llvm::any_of(line.steps, [](const Step &step) {
    return (step.op == Op::PadBegin && !step.pad.widthIsField()) ||
           (step.op == Op::Text && step.rule->maxLength != UINT32_MAX &&
            step.rule->maxLength > alwaysCounted) ||
           (step.op == Op::Text && step.rule->minLength > alwaysCounted);
  });
}

FlagSet flagsTestedBy(const RecordInfo &line) {
  FlagSet flags = 0;
  for (const Step &step : line.steps)
    if (step.op == Op::IfFlag)
      flags |= step.ifFlag.flag;
  return flags;
}

} // namespace tracegen::automata
