#include "Lower/Openings.h"

#include "Lower/Lookahead.h"
#include "Lower/Operands.h"

#include <tuple>

namespace tracegen {

static bool readAlike(const TextRule &a, const TextRule &b) {
  auto key = [](const TextRule &rule) {
    return std::tuple(bytesOf(rule.first), bytesOf(rule.rest),
                      bytesOf(rule.follow), rule.longest, rule.minLength,
                      rule.maxLength, rule.maxUnits, rule.canEndLine,
                      rule.followsPadding, rule.precedesPadding, rule.needle,
                      rule.closed, rule.nesting.brackets, rule.nesting.quotes,
                      rule.nesting.escape, rule.nesting.closer);
  };
  auto vetoKey = [](const Veto &veto) {
    return std::tuple(bytesOf(veto.first), bytesOf(veto.rest), veto.minLength,
                      veto.maxLength, veto.suffix);
  };
  return key(a) == key(b) &&
         std::ranges::equal(a.vetoes, b.vetoes, {}, vetoKey, vetoKey) &&
         std::ranges::equal(a.spellings, b.spellings) &&
         std::ranges::equal(a.rivals, b.rivals);
}

static bool readAlike(const Step &a, const Step &b) {
  auto key = [](const Step &step) {
    return std::tuple(step.op, step.offset, step.target, step.conversion,
                      step.text);
  };
  if (key(a) != key(b))
    return false;
  if (a.op == Op::Text || a.op == Op::Spellings)
    return readAlike(*a.rule, *b.rule);
  if (a.op == Op::Float)
    return mayLoseDecimals(a) == mayLoseDecimals(b);
  if (a.op == Op::Optional) {
    auto witnessKey = [](const Witness &witness) {
      return std::tuple(witness.offset, witness.isList, witness.versions);
    };
    return std::ranges::equal(a.optional.witnesses(), b.optional.witnesses(),
                              {}, witnessKey, witnessKey);
  }
  return operandsOf(a) == operandsOf(b);
}

/// Returns the places at which no group is open.
static std::vector<size_t> findCuts(Span<Step> steps) {
  // A shorter run is not worth a call.
  constexpr size_t shortest = 48;
  std::vector<size_t> cuts;
  size_t furthestJump = 0;
  int openPads = 0;
  for (size_t index = 0;; ++index) {
    if (index >= shortest && furthestJump <= index && openPads == 0)
      cuts.push_back(index);
    Op op = steps[index].op;
    if (op == Op::End || op == Op::LineBreak || op == Op::ListBegin ||
        op == Op::Alternative || op == Op::Pairs)
      return cuts;
    furthestJump = std::max<size_t>(furthestJump, steps[index].target);
    openPads += (op == Op::PadBegin) - (op == Op::PadEnd);
  }
}

Span<Step> sharedOpeningOf(const RecordInfo &line) {
  constexpr size_t fewestSharers = 3;
  std::vector<size_t> cuts = findCuts(line.steps);
  if (cuts.empty())
    return {};
  struct Sharers {
    const Step *first = nullptr;
    size_t count = 0;
  };
  std::vector<Sharers> sharers(cuts.size());
  for (const RecordInfo &other : line.dialect->records) {
    size_t common = std::ranges::mismatch(line.steps, other.steps,
                                          [](const Step &a, const Step &b) {
                                            return readAlike(a, b);
                                          })
                        .in1 -
                    line.steps.begin();
    for (size_t cut = 0; cut < cuts.size() && cuts[cut] <= common; ++cut)
      if (sharers[cut].count++ == 0)
        sharers[cut].first = other.steps.data();
  }

  Span<Step> best;
  size_t mostSaved = 0;
  for (size_t cut = 0; cut < cuts.size(); ++cut) {
    size_t saved = cuts[cut] - cuts[cut] / sharers[cut].count;
    if (sharers[cut].count >= fewestSharers && saved > mostSaved) {
      best = {sharers[cut].first, cuts[cut]};
      mostSaved = saved;
    }
  }
  return best;
}

} // namespace tracegen
