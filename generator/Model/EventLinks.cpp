#include "Model/EventLinks.h"

#include "Model/Paths.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen::model {
namespace {

class LinkVerifier {
public:
  LinkVerifier(const syntax::Def &def, const Record &record, Context &context)
      : def(def), record(record), meaning(record.meaning), context(context) {}

  void verify() {
    for (const char *link : {"endedBy", "addsTo"})
      for (const syntax::Value &name : def[link].items)
        verifyJoin(name);
    for (const char *link : {"nestsIn", "repeatsEarlier"})
      for (const syntax::Value &name : def[link].items)
        find(name);
    if (!meaning.outlineOf.empty())
      verifyOutline();
    if (!meaning.pieceOf.empty())
      verifyPiece();

    bool joins = !meaning.endedBy.empty() || !meaning.addsTo.empty();
    require(joins, "joinBy", "'endedBy' or 'addsTo'");
    for (const char *bracket : {"opensWith", "neverOpensWith", "closesWith"})
      require(!meaning.outlineOf.empty(), bracket, "'outlineOf'");
    require(!meaning.timestamp.empty(), "stampedAfter", "a 'timestamp'");
    require(record.isBlock(), "mayOverlap", "a Block");
    require(meaning.endedBy.empty(), "addsTo", "a record with no 'endedBy'");
    require(!meaning.stopsProgram, "stopsAndRuns",
            "a record with no 'stopsProgram'");
  }

private:
  static bool isGiven(const syntax::Value &value) {
    return value.integer != 0 || value.def || !value.items.empty() ||
           !value.string.text.empty();
  }

  void require(bool holds, const char *field, const char *what) {
    if (!holds && isGiven(def[field]))
      context.error(def[field].loc, "'{}' needs {}", field, what);
  }

  const Record *find(const syntax::Value &name) {
    std::vector<std::string> known;
    for (const Record &other : context.dialect.records) {
      if (other.name() == name.string.text)
        return &other;
      known.push_back(other.name());
    }
    context.diagnostics.unknownName(name.loc, "record", name.string.text,
                                    known);
    return nullptr;
  }

  static bool hasFieldsOf(const Type &type, llvm::StringRef choice) {
    if (!choice.contains('{'))
      return typeAt(type, choice) != nullptr;
    for (llvm::StringRef rest = choice; rest.contains('{');) {
      rest = rest.split('{').second;
      if (!typeAt(type, rest.split('}').first))
        return false;
    }
    return true;
  }

  void verifyJoin(const syntax::Value &name) {
    const Record *other = find(name);
    if (other == &record)
      return context.error(name.loc, "a record cannot be joined to itself");
    for (std::string_view choice : meaning.joinBy)
      if (other && !hasFieldsOf(*other->type, choice))
        context.error(def["joinBy"].loc,
                      "'{}' must have the fields of \"{}\" too", other->name(),
                      choice);
  }

  void verifyPiece() {
    const Record *whole = find(def["pieceOf"]);
    if (whole && llvm::none_of(context.dialect.records, [&](const auto &other) {
          return other.meaning.outlineOf == whole->name();
        }))
      context.error(def["pieceOf"].loc, "no line is an outline of '{}'",
                    whole->name());
  }

  void verifyOutline() {
    const syntax::Value &name = def["outlineOf"];
    const Record *whole = find(name);
    if (!whole)
      return;
    if (whole->isBlock() || whole == &record)
      return context.error(name.loc, "an outline is of another Line");
    for (const Field &field : whole->type->fields) {
      const Field *own = record.type->findField(field.name);
      ValueKind kind = field.type->kind;
      bool mayLack = field.optional || kind == ValueKind::Bool ||
                     kind == ValueKind::List || kind == ValueKind::Extras;
      if (own && !sameType(own->type, field.type))
        context.error(own->loc, "field '{}' has another type in '{}'",
                      field.name, whole->name());
      else if (!mayLack && (!own || own->optional))
        context.error(name.loc, "'{}' needs field '{}', which this may lack",
                      whole->name(), field.name);
    }
    verifyBrackets();
  }

  void verifyBrackets() {
    if (meaning.opensWith.empty() || meaning.closesWith.empty())
      return context.error(def["outlineOf"].loc,
                           "an outline needs 'opensWith' and 'closesWith'");
    char opener = meaning.opensWith[0].empty() ? ' ' : meaning.opensWith[0][0];
    size_t pair = llvm::StringRef("([{<").find(opener);
    for (const syntax::Value &item : def["opensWith"].items)
      if (pair == llvm::StringRef::npos ||
          !item.string.text.starts_with(opener))
        return context.error(item.loc, "every opening starts with the same "
                                       "bracket: one of ( [ {{ <");
    for (const syntax::Value &item : def["closesWith"].items)
      if (!item.string.text.ends_with(")]}>"[pair]))
        context.error(item.loc, "this must end with '{}'", ")]}>"[pair]);
  }

  const syntax::Def &def;
  const Record &record;
  const Meaning &meaning;
  Context &context;
};

} // namespace

void verifyEventLinks(Context &context) {
  for (const auto &def : context.defs.all)
    if (auto found = context.records.find(def.get());
        found != context.records.end())
      LinkVerifier(*def, *found->second, context).verify();
}

} // namespace tracegen::model
