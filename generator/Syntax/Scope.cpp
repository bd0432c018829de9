#include "Syntax/Scope.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen::syntax {

using Kind = Expr::Kind;

ExprPtr Scope::fail(llvm::SMLoc loc, const std::string &message) {
  diagnostics.error(loc, message);
  return nullptr;
}

ExprPtr Scope::requireSet(ExprPtr value, const std::string &role) {
  if (value && value->kind == Kind::Unset)
    return fail(value->loc, "'?' is not supported as " + role);
  return value;
}

void Scope::reportUnknown(const Ast &name, std::string_view kind,
                          const std::vector<std::string> &known) {
  if (diagnostics.isFull())
    throw FatalError{name.loc, "too many errors"};
  std::string quoted = quote(name.text);
  auto later = definitions.find(name.text);
  if (record && record->name == name.text) {
    fail(name.loc, quoted + " refers to itself, which is not supported");
  } else if (name.text == "NAME") {
    fail(name.loc, "'NAME' is not supported; pass a template argument");
  } else if (classes.contains(name.text)) {
    fail(name.loc, quoted + " is a class, not a def");
  } else if (variables.front().contains(name.text)) {
    fail(name.loc, quoted + " is not a class");
  } else if (later != definitions.end()) {
    fail(name.loc, quoted + " is used before its definition");
    diagnostics.note(later->second, "it is defined here");
  } else if (classes.empty()) {
    // Going on would report the same cause at every def.
    throw FatalError{name.loc, "unknown " + std::string(kind) + " " + quoted +
                                   "; is 'include \"Trace.td\"' missing?"};
  } else {
    diagnostics.unknownName(name.loc, kind, name.text, known);
  }
}

const Class *Scope::findClass(const Ast &name) {
  auto found = classes.find(name.text);
  if (found == classes.end()) {
    reportUnknown(name, "class", namesIn(classes));
    return nullptr;
  }
  return found->second ? &*found->second : nullptr;
}

std::optional<Type> Scope::readType(const Ast &type) {
  if (type.kind == AstKind::BuiltinType)
    return Type{type.text == "bit"      ? Type::Kind::Bit
                : type.text == "int"    ? Type::Kind::Int
                : type.text == "string" ? Type::Kind::String
                                        : Type::Kind::Dag};
  if (type.kind == AstKind::ListType) {
    std::optional<Type> element = readType(type.children.front());
    return element ? std::optional(element->list()) : std::nullopt;
  }
  const Class *named = findClass(type);
  return named ? std::optional(named->type) : std::nullopt;
}

const Class *Scope::readClassUse(const Ast &use,
                                 std::vector<ExprPtr> &arguments) {
  const Class *used = findClass(use.children.front());
  if (!used)
    return nullptr;
  const auto &parameters = used->parameters;
  for (const Ast &argument : llvm::drop_begin(use.children)) {
    if (arguments.size() == parameters.size()) {
      fail(argument.loc, "too many arguments: " + quote(used->name) +
                             " takes " + std::to_string(parameters.size()));
      return nullptr;
    }
    const Type &type = parameters[arguments.size()].second.type;
    arguments.push_back(
        requireSet(readValue(argument, &type), "a template argument"));
  }
  for (const auto &[name, slot] :
       llvm::drop_begin(parameters, arguments.size())) {
    if (slot.value->kind == Kind::Unset) {
      fail(use.loc, quote(used->name) + " needs a value for its argument '" +
                        slot.type.spelling() + " " + std::string(name) + "'");
      return nullptr;
    }
  }
  return llvm::is_contained(arguments, nullptr) ? nullptr : used;
}

ExprPtr Scope::readValue(const Ast &value, const Type *expected) {
  ExprPtr result = value.children.size() == 1
                       ? readTerm(value.children.front(), expected)
                       : readPaste(value, expected);
  return !expected || evaluator.check(result, *expected) ? result : nullptr;
}

ExprPtr Scope::readTerm(const Ast &term, const Type *expected) {
  if (term.kind == AstKind::Name)
    return readName(term);
  if (term.kind == AstKind::Integer)
    return readInteger(term);
  if (term.kind == AstKind::List)
    return readList(term, expected);
  if (term.kind == AstKind::Dag)
    return readDag(term);

  Expr expr{Kind::Unset, term.loc};
  if (term.kind == AstKind::Boolean) {
    expr = {Kind::Int, term.loc, {Type::Kind::Bit}};
    expr.integer = term.text == "true";
  } else if (term.kind == AstKind::String) {
    expr = {Kind::String, term.loc, {Type::Kind::String}};
    for (const Ast &piece : term.children)
      appendStringPiece(piece, expr.string);
  } else if (term.kind == AstKind::Instance) {
    expr.kind = Kind::Instance;
    expr.instantiated = readClassUse(term, expr.operands);
    if (!expr.instantiated)
      return nullptr;
    expr.type = expr.instantiated->type;
  }
  return evaluator.make(std::move(expr));
}

