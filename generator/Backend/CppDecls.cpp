#include "Backend/Cpp.h"

#include "Backend/CodeWriter.h"
#include "Model/Identifiers.h"
#include "Model/Spell.h"

#include "llvm/ADT/StringExtras.h"

namespace tracegen {

using model::cppName;

static std::string cppType(const model::Type &type);

static std::string oneOfType(const model::Type &type) {
  std::vector<std::string> names;
  for (const model::Type *alternative : type.alternatives)
    names.push_back(cppType(*alternative));
  return fmt::format("tracegen::OneOf<{}>", llvm::join(names, ", "));
}

static std::string cppType(const model::Type &type) {
  if (std::string_view scalar = model::cppScalarType(type.kind);
      !scalar.empty())
    return std::string(scalar);
  if (type.kind == ValueKind::Extras)
    return "tracegen::Span<tracegen::ExtraPair>";
  if (type.kind == ValueKind::List)
    return fmt::format("tracegen::Span<{}>", cppType(*type.element));
  return type.name.empty() ? oneOfType(type) : cppName(type.name);
}

static void emitStruct(const model::Type &type, const Grammar &grammar,
                       CodeWriter &out) {
  if (!type.format.empty())
    out.comment("///", fmt::format("\"{}\"",
                                   model::spell(type.format, grammar.model())));
  auto body = out.scope(
      fmt::format("struct alignas(8) {} {{", cppName(type.name)), "};");
  if (type.record)
    out.line("tracegen::Meta _meta{{}};");
  for (const model::Field &field : type.fields) {
    std::string fieldType = cppType(*field.type);
    if (field.optional)
      fieldType = fmt::format("tracegen::Optional<{}>", fieldType);
    out.line("{} {}{{}};", fieldType, cppName(field.name));
  }
  if (!type.record)
    return;
  out.blankLine();
  out.line("static const tracegen::RecordInfo &_info() {{ return "
           "dialect.records[{}]; }}",
           grammar.lowered().infoOf(type).record -
               grammar.info().records.data());
}

static void emitVisit(const model::Dialect &dialect, CodeWriter &out) {
  out.write(
      R"(/// Calls `visitor` with the record's struct, if the record is of this dialect
/// or Text and the visitor takes its type. Returns whether it did.
template <typename Visitor>)");
  auto body = out.scope(
      "bool visit(const tracegen::Record &record, Visitor &&visitor) {");
  out.write(R"(if (record.info->dialect != &dialect)
  return record.as<tracegen::Text>() &&
         tracegen::visitAs<tracegen::Text>(record, visitor);
switch (record.info - dialect.records.data()) {)");
  for (size_t index = 0; index < dialect.records.size(); ++index)
    out.line("case {}: return tracegen::visitAs<{}>(record, visitor);", index,
             model::cppQualifiedName(*dialect.records[index].type, dialect));
  out.write("default: return false;\n}");
}

void emitCppDecls(const Grammar &grammar, std::string_view inlineNamespace,
                  llvm::raw_ostream &os) {
  const model::Dialect &dialect = grammar.model();
  std::string space = model::cppNamespace(dialect);
  std::string guard = space;
  if (!inlineNamespace.empty()) {
    guard += "_" + cppName(inlineNamespace);
    space += "::inline " + cppName(inlineNamespace);
  }
  CodeWriter out(os);
  out.comment("//", bannerFor(dialect));
  out.line(R"(
#ifndef {guard}
#define {guard}

#include "tracegen/Record.h"

static_assert(TRACEGEN_TABLES_VERSION == {version},
              "generate this file again, with the runtime's trace-tblgen");

namespace {space} {{
)",
           fmt::arg("guard", fmt::format("TRACEGEN_DIALECT_{}_H",
                                         llvm::StringRef(guard).upper())),
           fmt::arg("version", TRACEGEN_TABLES_VERSION),
           fmt::arg("space", space));
  out.comment("///", dialect.summary);
  out.write("extern const tracegen::DialectInfo dialect;\n");

  for (const model::Type *type : dialect.usedTypes()) {
    if (type->name.empty() || type->kind == ValueKind::List)
      continue;
    out.comment("///", type->summary);
    if (type->kind == ValueKind::OneOf)
      out.line("using {} = {};", cppName(type->name), oneOfType(*type));
    else
      emitStruct(*type, grammar, out);
    out.blankLine();
  }
  emitVisit(dialect, out);
  out.line("\n}} // namespace {}\n\n#endif", space);
}

} // namespace tracegen
