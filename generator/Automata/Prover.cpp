#include "Automata/Prover.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen::automata {

/// A unit of budget is at most about ten bytes.
static constexpr int64_t budgetOfQuestion = 6'000'000;
/// Once hard questions have taken this much, the rest get little.
static constexpr int64_t budgetOfGrammar = 10 * budgetOfQuestion;
static constexpr int64_t budgetOfEasyQuestion = 100'000;
static constexpr size_t mostStatesKept = 300'000;
static constexpr int mostFlags = 8;

Automaton *Prover::Attempt::operator()(const RecordInfo &line,
                                       Role role) const {
  Options options{role, hasCounts(line) ? counting : Counting::Little,
                  flags & flagsTestedBy(line)};
  auto found = prover.automata.find({&line, options});
  if (found == prover.automata.end())
    found = prover.automata
                .try_emplace({&line, options}, line, options,
                             prover.labeller ? prover.labeller(line)
                                             : std::vector<StepLabels>())
                .first;
  return &found->second;
}

Answer Prover::askOnce(const Attempt &attempt, Asker asker, Confirmer confirm) {
  if (spentSinceClearing > budgetOfQuestion / 2) {
    spentSinceClearing = 0;
    size_t states = 0;
    for (const auto &entry : automata)
      states += entry.second.size();
    if (states > mostStatesKept)
      automata.clear();
  }
  Question question = asker(attempt);
  int64_t allowed = spentOnHardQuestions < budgetOfGrammar
                        ? budgetOfQuestion
                        : budgetOfEasyQuestion;
  Budget budget{allowed};
  Answer answer = search(question, budget, [&](const Witness &witness) {
    return confirm(witness, *question.printer);
  });
  int64_t spent = allowed - budget.left;
  spentSinceClearing += spent;
  if (spent > budgetOfEasyQuestion)
    spentOnHardQuestions += spent;
  return answer;
}

Answer Prover::ask(llvm::ArrayRef<const RecordInfo *> lines, Asker asker,
                   Confirmer confirm, Counting least) {
  FlagSet tested = 0;
  for (const RecordInfo *line : lines)
    tested |= flagsTestedBy(*line);
  bool mayCount = llvm::any_of(
      lines, [](const RecordInfo *line) { return hasCounts(*line); });

  // Each subset of the flags, or else only the first few.
  Answer worst = Answer::Exact;
  FlagSet flags = 0;
  for (unsigned count = 0; count < 1U << mostFlags; ++count) {
    Answer answer = askOnce({*this, least, flags}, asker, confirm);
    if (answer == Answer::Unconfirmed && mayCount &&
        least != Counting::Everything)
      answer = askOnce({*this, Counting::Everything, flags}, asker, confirm);
    worst = std::max(worst, answer);
    flags = (flags - tested) & tested;
    if (flags == 0 || worst == Answer::OutOfBudget)
      return worst;
  }
  return Answer::OutOfBudget;
}

bool mayOverlap(const RecordInfo &a, const RecordInfo &b) {
  const Step &one = a.steps.front(), &other = b.steps.front();
  return one.op != Op::Literal || other.op != Op::Literal ||
         one.text.starts_with(other.text) || other.text.starts_with(one.text);
}

} // namespace tracegen::automata
