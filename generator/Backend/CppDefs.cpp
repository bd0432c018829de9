// Writes a dialect's lowered tables as C++ constants.

#include "Backend/Cpp.h"

#include "Backend/CppJsonWriter.h"
#include "Backend/CppMeaning.h"
#include "Backend/CppParser.h"
#include "Backend/CppPrinter.h"
#include "Backend/CppStepTable.h"
#include "Model/Identifiers.h"
#include "tracegen/detail/DispatchTable.h"

#include "llvm/Support/Path.h"

namespace tracegen {
namespace {

/// Returns the header's name, less `.h`. An `#include` has no escapes, so where
/// it cannot spell the grammar's file, the dialect's name stands in.
std::string headerStem(const model::Dialect &dialect) {
  if (dialect.files.empty())
    return dialect.name;
  llvm::StringRef stem = llvm::sys::path::stem(dialect.files.front());
  return stem.find_first_of("\"\n\r") == llvm::StringRef::npos ? stem.str()
                                                               : dialect.name;
}

class DefsEmitter {
public:
  DefsEmitter(const Grammar &grammar, llvm::raw_ostream &os)
      : grammar(grammar), dialect(grammar.model()), tables(grammar.info()),
        out(os), constants(out) {}

  void emit() {
    out.comment("//", bannerFor(dialect));
    out.line(R"(
#include "{}.h"

#include "tracegen/detail/DispatchTable.h"
#include "tracegen/detail/JsonOutput.h"
#include "tracegen/detail/PairCursor.h"
#include "tracegen/detail/Pen.h"

// The tables leave out what has its default value.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

namespace tracegen {{
namespace {{
)",
             headerStem(dialect));
    size_t count = tables.records.size();
    if (count != 0)
      out.line("extern const RecordInfo records[{}];\n", count);
    for (const model::Type *type : dialect.usedTypes())
      emitType(*type);

    std::vector<std::string> records;
    for (size_t index = 0; index < count; ++index)
      records.push_back(
          emitRecord(dialect.records[index], tables.records[index]));
    if (count != 0) {
      auto body = out.scope("\nconstexpr RecordInfo records[] = {", "};");
      for (const std::string &record : records)
        out.line("{},", record);
    }

    std::string versions = constants.nameOf(tables.versions, "version_names");
    std::string dispatch = emitDispatch();
    out.write("\n} // namespace\n} // namespace tracegen\n");
    out.line("constinit const tracegen::DialectInfo {}::dialect = {};",
             model::cppNamespace(dialect),
             Initializer()
                 .set("name", viewLiteral(tables.name))
                 .set("summary", viewLiteral(tables.summary))
                 .set("versions",
                      tables.versions.empty() ? "{}" : "tracegen::" + versions)
                 .set("style", tables.style == PrintfStyle::Java
                                   ? "tracegen::PrintfStyle::Java"
                                   : "{}")
                 .set("records", count != 0 ? "tracegen::records" : "{}")
                 .set("dispatch",
                      dispatch == "{}" ? dispatch : "tracegen::" + dispatch)
                 .str(",\n    "));
  }

private:
  std::string addressOf(const TypeInfo *type) {
    return fmt::format("&{}", typeNames.at(type));
  }

  template <typename T>
  std::string emitNumbers(const std::vector<T> &numbers,
                          std::string_view stem) {
    constexpr size_t inRow = 16;
    std::vector<std::string> elements;
    for (size_t index = 0; index < numbers.size(); ++index)
      elements.push_back((index % inRow == 0 ? "\n    " : "") +
                         std::to_string(numbers[index]));
    return constants.array(fmt::format("uint{}_t", 8 * sizeof(T)), stem,
                           elements);
  }

  std::string emitDispatch() {
    out.write("\n//===-- Dispatch --===//\n");
    std::vector<std::string> elements;
    for (const OwnedDispatchTable &table : buildDispatchTables(tables))
      elements.push_back(
          Initializer()
              .set("records", emitNumbers(table.records, "dispatch_records"))
              .set("states", emitNumbers(table.states, "dispatch_states"))
              .set("pool", emitNumbers(table.pool, "dispatch_pool"))
              .str());
    return constants.array("DispatchTable", "dispatch_tables", elements);
  }

  void emitType(const model::Type &source) {
    const TypeInfo &type = grammar.lowered().infoOf(source);
    std::vector<std::string> fields;
    for (const FieldInfo &field : type.fields)
      fields.push_back(
          Initializer()
              .set("name", viewLiteral(field.name))
              .set("type", addressOf(field.type))
              .number("offset", field.offset)
              .flag("optional", field.optional)
              .number("decimals", field.decimals, /*usual=*/-1)
              .mask("versions", field.versions, /*usual=*/everyVersion)
              .str());
    std::string fieldArray = constants.array(
        "FieldInfo", "fields_of_" + model::cppName(source.name), fields);
    for (size_t index = 0; index < type.fields.size(); ++index)
      fieldAddresses[&type.fields[index]] =
          fmt::format("&{}[{}]", fieldArray, index);
    std::vector<std::string> alternatives;
    for (const TypeInfo *alternative : type.alternatives)
      alternatives.push_back(addressOf(alternative));

    Initializer value;
    value
        .set("kind", type.kind == ValueKind::List    ? "ValueKind::List"
                     : type.kind == ValueKind::OneOf ? "ValueKind::OneOf"
                                                     : "{}")
        .number("size", type.size)
        .set("name", viewLiteral(type.name))
        .set("fields", fieldArray)
        .set("alternatives",
             constants.array("const TypeInfo *", "alternatives", alternatives));
    if (type.element)
      value.set("element", addressOf(type.element));
    if (type.record)
      value.set("record", fmt::format("&records[{}]",
                                      type.record - tables.records.data()));
    if (type.kind == ValueKind::Struct)
      value.set("jsonWriter", jsonWriters.emit(source));

    std::string name = source.name.empty()
                           ? fmt::format("memberType{}", typeNames.size())
                           : "typeOf" + model::cppName(source.name);
    out.line("constexpr TypeInfo {} = {};", name, value.str());
    if (type.kind == ValueKind::Struct)
      out.line("static_assert(sizeof({}) == {}.size);",
               model::cppQualifiedName(source, dialect), name);
    out.blankLine();
    typeNames[&type] = name;
  }

  std::string emitMembers(Span<Member> members) {
    std::vector<std::string> elements;
    for (const Member &member : members) {
      std::vector<std::string> flags;
      for (const FlagBinding &flag : member.flags)
        flags.push_back(Initializer()
                            .number("offset", flag.offset)
                            .mask("bit", flag.bit)
                            .str());
      elements.push_back(
          Initializer()
              .set("field", fieldAddresses.at(member.field))
              .mask("requiredIn", member.requiredIn)
              .set("flags", constants.array("FlagBinding", "flags", flags))
              .str());
    }
    return constants.array("Member", "members", elements);
  }

  /// Writes what the record needs, and returns its RecordInfo.
  std::string emitRecord(const model::Record &source,
                         const RecordInfo &record) {
    out.line("\n//===-- {} --===//\n", source.name());
    std::string name = model::cppName(source.name());
    std::vector<std::string> shares;
    for (const Share &share : record.shares)
      shares.push_back(
          Initializer()
              .set("column", fieldAddresses.at(share.column))
              .set("of", fieldAddresses.at(share.of))
              .flag("running", share.running)
              .mask("versions", share.versions, /*usual=*/everyVersion)
              .str());
    std::string info =
        Initializer()
            .set("name", viewLiteral(record.name))
            .set("summary", viewLiteral(record.summary))
            .set("dialect",
                 fmt::format("&::{}::dialect", model::cppNamespace(dialect)))
            .set("type", addressOf(record.type))
            .mask("versions", record.versions, /*usual=*/everyVersion)
            .flag("versioned", record.versioned)
            .flag("inBlockOnly", record.inBlockOnly)
            .set("meaning", spellMeaning(record.meaning, constants))
            .set("members", emitMembers(record.members))
            .set("steps", emitStepTable(record, constants))
            .set("parser", record.isBlock() ? "{}" : "parse" + name)
            .set("printer", record.isBlock() ? "{}" : "print_" + name)
            .mask("opensBlockIn", record.opensBlockIn)
            .flag("mayStandAlone", record.mayStandAlone)
            .flag("followsDirectly", record.followsDirectly)
            .flag("loose", record.loose, /*usual=*/true)
            .flag("midLine", record.midLine)
            .flag("midWord", record.midWord)
            .set("startsWith",
                 constants.nameOf(record.startsWith, "starts_of_" + name))
            .flag("opensWithText", record.opensWithText)
            .set("keywords",
                 constants.nameOf(record.keywords, "keywords_of_" + name))
            .set("otherKeywords",
                 constants.nameOf(record.otherKeywords, "keywords_of_" + name))
            .set("shares", constants.array("Share", "shares", shares))
            .str(",\n ");
    if (!record.isBlock()) {
      parsers.emit(source);
      printers.emit(source);
    }
    return info;
  }

  const Grammar &grammar;
  const model::Dialect &dialect;
  const DialectInfo &tables;
  CodeWriter out;
  CppConstants constants;
  CppParsers parsers{grammar, constants, out};
  CppPrinters printers{grammar, constants, out};
  CppJsonWriters jsonWriters{grammar, out};
  std::map<const FieldInfo *, std::string> fieldAddresses;
  std::map<const TypeInfo *, std::string> typeNames = {
      {&boolType, "boolType"},         {&signedType, "signedType"},
      {&unsignedType, "unsignedType"}, {&hexType, "hexType"},
      {&floatType, "floatType"},       {&stringType, "stringType"},
      {&extrasType, "extrasType"}};
};

} // namespace

void emitCppDefs(const Grammar &grammar, llvm::raw_ostream &os) {
  DefsEmitter(grammar, os).emit();
}

} // namespace tracegen
