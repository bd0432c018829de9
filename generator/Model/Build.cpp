#include "Model/Build.h"

#include "Model/Changes.h"
#include "Model/EventLinks.h"
#include "Model/Extensions.h"
#include "Model/Identifiers.h"
#include "Model/Meaning.h"
#include "Model/MemberNames.h"
#include "Model/Order.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace tracegen::model {

static syntax::Def *findDialect(syntax::Defs &defs, Diagnostics &diagnostics) {
  syntax::Def *found = nullptr;
  for (const auto &def : defs.all) {
    if (!def->isA("Dialect"))
      continue;
    if (found) {
      diagnostics.error(def->loc, "a grammar has only one Dialect");
      diagnostics.note(found->loc, "the first is here");
      diagnostics.note({}, "to add to it under a new name, write an Extension");
    } else {
      found = def.get();
    }
  }
  if (!found && diagnostics.errorCount() == 0) {
    const llvm::SourceMgr &sources = diagnostics.sources();
    diagnostics.error(
        llvm::SMLoc::getFromPointer(
            sources.getMemoryBuffer(sources.getMainFileID())->getBufferStart()),
        "the grammar has no dialect; add 'def Toy : Dialect<\"name\">;'");
  }
  return found;
}

static void readDialect(const syntax::Def &def, Context &context) {
  Dialect &dialect = context.dialect;
  dialect.name = def["name"].string.text;
  dialect.summary = def["summary"].string.text;
  dialect.loc = def.loc;
  dialect.files = context.defs.files;
  if (const syntax::Def *style = def["printf"].def;
      style && style->name == "Java")
    dialect.style = PrintfStyle::Java;

  auto isNameByte = [](char c) {
    return llvm::isAlnum(c) || c == '-' || c == '_';
  };
  if (dialect.name.empty() || !llvm::isAlpha(dialect.name.front()) ||
      !llvm::all_of(dialect.name, isNameByte))
    context.error(def["name"].loc, "a dialect's name is a letter, then "
                                   "letters, digits, '-' and '_'");
  for (const syntax::Value &item : def["versions"].items) {
    const std::string &version = item.string.text;
    if (version.empty() || !llvm::all_of(version, [&](char c) {
          return isNameByte(c) || c == '.' || c == '+';
        }))
      context.error(item.loc, "a version's name is letters, digits, '.', '+', "
                              "'-' and '_'");
    else if (llvm::is_contained(dialect.versions, version))
      context.error(item.loc, "version '{}' is listed twice", version);
    else if (dialect.versions.size() == maxVersions)
      return context.error(item.loc, "a dialect may have at most {} versions",
                           maxVersions);
    else
      dialect.versions.push_back(version);
  }
}

static void defineRecord(const syntax::Def &def, const syntax::Def &dialectDef,
                         Context &context) {
  if (def.name.empty())
    return context.error(def.loc, "a record needs a name: make it a def");
  if (def.name == "Text")
    return context.error(def.loc,
                         "'Text' is the record for what nothing matches");
  if (!def.isA("Line") && !def.isA("Block"))
    return context.error(def.loc, "'{}' is not a Line or a Block", def.name);

  if (context.dialect.records.empty())
    context.dialect.isWrappers = def.isA("Wrapper");
  else if (context.dialect.isWrappers != def.isA("Wrapper"))
    return context.error(def.loc, "Wrappers need a grammar of their own, with "
                                  "no other records");

  Record record{.inBlockOnly = def["inBlockOnly"].integer != 0};
  bool prefixed = def["prefixed"].integer != 0;
  Type *type =
      def.isA("Block")
          ? buildBlockType(def, record, context)
          : buildLineType(def, prefixed ? dialectDef["prefix"].def : nullptr,
                          record, context);
  if (!type)
    return;
  const syntax::Value none;
  buildMeaning(def, prefixed ? dialectDef["timestamp"] : none, record, *type,
               context);
  record.examples = examplesOf(def, context);

  record.type = type;
  type->record = &context.dialect.records.emplace_back(std::move(record));
  context.records[&def] = type->record;
}

/// A fragment's text ends up in other defs, so it is known by its place. A
/// line's text is not: a class may have given it to other lines too.
static void readAllowedWarnings(const syntax::Def &def,
                                Diagnostics &diagnostics) {
  for (const syntax::Value &name : def["allow"].items) {
    diagnostics.allow(name.string.text, name.loc, def.loc);
    if (def.isA("Part") || def.isA("Change"))
      for (const char *text : {"format", "pairs"})
        diagnostics.allow(name.string.text, name.loc, def[text].string.locs);
  }
}

/// Finds the member's field that each `{if member.flag}` tests.
static void bindFlags(Context &context) {
  const std::vector<Flag> &flags = context.dialect.flags;
  for (unsigned index = 0; index < flags.size(); ++index) {
    std::vector<std::string> known;
    for (Record &record : context.dialect.records) {
      for (Member &member : record.members) {
        for (const Field &field : member.field->type->fields) {
          if (field.type->kind != ValueKind::Bool)
            continue;
          known.push_back(member.field->name + "." + field.name);
          if (known.back() == flags[index].path)
            member.flags.push_back({&field, index});
        }
      }
    }
    if (!llvm::is_contained(known, flags[index].path))
      context.diagnostics.unknownName(flags[index].loc, "block flag",
                                      flags[index].path, known);
  }
}

std::unique_ptr<Dialect> buildDialect(syntax::Defs &defs,
                                      Diagnostics &diagnostics) {
  syntax::Def *dialectDef = findDialect(defs, diagnostics);
  if (!dialectDef)
    return nullptr;
  nameMembers(defs);
  auto dialect = std::make_unique<Dialect>();
  Context context(defs, *dialect, diagnostics);
  unsigned errors = diagnostics.errorCount();
  dialect->bases = applyExtensions(defs, *dialectDef, diagnostics);
  reorderDefs(defs, diagnostics);
  if (diagnostics.errorCount() != errors)
    return nullptr;
  readDialect(*dialectDef, context);
  for (const auto &def : defs.all) {
    readAllowedWarnings(*def, diagnostics);
    if (def->isA("Change"))
      context.changes[(*def)["target"].def].push_back(def.get());
  }

  for (const auto &def : defs.all) {
    if (def->isA("Part"))
      definePart(*def, context);
    else if (def->isA("Record"))
      defineRecord(*def, *dialectDef, context);
    if (context.totalElements > maxGrammarElements) {
      context.error(def->loc, "the grammar expands to more than {} elements",
                    maxGrammarElements);
      break;
    }
  }
  if (diagnostics.errorCount() == 0) {
    bindFlags(context);
    verifyEventLinks(context);
    verifyChanges(context);
  }
  verifyCppNames(*dialect, diagnostics);
  return diagnostics.errorCount() == 0 ? std::move(dialect) : nullptr;
}

} // namespace tracegen::model
