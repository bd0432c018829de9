// TableGen's types, its classes, and values that may still await something.

#ifndef TRACEGEN_SYNTAX_EXPR_H
#define TRACEGEN_SYNTAX_EXPR_H

#include "Syntax/Defs.h"

#include <optional>

namespace tracegen::syntax {

struct Type {
  enum class Kind { Unset, Bit, Int, String, Dag, Def };
  Kind kind = Kind::Unset;
  /// How many times `list<…>` is wrapped around it.
  unsigned listDepth = 0;
  /// The classes that a def belongs to, each after its parents.
  std::vector<std::string_view> classes;

  bool is(Kind wanted) const { return listDepth == 0 && kind == wanted; }
  bool isList() const { return listDepth > 0; }
  Type list() const { return {kind, listDepth + 1, classes}; }
  Type element() const { return {kind, listDepth - 1, classes}; }

  bool convertsTo(const Type &other) const;
  /// Returns the narrowest type that both convert to, if there is one.
  std::optional<Type> commonWith(const Type &other) const;
  std::string spelling() const;
};

struct Class;
struct Expr;

/// Null stands for a value whose error has been reported.
using ExprPtr = std::shared_ptr<const Expr>;

struct Expr {
  enum class Kind {
    Unset,
    Int,       ///< `integer`
    String,    ///< `string`
    Def,       ///< `def`
    List,      ///< `operands`
    Dag,       ///< `operands` and their `labels`; the first is the operator
    Field,     ///< The field `name` of the def that is being made
    Parameter, ///< Template argument number `integer`
    Paste,     ///< `operands` joined by `#`, once all are known
    Instance,  ///< `instantiated<operands>`, once all are known
  };

  Kind kind = Kind::Unset;
  llvm::SMLoc loc;
  Type type;
  std::vector<ExprPtr> operands;
  int64_t integer = 0;
  String string;
  std::string_view name;
  std::vector<std::string_view> labels;
  const Def *def = nullptr;
  const Class *instantiated = nullptr;

  /// Whether there is no Field or Parameter in it.
  bool known = true;
  unsigned depth = 0;
  /// Roughly the bytes that it takes as a Value, where nothing is shared.
  size_t size = 0;
};

/// A field, or a template argument with its default.
struct Slot {
  Type type;
  ExprPtr value;
};

/// A class, or a def whose fields are still being set.
struct Class {
  std::string_view name;
  llvm::SMLoc loc;
  Type type{Type::Kind::Def};
  std::vector<std::pair<std::string_view, Slot>> parameters;
  std::map<std::string_view, Slot> fields;
};

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_EXPR_H
