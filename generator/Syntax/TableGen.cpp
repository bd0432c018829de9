// Carries out a grammar's statements, in order.

#include "Syntax/TableGen.h"

#include "Syntax/Preprocessor.h"
#include "Syntax/Scope.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen::syntax {
namespace {

class StatementReader {
public:
  StatementReader(Defs &defs, Diagnostics &diagnostics)
      : diagnostics(diagnostics), evaluator(defs, diagnostics),
        scope(evaluator, diagnostics) {}

  void readAll(const std::vector<Ast> &statements) {
    noteDefinitions(statements);
    for (const Ast &statement : statements)
      read(statement);
  }

private:
  /// A `let … in` whose statements are being read.
  struct OuterLet {
    const Ast *name;
    ExprPtr value;
  };

  void noteDefinitions(const std::vector<Ast> &statements) {
    for (const Ast &statement : statements) {
      if (statement.kind == AstKind::Class || statement.kind == AstKind::Def)
        scope.definitions.emplace(statement.children.front().text,
                                  statement.children.front().loc);
      else if (statement.kind == AstKind::Include ||
               statement.kind == AstKind::LetIn)
        noteDefinitions(statement.children);
    }
  }

  void read(const Ast &statement) {
    if (statement.kind == AstKind::Class)
      readClass(statement);
    else if (statement.kind == AstKind::Def)
      readDef(statement);
    else if (statement.kind == AstKind::Defvar)
      readDefvar(statement);
    else if (statement.kind == AstKind::LetIn)
      readLetIn(statement);
    else
      for (const Ast &included : statement.children)
        read(included);
  }

  void readLetIn(const Ast &letIn) {
    size_t outerCount = outerLets.size();
    scope.variables.emplace_back();
    for (const Ast &child : letIn.children) {
      if (child.kind == AstKind::Let)
        outerLets.push_back({&child.children.front(),
                             scope.readValue(child.children.back(), nullptr)});
      else
        read(child);
    }
    scope.variables.pop_back();
    outerLets.resize(outerCount);
  }

  void readClass(const Ast &statement) {
    const Ast &name = statement.children.front();
    std::optional<Class> record = readRecord(statement);
    if (record)
      record->type.classes.push_back(name.text);
    auto [entry, isNew] =
        scope.classes.try_emplace(name.text, std::move(record));
    if (isNew)
      return;
    const std::optional<Class> &first = entry->second;
    if (first && first->parameters.empty() && first->fields.empty() &&
        first->type.classes.size() == 1)
      diagnostics.error(
          first->loc,
          "declaring a class ahead of its definition is not supported");
    else
      reportRedefinition(name, scope.definitions.at(name.text));
  }

  void readDef(const Ast &statement) {
    const Ast &name = statement.children.front();
    for (const auto &locals : llvm::drop_begin(scope.variables))
      if (locals.contains(name.text))
        return diagnostics.error(
            name.loc, "TableGen names this def by the value of the 'defvar' " +
                          quote(name.text) + ", which is not supported");
    std::optional<Class> record = readRecord(statement);
    auto [entry, isNew] =
        scope.variables.front().try_emplace(name.text, Variable{name.loc});
    if (!isNew)
      return reportRedefinition(name, entry->second.loc);
    if (record)
      entry->second.value = evaluator.makeDef(*record);
    if (!entry->second.value)
      diagnostics.markBroken(name.text);
  }

  bool readDefvar(const Ast &defvar) {
    const Ast &name = defvar.children.front();
    if (scope.record && !checkUnused(*scope.record, name))
      return false;
    Variable variable{name.loc,
                      scope.readValue(defvar.children.back(), nullptr)};
    // LLVM 14 cannot read this.
    if (variable.value && !variable.value->known) {
      diagnostics.error(variable.value->loc,
                        "a 'defvar' that uses a field or a template argument "
                        "is not supported");
      variable.value = nullptr;
    }
    auto [entry, isNew] =
        scope.variables.back().try_emplace(name.text, variable);
    if (!isNew)
      reportRedefinition(name, entry->second.loc);
    return isNew && variable.value;
  }

  /// Reads a class or a def. Returns nothing if it has an error.
  std::optional<Class> readRecord(const Ast &statement) {
    const Ast &name = statement.children.front();
    Class record{name.text, name.loc};
    scope.record = &record;
    scope.variables.emplace_back();

    llvm::ArrayRef<Ast> items = statement.children;
    items = items.drop_front();
    llvm::ArrayRef<Ast> header = items.take_while([](const Ast &item) {
      return item.kind == AstKind::Parameter || item.kind == AstKind::Parent;
    });
    // Without its parents, every `let` of a record would be an error too.
    bool sound = llvm::all_of(
        header, [&](const Ast &item) { return readItem(record, item); });
    if (sound) {
      for (const OuterLet &let : outerLets)
        sound &= applyOuterLet(record, let);
      for (const Ast &item : items.drop_front(header.size()))
        sound &= readItem(record, item);
    }

    scope.variables.pop_back();
    scope.record = nullptr;
    return sound ? std::optional(std::move(record)) : std::nullopt;
  }

