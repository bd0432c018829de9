// Keeps the automata of some lines, and the budget for questions about them.

#ifndef TRACEGEN_AUTOMATA_PROVER_H
#define TRACEGEN_AUTOMATA_PROVER_H

#include "Automata/Search.h"

#include "llvm/ADT/ArrayRef.h"

#include <functional>
#include <map>

namespace tracegen::automata {

class Prover {
public:
  using Labeller = std::function<std::vector<StepLabels>(const RecordInfo &)>;

  explicit Prover(Labeller labeller = {}) : labeller(std::move(labeller)) {}

  /// One try at a question.
  struct Attempt {
    Prover &prover;
    Counting counting;
    FlagSet flags;

    Automaton *operator()(const RecordInfo &line, Role role) const;
  };
  using Asker = llvm::function_ref<Question(const Attempt &)>;
  using Confirmer =
      llvm::function_ref<bool(const Witness &, Automaton &printer)>;

  /// Asks a question about `lines`, for each way to set the flags that they
  /// test. It is asked with the `least` counting, which is quick; and with all
  /// only if the engine refutes a witness.
  Answer ask(llvm::ArrayRef<const RecordInfo *> lines, Asker asker,
             Confirmer confirm, Counting least = Counting::Little);

private:
  Answer askOnce(const Attempt &attempt, Asker asker, Confirmer confirm);

  Labeller labeller;
  std::map<std::pair<const RecordInfo *, Options>, Automaton> automata;
  int64_t spentOnHardQuestions = 0;
  int64_t spentSinceClearing = 0;
};

/// False only if the first bytes of the two lines are sure to differ.
bool mayOverlap(const RecordInfo &a, const RecordInfo &b);

} // namespace tracegen::automata

#endif // TRACEGEN_AUTOMATA_PROVER_H
