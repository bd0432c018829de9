#include "Syntax/Evaluator.h"

#include "Syntax/Tree.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace tracegen::syntax {

using llvm::SMLoc;
using Kind = Expr::Kind;

namespace {

/// A few lines of TableGen can double a value, or the number of defs, over and
/// over. These bound the time and the memory that they can take.
constexpr size_t maxMebibytes = 128;
constexpr unsigned maxRecursion = 4 * maxNesting;
constexpr size_t maxClassesOfOneDef = 64;

Value toValue(const Expr &expr) {
  Value value;
  value.loc = expr.loc;
  value.integer = expr.integer;
  value.string = expr.string;
  if (value.string.locs.empty())
    value.string.locs = {expr.loc};
  value.def = expr.def;
  for (const ExprPtr &operand : expr.operands)
    value.items.push_back(toValue(*operand));

  switch (expr.kind) {
  case Kind::Unset:
    break;
  case Kind::Int:
    value.kind = Value::Kind::Int;
    break;
  case Kind::String:
    value.kind = Value::Kind::String;
    break;
  case Kind::Def:
    value.kind = Value::Kind::Def;
    break;
  case Kind::List:
    value.kind = Value::Kind::List;
    break;
  case Kind::Dag:
    value.kind = Value::Kind::Dag;
    for (size_t index = 0; index < value.items.size(); ++index)
      value.items[index].label = expr.labels[index];
    value.def = value.items.front().def;
    value.items.erase(value.items.begin());
    break;
  case Kind::Field:
  case Kind::Parameter:
  case Kind::Paste:
  case Kind::Instance:
    llvm_unreachable("a def's values are all known");
  }
  return value;
}

} // namespace

void Evaluator::spend(size_t bytes, SMLoc loc) {
  bytesSpent += bytes;
  if (bytesSpent > maxMebibytes << 20)
    throw FatalError{loc, "the grammar expands to more than " +
                              std::to_string(maxMebibytes) + " MiB"};
}

ExprPtr Evaluator::make(Expr expr) {
  expr.known = expr.kind != Kind::Field && expr.kind != Kind::Parameter;
  expr.depth = 0;
  expr.size = sizeof(Value) + expr.string.locs.size() * (1 + sizeof(SMLoc));
  for (std::string_view label : expr.labels)
    expr.size += label.size();
  for (const ExprPtr &operand : expr.operands) {
    if (!operand)
      return nullptr;
    expr.known &= operand->known;
    expr.depth = std::max(expr.depth, operand->depth + 1);
    expr.size += operand->size;
  }
  spend(expr.size, expr.loc);
  if (std::max(expr.depth, expr.type.listDepth) > maxNesting)
    throw FatalError{expr.loc, "this value is nested more than " +
                                   std::to_string(maxNesting) + " deep"};

  if (expr.known && expr.kind == Kind::Paste)
    return paste(expr);
  if (expr.known && expr.kind == Kind::Instance) {
    Class record{"", expr.loc};
    return inherit(record, *expr.instantiated, expr.operands, expr.loc)
               ? makeDef(record)
               : nullptr;
  }
  return std::make_shared<Expr>(std::move(expr));
}

ExprPtr Evaluator::paste(const Expr &expr) {
  Expr result{expr.type.isList() ? Kind::List : Kind::String,
              expr.operands.front()->loc, expr.type};
  String &string = result.string;
  for (const ExprPtr &operand : expr.operands) {
    llvm::append_range(result.operands, operand->operands);
    string.locs.resize(string.text.size());
    if (operand->kind == Kind::Int) {
      string.text += std::to_string(operand->integer);
      string.locs.resize(string.text.size() + 1, operand->loc);
    } else {
      string.text += operand->string.text;
      llvm::append_range(string.locs, operand->string.locs);
    }
  }
  return make(std::move(result));
}

bool Evaluator::check(const ExprPtr &value, const Type &type) {
  if (!value)
    return false;
  if (value->kind == Kind::List && type.isList() && !value->operands.empty()) {
    bool sound = true;
    Type elementType = type.element();
    for (const ExprPtr &element : value->operands) {
      spend(sizeof(Value), element->loc);
      sound &= check(element, elementType);
    }
    return sound;
  }
  if (!value->type.convertsTo(type)) {
    diagnostics.error(value->loc, "expected " + quote(type.spelling()) +
                                      ", but this is " +
                                      quote(value->type.spelling()));
    if (value->kind == Kind::String && type.spelling() == "Part")
      diagnostics.note({}, R"(a number on its own is 'Fragment<"{_:%d}">')");
    else if (value->kind == Kind::String && type.spelling() == "Measure")
      diagnostics.note({}, R"(give its unit, as in 'Millis<["field"]>')");
    return false;
  }
  if (value->kind == Kind::Int && type.is(Type::Kind::Bit) &&
      value->integer != 0 && value->integer != 1) {
    diagnostics.error(value->loc, "a bit is 'true', 'false', 1 or 0");
    return false;
  }
  return true;
}

