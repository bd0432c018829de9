#include "Backend/JsonSchema.h"

#include "Backend/CodeWriter.h"
#include "Model/Identifiers.h"
#include "Model/Shape.h"
#include "Syntax/Printable.h"
#include "Json/JsonScalars.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace tracegen {
namespace {

/// Members of an object or elements of an array, already spelt.
using Items = std::vector<std::string>;

/// What every dialect shares. The dot keeps these apart from a grammar's names.
constexpr std::string_view commonDefinitions = R"json("tracegen.Text": {
  "description": "A line, or the start of one, that no record matches.",
  "type": "object",
  "properties": {
    "_record": {"const": "Text"},
    "_file": {"$ref": "#/$defs/tracegen.string"},
    "_line": {"type": "integer", "minimum": 1},
    "text": {"$ref": "#/$defs/tracegen.string"},
    "partial": {"const": true},
    "_layout": {"$ref": "#/$defs/tracegen.layout"}
  },
  "required": ["_record", "text"],
  "additionalProperties": false
},
"tracegen.member": {
  "description": "A record within a block.",
  "not": {"anyOf": [{"required": ["_dialect"]}, {"required": ["_file"]}, {"required": ["_line"]}]}
},
"tracegen.integer": {
  "description": "A string beyond 2^53.",
  "type": ["integer", "string"],
  "minimum": -9007199254740992,
  "maximum": 9007199254740992,
  "pattern": "^-?(9[0-9]{15}|[1-9][0-9]{16,18})$"
},
"tracegen.unsigned": {
  "description": "A string beyond 2^53.",
  "type": ["integer", "string"],
  "minimum": 0,
  "maximum": 9007199254740992,
  "pattern": "^(9[0-9]{15}|[1-9][0-9]{16,19})$"
},
"tracegen.hex": {"type": "string", "pattern": "^0x(0|[1-9a-f][0-9a-f]{0,15})$"},
"tracegen.float": {
  "description": "A string if it is not finite.",
  "type": ["number", "string"],
  "pattern": "^-?(nan|inf)$"
},
"tracegen.string": {
  "description": "An object, with the bytes in hexadecimal, if it is not UTF-8.",
  "type": ["string", "object"],
  "properties": {"_bytes": {"type": "string", "pattern": "^([0-9a-f]{2})+$"}},
  "required": ["_bytes"],
  "additionalProperties": false
},
"tracegen.extras": {
  "description": "Undeclared pairs, in the log's order.",
  "type": "object",
  "additionalProperties": {"anyOf": [{"type": "number"}, {"$ref": "#/$defs/tracegen.string"}]},
  "minProperties": 1
},
"tracegen.respellings": {
  "description": "What the log has, by the number of the word or the byte in its line.",
  "type": "object",
  "propertyNames": {"pattern": "^(0|[1-9][0-9]*)$"},
  "additionalProperties": {"$ref": "#/$defs/tracegen.string"}
},
"tracegen.layout": {
  "description": "How a line differs from its canonical spelling.",
  "type": "object",
  "properties": {
    "prefix": {"$ref": "#/$defs/tracegen.string"},
    "end": {"type": "string"},
    "blanks": {"$ref": "#/$defs/tracegen.respellings"},
    "spellings": {"$ref": "#/$defs/tracegen.respellings"},
    "lookalikes": {"$ref": "#/$defs/tracegen.respellings"},
    "order": {"type": "array", "items": {"$ref": "#/$defs/tracegen.string"}}
  },
  "additionalProperties": false
})json";

std::string jsonString(std::string_view text) {
  std::string spelt(json::stringRoom(text), '\0');
  spelt.resize(json::writeString(spelt.data(), text) - spelt.data());
  return spelt;
}

std::string member(std::string_view key, std::string_view value) {
  return fmt::format("{}: {}", jsonString(key), value);
}

std::string description(const std::string &text) {
  return member("description", jsonString(printable(text)));
}

std::string stringArray(const std::vector<std::string> &strings) {
  return "[" + llvm::join(llvm::map_range(strings, jsonString), ", ") + "]";
}

std::string inlineObject(const Items &members) {
  return "{" + llvm::join(members, ", ") + "}";
}

/// Puts each item on a line of its own, between the two `brackets`.
std::string indented(const Items &items, std::string_view brackets = "{}") {
  std::string text = {brackets.front()};
  for (char byte : "\n" + llvm::join(items, ",\n"))
    text.append(1, byte).append(byte == '\n' ? 2 : 0, ' ');
  return text + '\n' + brackets.back();
}