std::optional<ExprPtr> Scope::findLocal(const Ast &name) {
  if (record) {
    if (auto field = record->fields.find(name.text);
        field != record->fields.end()) {
      Expr use{Kind::Field, name.loc, field->second.type};
      use.name = name.text;
      return evaluator.make(std::move(use));
    }
    for (const auto &parameter : record->parameters) {
      if (parameter.first != name.text)
        continue;
      Expr use{Kind::Parameter, name.loc, parameter.second.type};
      use.integer = &parameter - record->parameters.data();
      return evaluator.make(std::move(use));
    }
  }
  for (size_t level = variables.size() - 1; level > 0; --level)
    if (auto found = variables[level].find(name.text);
        found != variables[level].end())
      return found->second.value;
  return std::nullopt;
}

ExprPtr Scope::readName(const Ast &name) {
  if (std::optional<ExprPtr> local = findLocal(name))
    return *local;

  auto global = variables.front().find(name.text);
  if (global == variables.front().end()) {
    std::vector<std::string> known;
    if (record) {
      known = namesIn(record->parameters);
      llvm::append_range(known, namesIn(record->fields));
    }
    for (const auto &level : variables)
      llvm::append_range(known, namesIn(level));
    reportUnknown(name, "name", known);
    return nullptr;
  }

  const ExprPtr &value = global->second.value;
  if (!value || value->kind != Kind::Def)
    return value;
  Expr use = *value;
  use.loc = name.loc;
  return evaluator.make(std::move(use));
}

ExprPtr Scope::readInteger(const Ast &integer) {
  Expr expr{Kind::Int, integer.loc, {Type::Kind::Int}};
  llvm::StringRef digits = integer.text;
  digits.consume_front("+");
  unsigned radix = digits.consume_front("0x") ? 16 : 10;
  if (digits.getAsInteger(radix, expr.integer))
    return fail(
        integer.loc,
        "a number that needs more than 63 bits and a sign is not supported");
  return evaluator.make(std::move(expr));
}

ExprPtr Scope::readList(const Ast &list, const Type *expected) {
  std::optional<Type> declared;
  llvm::ArrayRef<Ast> items = list.children;
  if (!items.empty() && items.back().kind != AstKind::Value) {
    declared = readType(items.back());
    if (!declared)
      return nullptr;
    items = items.drop_back();
  } else if (expected && expected->isList()) {
    declared = expected->element();
  } else if (items.empty() && !expected) {
    return fail(list.loc, "this empty list needs a type, as in '[]<string>'");
  }

  Expr expr{Kind::List, list.loc};
  Type common = declared.value_or(Type());
  for (const Ast &item : items) {
    ExprPtr element = requireSet(
        readValue(item, declared ? &*declared : nullptr), "a list's element");
    if (element && !declared) {
      common = common.commonWith(element->type).value_or(common);
      if (!evaluator.check(element, common))
        element = nullptr;
    }
    expr.operands.push_back(element);
  }
  expr.type = common.list();
  return evaluator.make(std::move(expr));
}

ExprPtr Scope::readDag(const Ast &dag) {
  Expr expr{Kind::Dag, dag.loc, {Type::Kind::Dag}};
  const Type anyDef{Type::Kind::Def};
  for (const Ast &argument : dag.children) {
    const Ast *value = argument.find(AstKind::Value);
    const Ast *label = argument.find(AstKind::Label);
    ExprPtr operand = value ? readValue(*value, nullptr)
                            : evaluator.make({Kind::Unset, argument.loc});
    if (expr.operands.empty() &&
        !evaluator.check(requireSet(operand, "a dag's operator"), anyDef))
      operand = nullptr;
    expr.operands.push_back(operand);
    expr.labels.push_back(label ? label->text : "");
  }
  return evaluator.make(std::move(expr));
}

ExprPtr Scope::readPaste(const Ast &value, const Type *expected) {
  Expr expr{Kind::Paste, value.loc, {Type::Kind::String}};
  for (const Ast &term : value.children) {
    bool isFirst = expr.operands.empty();
    if (!isFirst && !expr.type.isList() && term.kind == AstKind::Name &&
        variables.front().contains(term.text) && !findLocal(term))
      return fail(term.loc,
                  "after '#', TableGen takes the global name " +
                      quote(term.text) + " as text, which is not supported; " +
                      "pass it as a template argument, or splice a Fragment");

    ExprPtr operand = requireSet(readTerm(term, expected), "an operand of '#'");
    if (!operand)
      return nullptr;
    if (isFirst && operand->type.isList())
      expr.type = operand->type;
    std::optional<Type> common = expr.type.commonWith(operand->type);
    if (common)
      expr.type = *common;
    else if (expr.type.isList() || !operand->type.is(Type::Kind::Int))
      return fail(term.loc, "joining " + quote(operand->type.spelling()) +
                                " to " + quote(expr.type.spelling()) +
                                " with '#' is not supported");
    expr.operands.push_back(operand);
  }
  return evaluator.make(std::move(expr));
}

} // namespace tracegen::syntax