ExprPtr Evaluator::substitute(const ExprPtr &expr, Lookup lookup) {
  if (!expr || expr->known)
    return expr;
  llvm::SaveAndRestore<unsigned> deeper(recursion, recursion + 1);
  if (recursion > maxRecursion)
    throw FatalError{expr->loc, "working out this value takes more than " +
                                    std::to_string(maxRecursion) +
                                    " nested steps"};
  if (expr->operands.empty())
    return lookup(expr);
  Expr result = *expr;
  for (ExprPtr &operand : result.operands)
    operand = substitute(operand, lookup);
  return make(std::move(result));
}

bool Evaluator::inherit(Class &record, const Class &parent,
                        std::vector<ExprPtr> arguments, SMLoc loc) {
  auto lookup = [&](const ExprPtr &leaf) {
    return leaf->kind == Kind::Parameter ? arguments[leaf->integer] : leaf;
  };
  for (size_t index = 0; index < parent.parameters.size(); ++index) {
    const Slot &parameter = parent.parameters[index].second;
    spend(sizeof(Slot), loc);
    if (index == arguments.size())
      arguments.push_back(substitute(parameter.value, lookup));
    if (!check(arguments[index], parameter.type))
      return false;
  }

  for (std::string_view name : parent.type.classes) {
    if (llvm::is_contained(record.type.classes, name)) {
      diagnostics.error(loc, quote(record.name) + " already derives from " +
                                 quote(name));
      return false;
    }
    spend(sizeof(std::string) + name.size(), loc);
    record.type.classes.push_back(name);
  }
  if (record.type.classes.size() > maxClassesOfOneDef)
    throw FatalError{loc, "this derives from more than " +
                              std::to_string(maxClassesOfOneDef) + " classes"};

  return llvm::all_of(parent.fields, [&](const auto &entry) {
    const auto &[name, field] = entry;
    return declare(record, name, {field.type, substitute(field.value, lookup)},
                   loc);
  });
}

bool Evaluator::declare(Class &record, std::string_view name, const Slot &field,
                        SMLoc loc) {
  spend(sizeof(Value) + name.size(), loc);
  Slot &slot = record.fields.try_emplace(name, field).first->second;
  if (!field.type.convertsTo(slot.type)) {
    diagnostics.error(loc, "field " + quote(name) + " is already declared as " +
                               quote(slot.type.spelling()));
    return false;
  }
  slot.value = field.value;
  return slot.value != nullptr;
}

ExprPtr Evaluator::resolveField(const Class &record, std::string_view name,
                                std::map<std::string_view, ExprPtr> &resolved) {
  auto [entry, isNew] = resolved.try_emplace(name);
  if (!isNew)
    return entry->second;

  const Slot &field = record.fields.at(name);
  ExprPtr value = substitute(field.value, [&](const ExprPtr &use) -> ExprPtr {
    unsigned errorsBefore = diagnostics.errorCount();
    ExprPtr used = resolveField(record, use->name, resolved);
    if (used && used->kind != Kind::Unset)
      return used;
    if (diagnostics.errorCount() == errorsBefore) {
      diagnostics.error(use->loc,
                        "field " + quote(use->name) +
                            (used ? " has no value" : " depends on itself"));
      diagnostics.note(record.loc, "in this def");
    }
    return nullptr;
  });
  if (check(value, field.type))
    entry->second = value;
  return entry->second;
}

ExprPtr Evaluator::makeDef(const Class &record) {
  auto def = std::make_unique<Def>();
  def->name = record.name;
  def->loc = record.loc;
  def->classes = {record.type.classes.begin(), record.type.classes.end()};

  std::map<std::string_view, ExprPtr> resolved;
  for (const auto &entry : record.fields) {
    ExprPtr value = resolveField(record, entry.first, resolved);
    if (!value)
      return nullptr;
    spend(value->size, record.loc);
    def->fields.emplace(entry.first, toValue(*value));
  }

  Expr reference{Kind::Def, record.loc, record.type};
  reference.def = defs.all.emplace_back(std::move(def)).get();
  return make(std::move(reference));
}

} // namespace tracegen::syntax
