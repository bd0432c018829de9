// Works out values: fills in template arguments and fields, and makes defs.

#ifndef TRACEGEN_SYNTAX_EVALUATOR_H
#define TRACEGEN_SYNTAX_EVALUATOR_H

#include "Syntax/Diagnostics.h"
#include "Syntax/Expr.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tracegen::syntax {

/// As in TableGen, inheriting from a class puts the template arguments into
/// its fields' values at once, and one field is put into another only when a
/// def is complete, so that it sees every `let`.
///
/// A function that returns null or false has reported an error. Any of them
/// throws FatalError when the grammar has expanded too far.
class Evaluator {
public:
  Evaluator(Defs &defs, Diagnostics &diagnostics)
      : defs(defs), diagnostics(diagnostics) {}

  /// Every Expr is made here. A Paste or an Instance whose operands are known
  /// is replaced by its result.
  ExprPtr make(Expr expr);

  /// Checks that `value` may be stored as `type`.
  bool check(const ExprPtr &value, const Type &type);

  /// Gives `record` the classes and fields of `parent`. There may be fewer
  /// arguments than parameters if the rest have defaults.
  bool inherit(Class &record, const Class &parent,
               std::vector<ExprPtr> arguments, llvm::SMLoc loc);

  /// Adds a field, or sets one that is already there.
  bool declare(Class &record, std::string_view name, const Slot &field,
               llvm::SMLoc loc);

  /// Adds `record` to the defs, and returns a reference to it.
  ExprPtr makeDef(const Class &record);

private:
  using Lookup = llvm::function_ref<ExprPtr(const ExprPtr &)>;

  /// Replaces each Field and Parameter in `expr` with what `lookup` gives.
  ExprPtr substitute(const ExprPtr &expr, Lookup lookup);
  ExprPtr paste(const Expr &expr);
  /// `resolved` holds null for a field that is being worked out.
  ExprPtr resolveField(const Class &record, std::string_view name,
                       std::map<std::string_view, ExprPtr> &resolved);
  void spend(size_t bytes, llvm::SMLoc loc);

  Defs &defs;
  Diagnostics &diagnostics;
  size_t bytesSpent = 0;
  unsigned recursion = 0;
};

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_EVALUATOR_H