  bool readItem(Class &record, const Ast &item) {
    if (item.kind == AstKind::Parent)
      return readParent(record, item);
    if (item.kind == AstKind::Let)
      return readLet(record, item);
    if (item.kind == AstKind::Defvar)
      return readDefvar(item);
    return readDeclaration(record, item);
  }

  bool readParent(Class &record, const Ast &use) {
    std::vector<ExprPtr> arguments;
    const Class *parent = scope.readClassUse(use, arguments);
    return parent &&
           evaluator.inherit(record, *parent, std::move(arguments), use.loc);
  }

  /// Reads a Field or a Parameter.
  bool readDeclaration(Class &record, const Ast &declaration) {
    const Ast &name = declaration.children[1];
    std::optional<Type> type = scope.readType(declaration.children.front());
    if (!type)
      return false;
    if (name.text == "NAME") {
      diagnostics.error(name.loc, "TableGen reserves the name 'NAME'");
      return false;
    }
    if (auto local = scope.variables.back().find(name.text);
        local != scope.variables.back().end()) {
      reportRedefinition(name, local->second.loc);
      return false;
    }

    Slot slot{*type, evaluator.make({Expr::Kind::Unset, name.loc})};
    // A field is in scope in its own value, where it hides a parameter.
    bool isField = declaration.kind == AstKind::Field;
    if (isField ? !evaluator.declare(record, name.text, slot, name.loc)
                : !checkUnused(record, name))
      return false;
    if (const Ast *value = declaration.find(AstKind::Value))
      slot.value = scope.readValue(*value, &*type);
    if (isField)
      return set(record, name, slot.value);
    record.parameters.emplace_back(name.text, slot);
    return slot.value != nullptr;
  }

  bool readLet(Class &record, const Ast &let) {
    const Ast &name = let.children.front();
    const Slot *field = findField(record, name);
    return field && set(record, name,
                        scope.readValue(let.children.back(), &field->type));
  }

  bool applyOuterLet(Class &record, const OuterLet &let) {
    const Slot *field = findField(record, *let.name);
    if (!field) {
      diagnostics.note(record.loc,
                       "the 'let' applies to " + quote(record.name));
      return false;
    }
    return evaluator.check(let.value, field->type) &&
           set(record, *let.name, let.value);
  }

  bool set(Class &record, const Ast &name, const ExprPtr &value) {
    if (!value)
      return false;
    if (value->kind == Expr::Kind::Field && value->name == name.text) {
      diagnostics.error(value->loc,
                        "field " + quote(name.text) + " is set to itself");
      if (hasParameter(record, name))
        diagnostics.note(name.loc, "it hides the template argument; give the "
                                   "two different names");
      return false;
    }
    return evaluator.declare(
        record, name.text, {record.fields.at(name.text).type, value}, name.loc);
  }

  const Slot *findField(const Class &record, const Ast &name) {
    auto found = record.fields.find(name.text);
    if (found != record.fields.end())
      return &found->second;
    diagnostics.unknownName(name.loc, "field", name.text,
                            namesIn(record.fields));
    return nullptr;
  }

  static bool hasParameter(const Class &record, const Ast &name) {
    return llvm::is_contained(llvm::make_first_range(record.parameters),
                              name.text);
  }

  bool checkUnused(const Class &record, const Ast &name) {
    if (!record.fields.contains(name.text) && !hasParameter(record, name))
      return true;
    diagnostics.error(name.loc, quote(record.name) +
                                    " already has a field or argument named " +
                                    quote(name.text));
    return false;
  }

  void reportRedefinition(const Ast &name, llvm::SMLoc earlier) {
    diagnostics.error(name.loc, quote(name.text) + " is already defined");
    diagnostics.note(earlier, "the first definition is here");
  }

  Diagnostics &diagnostics;
  Evaluator evaluator;
  Scope scope;
  std::vector<OuterLet> outerLets;
};

} // namespace

std::optional<Defs>
readTableGen(std::unique_ptr<llvm::MemoryBuffer> file,
             llvm::ArrayRef<std::string> includeDirs, Diagnostics &diagnostics,
             llvm::ArrayRef<llvm::MemoryBufferRef> shipped) {
  try {
    Preprocessor preprocessor(diagnostics.sources(), includeDirs, shipped);
    Defs defs;
    StatementReader(defs, diagnostics).readAll(preprocessor.readMain(*file));
    defs.files = preprocessor.files();
    return defs;
  } catch (const FatalError &error) {
    diagnostics.error(error.loc, error.message);
    return std::nullopt;
  }
}

} // namespace tracegen::syntax