std::string reference(std::string_view definition) {
  return fmt::format(R"("$ref": "#/$defs/{}")", definition);
}

std::string reference(const model::Type &type) {
  return reference(model::cppName(type.name));
}

/// Applies each case's schema to the objects whose `tag` is its name. With
/// `oneOf`, a validator could not say which field is wrong.
Items switchOn(std::string_view tag,
               const std::vector<std::pair<std::string, Items>> &cases) {
  std::vector<std::string> names;
  Items branches;
  for (const auto &[name, schema] : cases) {
    names.push_back(name);
    branches.push_back(fmt::format(
        R"({{"if": {{"properties": {{"{0}": {{"const": {1}}}}}, "required": ["{0}"]}}, "then": {2}}})",
        tag, jsonString(name), inlineObject(schema)));
  }
  return {fmt::format(R"("properties": {{"{}": {{"enum": {}}}}})", tag,
                      stringArray(names)),
          member("allOf", indented(branches, "[]"))};
}

/// Returns the spellings of each field that only closed Enums fill.
std::map<const model::Field *, std::vector<std::string>>
closedSpellings(const model::Type &type) {
  std::map<const model::Field *, std::vector<std::string>> spellings;
  std::set<const model::Field *> open;
  model::walkOwn(type.format, [&](const model::Element &element) {
    for (const model::Pair &pair : element.pairs)
      open.insert(pair.field);
    if (!element.rule.closed) {
      open.insert(element.field);
      return;
    }
    std::vector<std::string> &known = spellings[element.field];
    for (const std::string &spelling : element.rule.spellings)
      if (!llvm::is_contained(known, spelling))
        known.push_back(spelling);
  });
  for (const model::Field *field : open)
    spellings.erase(field);
  return spellings;
}

class SchemaWriter {
public:
  explicit SchemaWriter(const Grammar &grammar)
      : grammar(grammar), dialect(grammar.model()), types(dialect.usedTypes()) {
    for (const model::Type *type : types)
      alternatives.insert(type->alternatives.begin(), type->alternatives.end());
  }

  std::string document() const {
    Items members = {
        R"("$schema": "https://json-schema.org/draft/2020-12/schema")",
        member("$comment", jsonString(printable(bannerFor(dialect)))),
        member("title", jsonString(dialect.name))};
    if (!dialect.summary.empty())
      members.push_back(description(dialect.summary));
    members.emplace_back(R"("type": "object")");
    members.emplace_back(R"("required": ["_record", "_line"])");
    llvm::append_range(members, topLevelRecords());

    Items definitions;
    for (const model::Type *type : types)
      if (!type->name.empty() && type->kind != ValueKind::List)
        definitions.push_back(
            member(model::cppName(type->name), indented(define(*type))));
    definitions.emplace_back(commonDefinitions);
    members.push_back(member("$defs", indented(definitions)));
    return indented(members);
  }

private:
  bool isVersioned(const model::Type &record) const {
    return grammar.lowered().infoOf(record).record->versioned;
  }

  /// `--records` can take any record out of its block.
  Items topLevelRecords() const {
    std::vector<std::pair<std::string, Items>> cases;
    for (const model::Record &record : dialect.records)
      cases.push_back({record.name(),
                       {reference(*record.type),
                        isVersioned(*record.type)
                            ? R"("required": ["_dialect", "_version"])"
                            : R"("required": ["_dialect"])"}});
    cases.push_back({"Text", {reference("tracegen.Text")}});
    return switchOn("_record", cases);
  }

  Items define(const model::Type &type) const {
    Items members;
    if (!type.summary.empty())
      members.push_back(description(type.summary));
    llvm::append_range(members, type.kind == ValueKind::OneOf
                                    ? defineOneOf(type)
                                    : defineStruct(type));
    return members;
  }

  Items defineOneOf(const model::Type &type) const {
    bool ofRecords = type.alternatives.front()->record != nullptr;
    std::string tag = ofRecords ? "_record" : "_kind";
    std::vector<std::pair<std::string, Items>> cases;
    for (const model::Type *alternative : type.alternatives)
      cases.push_back({alternative->name, {reference(*alternative)}});
    Items members = {R"("type": "object")",
                     member("required", stringArray({tag}))};
    if (ofRecords)
      members.push_back(reference("tracegen.member"));
    llvm::append_range(members, switchOn(tag, cases));
    return members;
  }

  Items defineStruct(const model::Type &type) const {
    Items properties;
    std::vector<std::string> required;
    if (type.record) {
      properties = metaProperties(type);
      required.emplace_back("_record");
    } else if (alternatives.contains(&type)) {
      properties.push_back(constant("_kind", type.name));
    }
    auto spellings = closedSpellings(type);
    for (const model::Field &field : type.fields) {
      auto closed = spellings.find(&field);
      properties.push_back(member(
          field.name,
          closed == spellings.end()
              ? use(*field.type)
              : inlineObject({member("enum", stringArray(closed->second))})));
      if (isAlwaysWritten(field))
        required.push_back(field.name);
    }
    Items members = {R"("type": "object")",
                     member("properties", indented(properties)),
                     member("required", stringArray(required)),
                     R"("additionalProperties": false)"};
    if (type.record && type.record->isBlock())
      llvm::append_range(members, completeness(*type.record));
    return members;
  }

  static std::string constant(std::string_view key, std::string_view value) {
    return member(key, inlineObject({member("const", jsonString(value))}));
  }

  Items metaProperties(const model::Type &type) const {
    Items properties = {
        constant("_dialect", dialect.name), constant("_record", type.name),
        member("_file", inlineObject({reference("tracegen.string")})),
        R"("_line": {"type": "integer", "minimum": 1})"};
    if (isVersioned(type)) {
      std::vector<std::string> names;
      for (unsigned index = 0; index < dialect.versions.size(); ++index)
        if ((type.versions & onlyVersion(index)) != 0)
          names.push_back(dialect.versions[index]);
      properties.push_back(member(
          "_version", inlineObject({member("enum", stringArray(names))})));
    }
    properties.push_back(
        type.record->isBlock()
            ? R"("_incomplete": {"const": true})"
            : member("_layout", inlineObject({reference("tracegen.layout")})));
    return properties;
  }

  /// A false flag or an empty list is left out in a version that lacks it.
  bool isAlwaysWritten(const model::Field &field) const {
    ValueKind kind = field.type->kind;
    if (kind == ValueKind::Bool || kind == ValueKind::List)
      return !field.optional && field.versions == dialect.allVersions();
    return !field.optional && kind != ValueKind::Extras;
  }

  /// A block that is not `_incomplete` has its required members.
  static Items completeness(const model::Record &block) {
    if (llvm::any_of(block.members.front().choices,
                     [](const auto *line) { return line->mayStandAlone; }))
      return {};
    std::vector<std::string> required;
    Items filled;
    for (const model::Member &part : llvm::drop_begin(block.members)) {
      if (part.requiredIn() != block.type->versions)
        continue;
      required.push_back(part.field->name);
      if (part.repeated)
        filled.push_back(member(part.field->name, R"({"minItems": 1})"));
    }
    if (required.empty())
      return {};
    Items schema = {member("required", stringArray(required))};
    if (!filled.empty())
      schema.push_back(member("properties", inlineObject(filled)));
    return {R"("if": {"required": ["_incomplete"]})",
            member("else", inlineObject(schema))};
  }

  /// Returns the schema of a field or an element that has the type.
  std::string use(const model::Type &type) const {
    switch (type.kind) {
    case ValueKind::Bool:
      return R"({"type": "boolean"})";
    case ValueKind::Signed:
      return inlineObject({reference("tracegen.integer")});
    case ValueKind::Unsigned:
      return inlineObject({reference("tracegen.unsigned")});
    case ValueKind::Hex:
      return inlineObject({reference("tracegen.hex")});
    case ValueKind::Float:
      return inlineObject({reference("tracegen.float")});
    case ValueKind::String:
      return inlineObject({reference("tracegen.string")});
    case ValueKind::Extras:
      return inlineObject({reference("tracegen.extras")});
    case ValueKind::List:
      return inlineObject(
          {R"("type": "array")", member("items", use(*type.element))});
    case ValueKind::OneOf:
      return type.name.empty() ? indented(defineOneOf(type))
                               : inlineObject({reference(type)});
    case ValueKind::Struct:
      break;
    }
    Items members = {reference(type)};
    if (type.record)
      members.push_back(
          fmt::format(R"("allOf": [{{{}}}])", reference("tracegen.member")));
    else if (alternatives.contains(&type))
      members.emplace_back(R"("not": {"required": ["_kind"]})");
    return inlineObject(members);
  }

  const Grammar &grammar;
  const model::Dialect &dialect;
  std::vector<const model::Type *> types;
  std::set<const model::Type *> alternatives;
};

} // namespace

void emitJsonSchema(const Grammar &grammar, llvm::raw_ostream &os) {
  os << SchemaWriter(grammar).document() << '\n';
}

} // namespace tracegen
