// Gives names their meaning, and turns the syntax of values into typed Exprs.

#ifndef TRACEGEN_SYNTAX_SCOPE_H
#define TRACEGEN_SYNTAX_SCOPE_H

#include "Syntax/Ast.h"
#include "Syntax/Evaluator.h"

namespace tracegen::syntax {

/// A def or a `defvar`.
struct Variable {
  llvm::SMLoc loc;
  ExprPtr value;
};

/// The names that a statement can see. A function that returns nothing has
/// reported an error, or has met a name whose definition had one.
class Scope {
public:
  Scope(Evaluator &evaluator, Diagnostics &diagnostics)
      : evaluator(evaluator), diagnostics(diagnostics) {}

  std::optional<Type> readType(const Ast &type);
  /// Checks the value against `expected`, if that is given.
  ExprPtr readValue(const Ast &value, const Type *expected);
  /// Reads a Parent or an Instance: returns its class, and fills `arguments`.
  const Class *readClassUse(const Ast &use, std::vector<ExprPtr> &arguments);

  /// Holds nothing for a class that had an error.
  std::map<std::string_view, std::optional<Class>> classes;
  /// The globals, then the variables of each open group or body.
  std::vector<std::map<std::string_view, Variable>> variables{1};
  /// The class or def that is being read, if any.
  const Class *record = nullptr;
  /// Where every def and class of the grammar is, to explain an early use.
  std::map<std::string_view, llvm::SMLoc> definitions;

private:
  const Class *findClass(const Ast &name);
  /// Returns nothing if `name` is not a field, parameter or local variable.
  std::optional<ExprPtr> findLocal(const Ast &name);
  void reportUnknown(const Ast &name, std::string_view kind,
                     const std::vector<std::string> &known);

  ExprPtr readTerm(const Ast &term, const Type *expected);
  ExprPtr readName(const Ast &name);
  ExprPtr readInteger(const Ast &integer);
  ExprPtr readList(const Ast &list, const Type *expected);
  ExprPtr readDag(const Ast &dag);
  ExprPtr readPaste(const Ast &value, const Type *expected);
  /// Passes `value` through, unless it is `?`.
  ExprPtr requireSet(ExprPtr value, const std::string &role);
  ExprPtr fail(llvm::SMLoc loc, const std::string &message);

  Evaluator &evaluator;
  Diagnostics &diagnostics;
};

/// Returns the keys of a map, as candidates for "did you mean".
template <typename Map>
std::vector<std::string> namesIn(const Map &map) {
  std::vector<std::string> names;
  names.reserve(map.size());
  for (const auto &entry : map)
    names.emplace_back(entry.first);
  return names;
}

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_SCOPE_H
